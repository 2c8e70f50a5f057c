"""The least number of pebbles whose every placing on n heaps is won by the first player.

A move takes 3 pebbles from one heap, and puts 1 on each of two others.
"""

from collections.abc import Iterator
from itertools import combinations_with_replacement, count, takewhile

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


def term(n: int) -> int:
    # A position is a number in base n + 1, whose digit i counts the heaps of size i.
    base = n + 1

    def plays(p: int) -> Iterator[int]:
        units = takewhile(lambda unit: unit <= p, (base**size for size in count()))
        present = [unit for unit in units if p // unit % base]
        for source in present:
            if source >= base**3:
                others = p - source
                targets = [unit for unit in present if others // unit % base]
                rest = others + source // base**3
                for a, b in combinations_with_replacement(targets, 2):
                    if a != b or others // a % base > 1:
                        yield rest + (a + b) * (base - 1)

    def moves(p: int) -> Iterator[int]:
        """At -m the second player places m pebbles, and so wins if some placing is lost."""
        if p < 0:
            return (sum(base**size for size in heaps) for heaps in placings(-p, n))
        return plays(p)

    return next(m for m in count(1) if not wins(position(moves, -m)))
