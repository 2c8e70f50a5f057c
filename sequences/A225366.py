"""The Grundy value of Chomp on an n X n square.

A move removes a cell and all beyond it. The corner may not be taken.
"""

from itertools import product
from typing import Optional

from gamecert import board, grundy

SEQUENCE = "A225366"
FIRST = 1

Cell = tuple[int, int]


def term(n: int) -> int:
    cells = list(product(range(n), repeat=2))[1:]
    beyond = {(y, x): set(product(range(y, n), range(x, n))) for y, x in cells}

    def bite(left: frozenset[Cell], cell: Cell) -> Optional[frozenset[Cell]]:
        return left - beyond[cell] if cell in left else None

    return grundy(board(bite, cells, frozenset(cells)))
