"""The largest sum in a basket under best play, when the coins 1..n go into three baskets.

One player names a basket, and wants that sum low. The other puts any unused coin in it.
"""

from typing import Optional

from gamecert import board, score

SEQUENCE = "A391538"
FIRST = 1

# The unused coins, whether the first basket has just been named, and the sums in the baskets.
Position = tuple[frozenset[int], bool, tuple[int, ...]]


def play(p: Position, move: tuple[str, int]) -> Optional[Position]:
    coins, is_named, sums = p
    kind, which = move
    if kind == "basket" and not is_named and coins:
        return coins, True, (sums[which], *sums[:which], *sums[which + 1 :])
    if kind == "coin" and is_named and which in coins:
        return coins - {which}, False, tuple(sorted((sums[0] + which, *sums[1:])))
    return None


def term(n: int) -> int:
    coins = range(n, 0, -1)
    moves = [("basket", i) for i in range(3)] + [("coin", coin) for coin in coins]
    game = board(play, moves, (frozenset(coins), False, (0, 0, 0)))
    return score(game, maximises=lambda p: p[1], result=lambda p: p[2][2])
