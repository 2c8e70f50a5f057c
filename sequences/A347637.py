"""The least number of pebbles whose every placing on n heaps is won by the first player.

A move takes k + 1 pebbles from one heap and puts k on another. The table, for n >= 5 and k >= 1,
is read by antidiagonals with k rising.
"""

from collections.abc import Iterator
from itertools import count

from gamecert import by_antidiagonals, position, wins

SEQUENCE = "A347637"
FIRST = 5

Heaps = tuple[int, ...]


def placings(total: int, heaps: int, least: int = 0) -> Iterator[Heaps]:
    """Every placing in rising order, the most even ones first."""
    if heaps == 1:
        yield (total,)
    else:
        for size in range(total // heaps, least - 1, -1):
            yield from ((size, *rest) for rest in placings(total - size, heaps - 1, size))


def least_total(n: int, k: int) -> int:
    def moves(heaps: Heaps) -> Iterator[Heaps]:
        for source in {size for size in heaps if size > k}:
            others = list(heaps)
            others.remove(source)
            for target in set(others):
                after = [*others, source - k - 1, target + k]
                after.remove(target)
                yield tuple(sorted(after))

    return next(m for m in count() if all(wins(position(moves, p)) for p in placings(m, n)))


def term(index: int) -> int:
    n, k = by_antidiagonals(index, FIRST, corner=(5, 1), upwards=True)
    return least_total(n, k)
