"""Games and questions for rules files. Every answer comes from a verified certificate.

Under `gamecert prove`, `audit` and `submit` this package runs the rules file and passes its
questions on. Anywhere else it starts the `gamecert` program to answer them. It never searches.

docs/rules.md is the manual, and docs/format-rules.md the specification.
"""

from __future__ import annotations

from typing import Any, Callable

from gamecert.errors import Error, Undecided
from gamecert.games import Game, Move, node_kayles, octal, options, position, removal, subtraction
from gamecert.link import ask
from gamecert.positions import Sum

__all__ = [
    "Error",
    "Game",
    "Move",
    "Sum",
    "Undecided",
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


def grundy(game: Game) -> int:
    """The Grundy value."""
    return int(ask("grundy", game))


def wins(game: Game, misere: bool = False) -> bool:
    """Whether the player to move wins. Who cannot move loses, or in misère play wins."""
    return ask("misere" if misere else "wins", game) == "1"


def outcome(game: Game) -> str:
    """Where play may go on for ever: "N" if the player to move wins, "P" if the other, else "D"."""
    return "PND"[int(ask("outcome", game))]


def score(game: Game, maximises: Callable[[Any], bool], result: Callable[[Any], int]) -> int:
    """`result(p)` at the end of best play. The player at p wants it high if `maximises(p)`."""
    return int(ask("score", game, maximises, result))


def can_force(game: Game, chooses: Callable[[Any], bool], goal: Callable[[Any], bool]) -> bool:
    """Whether those who move where `chooses(p)` can make play end where `goal(p)`."""
    return ask("can_force", game, chooses, goal, bool) == "1"
