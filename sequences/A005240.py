"""The heaps that the second player wins in Epstein's game, where play can go on for ever.

A move adds or subtracts the largest square that is not above the heap. Whoever reaches 0 wins.
"""

from math import isqrt

from gamecert import outcome, position

SEQUENCE = "A005240"
FIRST = 0


def moves(heap: int) -> list[int]:
    square = isqrt(heap) ** 2
    return [heap - square, heap + square] if heap else []


def listed(n: int) -> bool:
    return outcome(position(moves, n)) == "P"
