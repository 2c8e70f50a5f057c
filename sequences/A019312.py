"""The best score in Taxman on 1..n.

A move takes and scores a number of which a proper divisor remains, and all those divisors go too.
"""

from typing import Optional

from gamecert import board, score

SEQUENCE = "A019312"
FIRST = 1

Position = tuple[frozenset[int], int]  # The numbers left, and the score.


def take(p: Position, number: int) -> Optional[Position]:
    left, total = p
    divisors = {d for d in range(1, number) if number % d == 0}
    if number in left and left & divisors:
        return left - divisors - {number}, total + number
    return None


def term(n: int) -> int:
    game = board(take, range(n, 1, -1), (frozenset(range(1, n + 1)), 0))
    return score(game, maximises=lambda p: True, result=lambda p: p[1])
