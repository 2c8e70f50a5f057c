"""The k for which the second player wins Toggle on a path that starts as k ones, then 0 and 1.

A move flips a 1 and its neighbours, and must lower the number of ones.
"""

from typing import Optional

from gamecert import board, wins

SEQUENCE = "A374810"
FIRST = 1


def listed(k: int) -> bool:
    path = range(k + 2)

    def flip(ones: frozenset[int], i: int) -> Optional[frozenset[int]]:
        near = set(path[max(i - 1, 0) : i + 2])
        return ones ^ near if i in ones and 2 * len(ones & near) > len(near) else None

    return not wins(board(flip, path, frozenset(path) - {k}))
