"""The Grundy value of a heap of n in Grundy's game: a move splits a heap into two unequal heaps."""

from gamecert import Sum, grundy, position

SEQUENCE = "A002188"
FIRST = 0


def moves(heap: int) -> list[Sum]:
    return [Sum(small, heap - small) for small in range(1, heap) if small < heap - small]


def term(n: int) -> int:
    return grundy(position(moves, n))
