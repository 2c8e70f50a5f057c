"""The types of the package. A game whose start is an `Each` is `Games`, whose answers are lists."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple, overload

from gamecert.cells import by_antidiagonals as by_antidiagonals
from gamecert.cells import by_rows as by_rows
from gamecert.errors import Error as Error
from gamecert.errors import Undecided as Undecided
from gamecert.games import Game as Game
from gamecert.games import Move as Move
from gamecert.games import Moves
from gamecert.games import node_kayles as node_kayles
from gamecert.games import removal as removal
from gamecert.positions import Each as Each
from gamecert.positions import Sum as Sum
from gamecert.questions import options as options

class Games(NamedTuple):
    moves: Moves
    at: Each

_Play = Callable[[Any, Any], Any]
_Test = Callable[[Any], bool]

@overload
def board(play: _Play, moves: Iterable[Any], start: Each) -> Games: ...  # type: ignore[overload-overlap]
@overload
def board(play: _Play, moves: Iterable[Any], start: object) -> Game: ...
@overload
def position(moves: Moves, start: Each) -> Games: ...  # type: ignore[overload-overlap]
@overload
def position(moves: Moves, start: object) -> Game: ...
@overload
def subtraction(amounts: Iterable[int], heap: int | Sum) -> Game: ...
@overload
def subtraction(amounts: Iterable[int], heap: Each) -> Games: ...
@overload
def octal(code: str, heap: int | Sum) -> Game: ...
@overload
def octal(code: str, heap: Each) -> Games: ...
@overload
def grundy(game: Game) -> int: ...
@overload
def grundy(game: Games) -> list[int]: ...
@overload
def wins(game: Game, misere: bool = False) -> bool: ...
@overload
def wins(game: Games, misere: bool = False) -> list[bool]: ...
@overload
def outcome(game: Game) -> str: ...
@overload
def outcome(game: Games) -> list[str]: ...
@overload
def score(game: Game, maximises: _Test, result: Callable[[Any], int]) -> int: ...
@overload
def score(game: Games, maximises: _Test, result: Callable[[Any], int]) -> list[int]: ...
@overload
def can_force(game: Game, chooses: _Test, goal: _Test) -> bool: ...
@overload
def can_force(game: Games, chooses: _Test, goal: _Test) -> list[bool]: ...
