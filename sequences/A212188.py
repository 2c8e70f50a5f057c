"""The number of winning first moves in Hex on an n X n board.

The players colour a cell in turn, and each wants to join their own two opposite sides.
"""

from itertools import product
from typing import Optional

from gamecert import board, options, wins

SEQUENCE = "A212188"
FIRST = 1

# A bit for each cell of the mover, and of the other. Each sees their own sides at top and bottom.
Position = tuple[int, int]


def term(n: int) -> int:
    width = n + 1  # A column that stays empty keeps the rows apart.

    def joins_sides(cells: int) -> bool:
        reached = cells & (1 << n) - 1
        for _ in range(n * n // 2):  # A player has at most one cell more than this.
            near = [reached << step | reached >> step for step in (1, width - 1, width)]
            reached |= cells & (near[0] | near[1] | near[2])
        return reached >> width * (n - 1) != 0

    def colour(p: Position, cell: tuple[int, int]) -> Optional[Position]:
        mine, theirs = p
        y, x = cell
        if mine >> width * y + x & 1 or theirs >> width * x + y & 1 or joins_sides(theirs):
            return None
        return theirs, mine | 1 << width * y + x

    game = board(colour, product(range(n), repeat=2), (0, 0))
    return sum(not wins(option) for option in options(game))
