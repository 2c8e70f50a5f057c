"""The number of partitions of n on which the second player wins Chomp.

A move removes a cell and all beyond it, and whoever takes the last cell loses.
"""

from collections.abc import Iterator

from gamecert import position, wins

SEQUENCE = "A112470"
FIRST = 0

Rows = tuple[int, ...]


def partitions(total: int, most: int) -> Iterator[Rows]:
    if total == 0:
        yield ()
    for row in range(1, min(total, most) + 1):
        yield from ((row, *rest) for rest in partitions(total - row, row))


def moves(rows: Rows) -> Iterator[Rows]:
    for y, length in enumerate(rows):
        yield rows[:y]
        yield from (rows[:y] + tuple(min(row, x) for row in rows[y:]) for x in range(1, length))


def term(n: int) -> int:
    return sum(not wins(position(moves, rows), misere=True) for rows in partitions(n, n))
