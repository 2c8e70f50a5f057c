"""The Grundy value of n tails and then a head in the coin-turning game Sym.

A move turns over a symmetric set of coins, of which the rightmost must show heads. As in every
coin-turning game, a row is the sum of its heads, each taken alone.
"""

from collections.abc import Iterator

from gamecert import Sum, grundy, position

SEQUENCE = "A006016"
FIRST = 0


def symmetric_sets(left: int, right: int) -> list[tuple[int, ...]]:
    """The subsets of left..right that are symmetric about its middle."""
    if left >= right:
        return [(), (left,)] if left == right else [()]
    inner = symmetric_sets(left + 1, right - 1)
    return inner + [(left, *coins, right) for coins in inner]


def moves(head: int) -> Iterator[Sum]:
    yield Sum()
    for left in range(head):
        yield from (Sum(left, *coins) for coins in symmetric_sets(left + 1, head - 1))


def term(n: int) -> int:
    return grundy(position(moves, n))
