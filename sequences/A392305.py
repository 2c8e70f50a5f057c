"""The lead of the richest basket under best play, when the coins 1..n go into three baskets.

One player names a basket, and wants the largest sum minus the second largest to be low. The other
puts any unused coin in it.
"""

from typing import Optional

from gamecert import board, score

SEQUENCE = "A392305"
FIRST = 1

# The unused coins, whether the first basket has just been named, and each sum above the least.
Position = tuple[frozenset[int], bool, tuple[int, ...]]


def play(p: Position, move: tuple[str, int]) -> Optional[Position]:
    coins, is_named, sums = p
    kind, which = move
    if kind == "basket" and not is_named and coins:
        return coins, True, (sums[which], *sums[:which], *sums[which + 1 :])
    if kind == "coin" and is_named and which in coins:
        low, middle, high = sorted((sums[0] + which, *sums[1:]))
        return coins - {which}, False, (0, middle - low, high - low)
    return None


def term(n: int) -> int:
    coins = range(n, 0, -1)
    moves = [("basket", i) for i in range(3)] + [("coin", coin) for coin in coins]
    game = board(play, moves, (frozenset(coins), False, (0, 0, 0)))
    return score(game, maximises=lambda p: p[1], result=lambda p: p[2][2] - p[2][1])
