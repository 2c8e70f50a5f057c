"""The f for which Chomp on three rows of lengths f, n and n is won by the second player.

A move removes a cell and all beyond it, and whoever takes the corner loses.
"""

from collections.abc import Iterator
from itertools import count

from gamecert import position, wins

SEQUENCE = "A029900"
FIRST = 0


def moves(rows: tuple[int, int, int]) -> Iterator[tuple[int, int, int]]:
    a, b, c = rows
    yield from ((x, min(b, x), min(c, x)) for x in range(a))
    yield from ((a, x, min(c, x)) for x in range(b))
    yield from ((a, b, x) for x in range(c))


def term(n: int) -> int:
    return next(f for f in count(n) if not wins(position(moves, (f, n, n)), misere=True))
