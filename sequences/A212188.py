"""The number of winning first moves in Hex on an n X n board.

The players colour a cell in turn, and each wants to join their own two opposite sides.
"""

from itertools import product

from gamecert import options, position, wins

SEQUENCE = "A212188"
FIRST = 1

Cells = frozenset[tuple[int, int]]
STEPS = [(0, 1), (1, 0), (1, -1), (0, -1), (-1, 0), (-1, 1)]


def joins_sides(cells: Cells, n: int) -> bool:
    reached = [cell for cell in cells if cell[0] == 0]
    for y, x in reached:
        reached += cells.intersection((y + dy, x + dx) for dy, dx in STEPS).difference(reached)
    return any(y == n - 1 for y, _ in reached)


def term(n: int) -> int:
    def moves(p: tuple[Cells, Cells]) -> list[tuple[Cells, Cells]]:
        """The mover's cells come first. Each player sees their own sides at top and bottom."""
        mine, theirs = p
        free = [
            (y, x)
            for y, x in product(range(n), range(n))
            if (y, x) not in mine and (x, y) not in theirs
        ]
        return [] if joins_sides(theirs, n) else [(theirs, mine | {cell}) for cell in free]

    return sum(not wins(option) for option in options(position(moves, (frozenset(), frozenset()))))
