"""The n that the second player wins, when a move goes from n = a*b to n - a - b.

The entry allows a move to 0. Its terms need the result to be positive, so that is reconstructed.
"""

from gamecert import position, wins

SEQUENCE = "A285304"
FIRST = 1


def moves(n: int) -> list[int]:
    return [n - a - n // a for a in range(1, n) if n % a == 0 and a + n // a < n]


def listed(n: int) -> bool:
    return not wins(position(moves, n))
