"""The heaps that the first player wins, when a move takes a prime number of tokens."""

from math import isqrt

from gamecert import subtraction, wins

SEQUENCE = "A227691"
FIRST = 0


def listed(k: int) -> bool:
    primes = [p for p in range(2, k + 1) if all(p % d for d in range(2, isqrt(p) + 1))]
    return wins(subtraction(primes, k))
