"""1 if the first player wins Domineering on an n X n board, and else 0.

One player places vertical dominoes, and the other horizontal ones. Who cannot move loses.
"""

from gamecert import position, wins

FIRST = 1

Position = tuple[int, int]  # A bit for each free cell, and the step to a domino's second cell.


def term(n: int) -> int:
    width = n + 1  # A column that is never free keeps the rows apart.

    def moves(p: Position) -> list[Position]:
        free, step = p
        dominoes = ((1 | 1 << step) << cell for cell in range(n * width))
        other = width if step == 1 else 1
        return [(free ^ domino, other) for domino in dominoes if free & domino == domino]

    board = sum(1 << (y * width + x) for y in range(n) for x in range(n))
    return int(wins(position(moves, (board, width))))
