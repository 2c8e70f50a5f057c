"""The length of a walk from a corner of an n X n board, which never visits a cell twice.

Alice steps diagonally and wants it long. Bob, in turn, steps orthogonally and wants it short.
"""

from gamecert import position, score

SEQUENCE = "A394868"
FIRST = 1

Position = tuple[int, int, int, int]  # Row, column, a bit for each visited cell, and steps made.
ALICE = [(-1, -1), (-1, 1), (1, -1), (1, 1)]
BOB = [(-1, 0), (0, -1), (0, 1), (1, 0)]


def term(n: int) -> int:
    def moves(p: Position) -> list[Position]:
        row, column, visited, steps = p
        cells = [(row + dy, column + dx) for dy, dx in (BOB if steps % 2 else ALICE)]
        bits = [(y, x, 1 << (n * y + x)) for y, x in cells if 0 <= y < n and 0 <= x < n]
        return [(y, x, visited | bit, steps + 1) for y, x, bit in bits if not visited & bit]

    return score(position(moves, (0, 0, 1, 0)), lambda p: p[3] % 2 == 0, lambda p: p[3])
