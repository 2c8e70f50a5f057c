"""The Grundy value of Sylver coinage after 3 and n have been named.

A move names a number above 1 that is no sum of named numbers. This rule is reconstructed. If 3
divides n there are infinitely many moves, so the entry's 1 is left undecided.
"""

from gamecert import Undecided, grundy, position

SEQUENCE = "A046671"
FIRST = 4


def moves(least: tuple[int, int]) -> list[tuple[int, int]]:
    """A position is the least sums that are 1 and 2 modulo 3. The lower such numbers are free."""
    one, two = least
    return [(m, min(two, 2 * m)) for m in range(4, one, 3)] + [
        (min(one, 2 * m), m) for m in range(2, two, 3)
    ]


def term(n: int) -> int:
    if n % 3 == 0:
        raise Undecided("there are infinitely many moves")
    return grundy(position(moves, (n, 2 * n) if n % 3 == 1 else (2 * n, n)))
