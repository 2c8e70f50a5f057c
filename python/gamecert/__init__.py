"""Games and questions for rules files. Every answer comes from a verified certificate.

Under `gamecert prove`, `audit` and `submit` this package runs the rules file and passes its
questions on. Anywhere else it starts the `gamecert` program to answer them. It never searches.

docs/rules.md is the manual, and docs/format-rules.md the specification.
"""

from __future__ import annotations

from typing import Any, Callable

from gamecert.cells import by_antidiagonals, by_rows
from gamecert.errors import Error, Undecided
from gamecert.games import Game, Move, board, node_kayles, octal, position, removal, subtraction
from gamecert.positions import Each, Sum
from gamecert.questions import ask, options

__all__ = [
    "Each",
    "Error",
    "Game",
    "Move",
    "Sum",
    "Undecided",
    "board",
    "by_antidiagonals",
    "by_rows",
    "can_force",
    "grundy",
    "node_kayles",
    "octal",
    "options",
    "outcome",
    "position",
    "removal",
    "score",
    "subtraction",
    "wins",
]


def grundy(game: Game) -> Any:
    """The Grundy value. Like all questions it gives a list of answers if the start is an `Each`."""
    return ask("grundy", int, game)


def wins(game: Game, misere: bool = False) -> Any:
    """Whether the player to move wins. Who cannot move loses, or in misère play wins."""
    return ask("misere" if misere else "wins", bool, game)


def outcome(game: Game) -> Any:
    """Where play may go on for ever: "N" if the player to move wins, "P" if the other, else "D"."""
    return ask("outcome", "PND".__getitem__, game)


def score(game: Game, maximises: Callable[[Any], bool], result: Callable[[Any], int]) -> Any:
    """`result(p)` at the end of best play. The player at p wants it high if `maximises(p)`."""
    return ask("score", int, game, maximises, result)


def can_force(game: Game, chooses: Callable[[Any], bool], goal: Callable[[Any], bool]) -> Any:
    """Whether those who move where `chooses(p)` can make play end where `goal(p)`."""
    return ask("can_force", bool, game, chooses, goal, bool)
