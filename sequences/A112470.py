"""The number of partitions of n on which the second player wins Chomp.

A move removes a cell and all beyond it, and whoever takes the last cell loses.
"""

from collections.abc import Iterator
from typing import Optional

from gamecert import Each, board, wins

SEQUENCE = "A112470"
FIRST = 0

Rows = tuple[int, ...]


def partitions(total: int, rows: int, most: int) -> Iterator[Rows]:
    """Each is filled up with empty rows."""
    if total == 0:
        yield (0,) * rows
    for row in range(1, min(total, most) + 1):
        yield from ((row, *rest) for rest in partitions(total - row, rows - 1, row))


def bite(rows: Rows, cell: tuple[int, int]) -> Optional[Rows]:
    y, x = cell
    return rows[:y] + tuple(min(row, x) for row in rows[y:]) if x < rows[y] else None


def term(n: int) -> int:
    cells = [(y, x) for y in range(n) for x in range(n // (y + 1))]
    return wins(board(bite, cells, Each(partitions(n, n + 1, n))), misere=True).count(False)
