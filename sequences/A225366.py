"""The Grundy value of Chomp on an n X n square.

A move removes a cell and all beyond it. The corner may not be taken.
"""

from gamecert import grundy, position

SEQUENCE = "A225366"
FIRST = 1


def moves(rows: tuple[int, ...]) -> list[tuple[int, ...]]:
    cells = [(y, x) for y, length in enumerate(rows) for x in range(length) if x or y]
    return [rows[:y] + tuple(min(length, x) for length in rows[y:]) for y, x in cells]


def term(n: int) -> int:
    return grundy(position(moves, (n,) * n))
