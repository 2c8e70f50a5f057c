"""The number of partitions of n on which Chomp has Grundy value 1.

A move removes a cell and all beyond it. The corner may not be taken.
"""

from collections.abc import Iterator
from typing import Optional

from gamecert import Each, board, grundy

SEQUENCE = "A284687"
FIRST = 1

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
    cells = [(y, x) for y in range(n) for x in range(n // (y + 1)) if y or x]
    return grundy(board(bite, cells, Each(partitions(n, n, n)))).count(1)
