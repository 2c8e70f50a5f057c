"""The Grundy value of a heap of n, when a move subtracts a prime."""

from functools import cache
from math import isqrt

from gamecert import grundy, subtraction

SEQUENCE = "A014589"
FIRST = 0


@cache
def primes_below(limit: int) -> list[int]:
    return [p for p in range(2, limit) if all(p % d for d in range(2, isqrt(p) + 1))]


def term(n: int) -> int:
    # Primes above n change nothing, and let many terms share one game.
    return grundy(subtraction(primes_below(2 ** n.bit_length()), n))
