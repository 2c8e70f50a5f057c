"""The heaps that the second player wins, when a move subtracts a positive square."""

from math import isqrt

from gamecert import subtraction, wins

SEQUENCE = "A030193"
FIRST = 0
OFFSET = 0


def listed(n: int) -> bool:
    return not wins(subtraction([k * k for k in range(1, isqrt(n) + 1)], n))
