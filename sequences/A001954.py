"""The larger heap of the lost position whose two heaps differ by 2n + 1.

A move takes an even amount from one heap, or the same from both. This rule is reconstructed.
"""

from collections.abc import Iterator
from itertools import count

from gamecert import position, wins

SEQUENCE = "A001954"
FIRST = 0


def moves(heaps: tuple[int, int]) -> Iterator[tuple[int, int]]:
    x, y = heaps
    yield from ((x - k, y) for k in range(2, x + 1, 2))
    yield from ((x, y - k) for k in range(2, y + 1, 2))
    yield from ((x - k, y - k) for k in range(1, min(x, y) + 1))


def term(n: int) -> int:
    gap = 2 * n + 1
    return next(y for y in count(gap) if not wins(position(moves, (y - gap, y))))
