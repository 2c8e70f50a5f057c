"""The Grundy values of Toggle on a grid whose cells are all on, by antidiagonals.

A move flips a cell that is on and its neighbours, and must lower the number of cells that are on.
"""

from itertools import product
from typing import Optional

from gamecert import board, by_antidiagonals, grundy

SEQUENCE = "A363934"
FIRST = 1

Cell = tuple[int, int]


def value(rows: int, columns: int) -> int:
    cells = list(product(range(rows), range(columns)))
    near = {(y, x): {(r, c) for r, c in cells if abs(r - y) + abs(c - x) <= 1} for y, x in cells}

    def flip(on: frozenset[Cell], cell: Cell) -> Optional[frozenset[Cell]]:
        lowers = cell in on and len(on & near[cell]) > len(near[cell]) // 2
        return on ^ near[cell] if lowers else None

    return grundy(board(flip, cells, frozenset(cells)))


def term(n: int) -> int:
    return value(*sorted(by_antidiagonals(n, FIRST)))
