"""The least number of pebbles whose every placing on 5 heaps is won by the first player.

A move takes n + 1 pebbles from one heap and puts n on another.
"""

from collections.abc import Iterator
from itertools import count, permutations
from typing import Optional

from gamecert import Each, board, wins

SEQUENCE = "A346197"
FIRST = 1

Heaps = tuple[int, ...]


def placings(total: int, heaps: int, least: int = 0) -> Iterator[Heaps]:
    """Every placing, in rising order."""
    if heaps == 1:
        yield (total,)
    else:
        for size in range(least, total // heaps + 1):
            yield from ((size, *rest) for rest in placings(total - size, heaps - 1, size))


def term(n: int) -> int:
    moves = list(permutations(range(5), 2))

    def play(heaps: Heaps, move: tuple[int, ...]) -> Optional[Heaps]:
        source, target = move
        if heaps[source] <= n:
            return None
        after = list(heaps)
        after[source] -= n + 1
        after[target] += n
        return tuple(sorted(after))

    return next(m for m in count() if all(wins(board(play, moves, Each(placings(m, 5))))))
