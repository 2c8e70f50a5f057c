"""The n >= 2 for which the second player wins the reversed Zeckendorf game.

Play starts from the Zeckendorf parts of n. A move splits a part into the two Fibonacci numbers
below it (2 into 1 and 1), or turns F(i-2) and F(i+1) into two F(i) (1 and 3 into two 2s).
The entry does not state this rule.
"""

from typing import Optional

from gamecert import board, wins

SEQUENCE = "A389618"
FIRST = 2

Counts = tuple[int, ...]  # How many parts there are of each size.
Trade = tuple[tuple[int, ...], tuple[int, ...]]  # The different parts that go, and those that come.


def listed(n: int) -> bool:
    fib = [1, 1, 2]
    while fib[-1] + fib[-2] <= n:
        fib.append(fib[-1] + fib[-2])
    sizes = fib[1:]
    trades: list[Trade] = [((c,), (a, b)) for a, b, c in zip(fib, fib[1:], fib[2:])]
    trades += [((a, d), (c, c)) for a, c, d in zip(fib, fib[2:], fib[3:])]

    def play(counts: Counts, trade: Trade) -> Optional[Counts]:
        going, coming = trade
        if not all(counts[sizes.index(size)] for size in going):
            return None
        return tuple(c - going.count(size) + coming.count(size) for size, c in zip(sizes, counts))

    start = [0] * len(sizes)
    for i in reversed(range(len(sizes))):
        start[i], n = divmod(n, sizes[i])
    return not wins(board(play, trades, tuple(start)))
