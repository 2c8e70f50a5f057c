"""The n that the second player wins, when a move adds 1 or divides by a prime factor.

Whoever reaches 1 wins.
"""

from math import isqrt

from gamecert import outcome, position

SEQUENCE = "A362416"
FIRST = 1


def is_prime(p: int) -> bool:
    return all(p % d for d in range(2, isqrt(p) + 1))


def moves(n: int) -> list[int]:
    quotients = [n // p for p in range(2, n + 1) if n % p == 0 and is_prime(p)]
    return [] if n == 1 else [*quotients, n + 1]


def listed(n: int) -> bool:
    return outcome(position(moves, n)) == "P"
