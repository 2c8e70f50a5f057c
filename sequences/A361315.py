"""The least number of pebbles whose every placing on n heaps is won by the first player.

A move takes 3 pebbles from one heap, and puts 1 on each of two others.
"""

from collections.abc import Iterator
from itertools import combinations_with_replacement, count

from gamecert import position, wins

SEQUENCE = "A361315"
FIRST = 4

Heaps = tuple[int, ...]


def placings(total: int, heaps: int, least: int = 0) -> Iterator[Heaps]:
    """Every placing in rising order, the most even ones first."""
    if heaps == 1:
        yield (total,)
    else:
        for size in range(total // heaps, least - 1, -1):
            yield from ((size, *rest) for rest in placings(total - size, heaps - 1, size))


def moves(heaps: Heaps) -> Iterator[Heaps]:
    for source in {size for size in heaps if size >= 3}:
        others = list(heaps)
        others.remove(source)
        for a, b in combinations_with_replacement(set(others), 2):
            if a != b or others.count(a) > 1:
                after = [*others, source - 3, a + 1, b + 1]
                after.remove(a)
                after.remove(b)
                yield tuple(sorted(after))


def term(n: int) -> int:
    return next(m for m in count() if all(wins(position(moves, p)) for p in placings(m, n)))
