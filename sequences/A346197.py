"""The least number of pebbles whose every placing on 5 heaps is won by the first player.

A move takes n + 1 pebbles from one heap and puts n on another.
"""

from collections.abc import Iterator
from itertools import count, permutations

from gamecert import position, wins

SEQUENCE = "A346197"
FIRST = 1

Heaps = tuple[int, ...]


def placings(total: int, heaps: int, least: int = 0) -> Iterator[Heaps]:
    """Every placing in rising order, the most even ones first."""
    if heaps == 1:
        yield (total,)
    else:
        for size in range(total // heaps, least - 1, -1):
            yield from ((size, *rest) for rest in placings(total - size, heaps - 1, size))


def term(n: int) -> int:
    def moves(heaps: Heaps) -> Iterator[Heaps]:
        for source, target in permutations(range(5), 2):
            if heaps[source] > n:
                after = list(heaps)
                after[source] -= n + 1
                after[target] += n
                yield tuple(sorted(after))

    return next(m for m in count() if all(wins(position(moves, p)) for p in placings(m, 5)))
