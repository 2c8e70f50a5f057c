"""The moves that the first player needs to win animal tic-tac-toe for the n-th free polyomino.

The players colour cells in turn, and whoever first has the animal wins. The board is the least
square on which the first player can win.
"""

from itertools import count, product
from typing import Optional

from gamecert import Undecided, board, can_force

SEQUENCE = "A380598"
FIRST = 1

ANIMALS = ["#", "##", "##/#", "###", "###/#", "##/##", "###/.#", "##/.##", "####"]
Cell = tuple[int, int]
# The cells of the mover and of the other, the moves made, and whether the last one won.
Position = tuple[frozenset[Cell], frozenset[Cell], int, bool]


def wins_within(most: int, animal: str, side: int) -> bool:
    cells = list(product(range(side), repeat=2))
    rows = enumerate(animal.split("/"))
    shape = [(y, x) for y, row in rows for x, mark in enumerate(row) if mark == "#"]
    copies = [
        {(dy + a * cell[::c][0], dx + b * cell[::c][1]) for cell in shape}
        for (dy, dx), (a, b, c) in product(cells, product((1, -1), repeat=3))
    ]
    copies = [copy for i, copy in enumerate(copies) if copy <= {*cells} and copy not in copies[:i]]

    def colour(p: Position, cell: Cell) -> Optional[Position]:
        mine, theirs, made, is_won = p
        if cell in mine | theirs or is_won or made == 2 * most - 1:
            return None
        is_won = any(mine >= copy - {cell} for copy in copies if cell in copy)
        return theirs, mine | {cell}, made + 1, is_won

    game = board(colour, cells, (frozenset(), frozenset(), 0, False))
    return can_force(game, lambda p: p[2] % 2 == 0, lambda p: p[3] and p[2] % 2 == 1)


def term(n: int) -> int:
    if n > len(ANIMALS) or ANIMALS[n - 1] == "##/##":
        raise Undecided("only the winning animals of up to four cells are stated")
    sizes = ((most, side) for side in count(1) for most in range(1, (side * side + 3) // 2))
    return next(most for most, side in sizes if wins_within(most, ANIMALS[n - 1], side))
