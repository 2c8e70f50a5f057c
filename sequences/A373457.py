"""The number of partitions of n that the second player wins in the game LCTR.

A move removes the left column or the top row of the partition's diagram.
"""

from collections.abc import Iterator
from typing import Optional

from gamecert import Each, board, wins

SEQUENCE = "A373457"
FIRST = 1

Rows = tuple[int, ...]


def partitions(total: int, rows: int, most: int) -> Iterator[Rows]:
    """Each is filled up with empty rows."""
    if total == 0:
        yield (0,) * rows
    for row in range(1, min(total, most) + 1):
        yield from ((row, *rest) for rest in partitions(total - row, rows - 1, row))


def remove(rows: Rows, side: str) -> Optional[Rows]:
    if not rows[0]:
        return None
    return (*rows[1:], 0) if side == "top" else tuple(max(row - 1, 0) for row in rows)


def term(n: int) -> int:
    return wins(board(remove, ["left", "top"], Each(partitions(n, n, n)))).count(False)
