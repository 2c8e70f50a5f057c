"""The most flips that are needed to sort a stack of n pancakes. A flip reverses the top few."""

from itertools import count, permutations
from typing import Optional

from gamecert import Each, board, can_force

SEQUENCE = "A058986"
FIRST = 1

Position = tuple[tuple[int, ...], int]  # The stack, and the flips that may still be made.


def is_sorted(p: Position) -> bool:
    return p[0] == tuple(range(len(p[0])))


def flip(p: Position, top: int) -> Optional[Position]:
    stack, flips = p
    if not flips or is_sorted(p):
        return None
    return stack[:top][::-1] + stack[top:], flips - 1


def term(n: int) -> int:
    def suffice(flips: int) -> bool:
        starts = Each((stack, flips) for stack in permutations(range(n)))
        return all(can_force(board(flip, range(2, n + 1), starts), lambda p: True, is_sorted))

    return next(filter(suffice, count()))
