"""The n that the second player wins in misere Mark.

A move subtracts 1, or halves and rounds down. Whoever reaches 0 loses.
"""

from gamecert import position, wins

SEQUENCE = "A171945"
FIRST = 1


def moves(n: int) -> list[int]:
    return [] if n == 0 else [n - 1, n // 2]


def listed(n: int) -> bool:
    return not wins(position(moves, n), misere=True)
