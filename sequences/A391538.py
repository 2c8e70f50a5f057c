"""The largest sum in a basket under best play, when the coins 1..n go into three baskets.

One player names a basket, and wants that sum low. The other puts any unused coin in it.
"""

from gamecert import position, score

SEQUENCE = "A391538"
FIRST = 1

# The unused coins, the sum in the basket that was just named if any, and the other sums.
Position = tuple[frozenset[int], tuple[int, ...], tuple[int, ...]]


def moves(p: Position) -> list[Position]:
    coins, named, sums = p
    if named:
        return [(coins - {c}, (), tuple(sorted((*sums, named[0] + c)))) for c in coins]
    return [(coins, (sums[i],), sums[:i] + sums[i + 1 :]) for i in range(3) if coins]


def term(n: int) -> int:
    game = position(moves, (frozenset(range(1, n + 1)), (), (0, 0, 0)))
    return score(game, maximises=lambda p: bool(p[1]), result=lambda p: max(p[2]))
