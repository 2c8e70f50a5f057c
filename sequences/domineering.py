"""1 if the first player wins Domineering on an n X n board, and else 0.

One player places vertical dominoes, and the other horizontal ones. Who cannot move loses.
"""

from itertools import product
from typing import Optional

from gamecert import board, wins

FIRST = 1

Cell = tuple[int, int]
Position = tuple[frozenset[Cell], bool]  # The free cells, and whether the next domino is vertical.


def place(p: Position, domino: tuple[Cell, Cell]) -> Optional[Position]:
    free, is_vertical = p
    (_, x), (_, other_x) = domino
    if is_vertical == (x == other_x) and free.issuperset(domino):
        return free.difference(domino), x != other_x
    return None


def term(n: int) -> int:
    cells = list(product(range(n), repeat=2))
    dominoes = [((y, x), (y + 1, x)) for y, x in cells if y + 1 < n]
    dominoes += [((y, x), (y, x + 1)) for y, x in cells if x + 1 < n]
    return int(wins(board(place, dominoes, (frozenset(cells), True))))
