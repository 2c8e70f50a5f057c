"""The length of a walk from a corner of an n X n board, which never visits a cell twice.

Alice steps diagonally and wants it long. Bob, in turn, steps orthogonally and wants it short.
"""

from itertools import count, product
from typing import Optional

from gamecert import board, score

SEQUENCE = "A394868"
FIRST = 1

Cell = tuple[int, int]
# The free cells, the walker's cell, whether Alice moves, and the steps until play is stopped.
Position = tuple[frozenset[Cell], Cell, bool, int]
STEPS = [(dy, dx) for dy, dx in product((-1, 0, 1), repeat=2) if dy or dx]


def walk(p: Position, step: Cell) -> Optional[Position]:
    free, (y, x), is_alice, left = p
    dy, dx = step
    to, is_diagonal = (y + dy, x + dx), dy * dx != 0
    if is_alice == is_diagonal and left and to in free:
        return free.difference([to]), to, not is_diagonal, left - 1
    return None


def term(n: int) -> int:
    corner, *others = product(range(n), repeat=2)

    def length_up_to(limit: int) -> int:
        """The limit spares a proof the rest of each walk that is long enough."""
        game = board(walk, STEPS, (frozenset(others), corner, True, limit))
        return limit + score(game, maximises=lambda p: p[2], result=lambda p: -p[3])

    return next(length for limit in count(1, 4) if (length := length_up_to(limit)) < limit)
