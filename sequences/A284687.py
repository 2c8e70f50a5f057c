"""The number of partitions of n on which Chomp has Grundy value 1.

A move removes a cell and all beyond it. The corner may not be taken.
"""

from collections.abc import Iterator

from gamecert import grundy, position

SEQUENCE = "A284687"
FIRST = 1

Rows = tuple[int, ...]


def partitions(total: int, most: int) -> Iterator[Rows]:
    if total == 0:
        yield ()
    for row in range(1, min(total, most) + 1):
        yield from ((row, *rest) for rest in partitions(total - row, row))


def moves(rows: Rows) -> list[Rows]:
    cells = [(y, x) for y, length in enumerate(rows) for x in range(length) if x or y]
    return [rows[:y] + tuple(min(row, x) for row in rows[y:] if x) for y, x in cells]


def term(n: int) -> int:
    return sum(grundy(position(moves, rows)) == 1 for rows in partitions(n, n))
