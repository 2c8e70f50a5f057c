"""T(n,k), by rows: the n X n tic-tac-toe positions with k marks from which X can force a win.

Positions that are symmetric count as one. A win is a whole row, column or diagonal.
"""

from itertools import product
from typing import NamedTuple, Optional

from gamecert import Each, board, by_rows, can_force

SEQUENCE = "A317573"
FIRST = 1

Cell = tuple[int, int]


class Position(NamedTuple):
    xs: frozenset[Cell]
    os: frozenset[Cell]
    x_moves: bool = True
    x_won: bool = False
    o_won: bool = False


def count_wins(n: int, marks: int) -> int:
    side = range(n)
    cells = list(product(side, side))
    lines = [{(i, j) for j in side} for i in side] + [{(j, i) for j in side} for i in side]
    lines += [{(i, i) for i in side}, {(i, n - 1 - i) for i in side}]

    def completes(own: frozenset[Cell], cell: Cell) -> bool:
        return any(own >= line - {cell} for line in lines if cell in line)

    def mark(p: Position, cell: Cell) -> Optional[Position]:
        if cell in p.xs | p.os or p.x_won or p.o_won:
            return None
        if p.x_moves:
            return Position(p.xs | {cell}, p.os, False, x_won=completes(p.xs, cell))
        return Position(p.xs, p.os | {cell}, True, o_won=completes(p.os, cell))

    def mark_while_x_can_win(p: Position, cell: Cell) -> Optional[Position]:
        after = mark(p, cell)
        return after if after and any(p.os.isdisjoint(line) for line in lines) else None

    def normal_form(p: Position) -> tuple[tuple[tuple[int, ...], ...], ...]:
        return min(
            tuple(tuple(sorted((side[::a][y], side[::b][x])[::c] for y, x in own)) for own in p[:2])
            for a, b, c in product((1, -1), repeat=3)
        )

    layer = [Position(frozenset(), frozenset())]
    for _ in range(marks):
        after = (q for p in layer for cell in cells if (q := mark(p, cell)))
        layer = list({normal_form(q): q for q in after}.values())
    game = board(mark_while_x_can_win, cells, Each(layer))
    return sum(can_force(game, chooses=lambda p: p.x_moves, goal=lambda p: p.x_won))


def term(index: int) -> int:
    n, marks = by_rows(index, FIRST, columns=lambda n: range(n * n + 1))
    return count_wins(n, marks)
