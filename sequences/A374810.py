"""The k for which the second player wins Toggle on a path that starts as k ones, then 0 and 1.

A move flips a 1 and its neighbours, and must lower the number of ones.
"""

from collections.abc import Iterator

from gamecert import position, wins

SEQUENCE = "A374810"
FIRST = 1

FLIP = str.maketrans("01", "10")


def moves(path: str) -> Iterator[str]:
    for i, state in enumerate(path):
        left = max(i - 1, 0)
        near = path[left : i + 2]
        if state == "1" and near.count("1") > near.count("0"):
            yield path[:left] + near.translate(FLIP) + path[i + 2 :]


def listed(k: int) -> bool:
    return not wins(position(moves, "1" * k + "01"))
