"""The Grundy value of a heap of n, when a move subtracts a positive square."""

from math import isqrt

from gamecert import grundy, subtraction

SEQUENCE = "A014586"
FIRST = 0


def term(n: int) -> int:
    return grundy(subtraction([k * k for k in range(1, isqrt(n) + 1)], n))
