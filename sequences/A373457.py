"""The number of partitions of n that the second player wins in the game LCTR.

A move removes the left column or the top row of the partition's diagram.
"""

from collections.abc import Iterator

from gamecert import position, wins

SEQUENCE = "A373457"
FIRST = 1

Rows = tuple[int, ...]


def partitions(total: int, most: int) -> Iterator[Rows]:
    if total == 0:
        yield ()
    for row in range(1, min(total, most) + 1):
        yield from ((row, *rest) for rest in partitions(total - row, row))


def moves(rows: Rows) -> list[Rows]:
    return [rows[1:], tuple(row - 1 for row in rows if row > 1)] if rows else []


def term(n: int) -> int:
    return sum(not wins(position(moves, rows)) for rows in partitions(n, n))
