"""The remoteness of a heap of n, when a move subtracts a positive square.

It is the length of play when the winner hurries and the loser delays.
"""

from math import isqrt

from gamecert import position, score

SEQUENCE = "A338027"
FIRST = 0

Position = tuple[int, int]  # The heap, and the number of moves made.


def moves(p: Position) -> list[Position]:
    heap, made = p
    return [(heap - k * k, made + 1) for k in range(1, isqrt(heap) + 1)]


def term(n: int) -> int:
    def result(p: Position) -> int:
        """The first player's gain. A quick win is worth most, and a quick loss least."""
        return (n + 1 - p[1]) * (1 if p[1] % 2 else -1)

    return n + 1 - abs(score(position(moves, (n, 0)), lambda p: p[1] % 2 == 0, result))
