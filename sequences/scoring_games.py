"""For each of four scoring games: its Left stop, its Right stop, and 1 if it is guaranteed, else 0.

The games and terms are from Larsson, Neto, Nowakowski and Santos, arXiv:1505.07905, and from
Neto's calculator. A game is a pair of sides, Left's and Right's. A side is a tuple of options, or
an atom: the score if that player is to move. Left maximises.
"""

from collections.abc import Iterator
from typing import Optional, Union

from gamecert import can_force, position, score

FIRST = 0

Side = Union[int, tuple["Scoring", ...]]
Scoring = tuple[Side, Side]
LEFT = 0
RIGHT = 1


def between(left: int, right: int) -> Scoring:
    """The game <left|right> of two numbers. The number s is the pair of atoms (s, s)."""
    return ((left, left),), ((right, right),)


GAMES: list[Scoring] = [
    (-5, (((between(-1, 1),), ((3, 3),)),)),  # <^-5 | <<-1|1> | 3>>
    (((((2, 2),), 5),), 5),  # <<2|^5> | ^5>
    ((between(4, -3),), -2),  # <<4|-3> | ^-2>
    ((between(-4, -3),), -2),  # <<-4|-3> | ^-2>
]


def moves(p: tuple[Scoring, int]) -> list[tuple[Scoring, int]]:
    game, mover = p
    side = game[mover]
    return [] if isinstance(side, int) else [(option, 1 - mover) for option in side]


def stop(game: Scoring, mover: int) -> int:
    return score(position(moves, (game, mover)), lambda p: p[1] == LEFT, lambda p: p[0][p[1]])


# A game is guaranteed unless a critic, who plays alone, can find a Left atom above or a Right atom
# below another atom of its tree. The critic holds a side and its atom once the first is chosen.


def criticisms(p: tuple[Union[int, Scoring], Optional[tuple[int, int]]]) -> Iterator[object]:
    at, held = p
    if not isinstance(at, int):
        for owner, side in enumerate(at):
            if isinstance(side, int):
                yield (side, held) if held else (at, (owner, side))
            else:
                yield from ((option, held) for option in side)


def is_flaw(p: tuple[int, tuple[int, int]]) -> bool:
    found, (owner, atom) = p
    return atom > found if owner == LEFT else atom < found


def term(n: int) -> int:
    game = GAMES[n // 3]
    if n % 3 in (LEFT, RIGHT):
        return stop(game, n % 3)
    return int(not can_force(position(criticisms, (game, None)), lambda p: True, is_flaw))
