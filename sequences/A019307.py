"""The least heap with Grundy value n, when a move subtracts a positive Fibonacci number."""

from itertools import count

from gamecert import grundy, subtraction

SEQUENCE = "A019307"
FIRST = 0


def value(heap: int) -> int:
    amounts = [1, 2]
    while amounts[-1] < heap:
        amounts.append(amounts[-1] + amounts[-2])
    return grundy(subtraction(amounts, heap))


def term(n: int) -> int:
    return next(heap for heap in count() if value(heap) == n)
