"""The Grundy values of Wythoff's game, by antidiagonals.

A move takes any amount from one of two heaps, or the same amount from both.
"""

from gamecert import by_antidiagonals, grundy, position

SEQUENCE = "A004481"
FIRST = 0


def moves(heaps: tuple[int, int]) -> list[tuple[int, int]]:
    x, y = heaps
    both = [(x - k, y - k) for k in range(1, min(x, y) + 1)]
    return [(k, y) for k in range(x)] + [(x, k) for k in range(y)] + both


def term(n: int) -> int:
    return grundy(position(moves, by_antidiagonals(n, FIRST)))
