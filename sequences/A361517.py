"""The n for which the first player wins Toggle on the generalized Petersen graph P(n,2).

The outer cycle starts on, and the inner vertices off. A move flips a vertex that is on and its
neighbours, and must lower the number of vertices that are on.
"""

from typing import Optional

from gamecert import board, wins

SEQUENCE = "A361517"
FIRST = 3
OFFSET = 3


def listed(n: int) -> bool:
    near = [{i, (i - 1) % n, (i + 1) % n, n + i} for i in range(n)]
    near += [{n + i, n + (i - 2) % n, n + (i + 2) % n, i} for i in range(n)]

    def flip(on: frozenset[int], v: int) -> Optional[frozenset[int]]:
        return on ^ near[v] if v in on and len(on ^ near[v]) < len(on) else None

    return wins(board(flip, range(2 * n), frozenset(range(n))))
