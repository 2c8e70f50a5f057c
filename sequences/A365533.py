"""The Grundy value of a heap of 2n, when a move subtracts a lower non-divisor of the heap."""

from gamecert import grundy, position

SEQUENCE = "A365533"
FIRST = 1


def moves(heap: int) -> list[int]:
    return [heap - amount for amount in range(1, heap) if heap % amount]


def term(n: int) -> int:
    return grundy(position(moves, 2 * n))
