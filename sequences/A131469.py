"""The Grundy value of a Nim heap of n, when no move may take the same amount as the last."""

from gamecert import grundy, position

SEQUENCE = "A131469"
FIRST = 0


def moves(p: tuple[int, int]) -> list[tuple[int, int]]:
    """The amount that is barred is 0 if the heap does not hold it."""
    heap, barred = p
    return [(heap - t, t if 2 * t <= heap else 0) for t in range(1, heap + 1) if t != barred]


def term(n: int) -> int:
    return grundy(position(moves, (n, 0)))
