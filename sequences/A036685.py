"""The heaps that the second player wins in Grundy's game: a move splits a heap unequally in two."""

from gamecert import Sum, position, wins

SEQUENCE = "A036685"
FIRST = 0


def moves(heap: int) -> list[Sum]:
    return [Sum(large, heap - large) for large in range(heap // 2 + 1, heap)]


def listed(n: int) -> bool:
    return not wins(position(moves, n))
