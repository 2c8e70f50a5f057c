"""The k that the first player wins, when a move removes two or three of 1..k-1 that sum to k."""

from itertools import combinations

from gamecert import removal, wins

SEQUENCE = "A361457"
FIRST = 1


def listed(k: int) -> bool:
    choices = [*combinations(range(1, k), 2), *combinations(range(1, k), 3)]
    return wins(removal(numbers for numbers in choices if sum(numbers) == k))
