"""The heaps that the second player wins in Tribulations.

A move adds or takes the largest triangular number that the heap holds. Whoever reaches 0 wins.
"""

from math import isqrt

from gamecert import outcome, position

SEQUENCE = "A266726"
FIRST = 0


def moves(heap: int) -> list[int]:
    side = (isqrt(8 * heap + 1) - 1) // 2
    triangle = side * (side + 1) // 2
    return [heap - triangle, heap + triangle] if heap else []


def listed(k: int) -> bool:
    return outcome(position(moves, k)) == "P"
