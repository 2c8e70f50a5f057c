"""The k that the first player wins, when a move removes two to four of 1..k-1 that sum to k."""

from itertools import combinations

from gamecert import removal, wins

FIRST = 1


def listed(k: int) -> bool:
    choices = (numbers for size in (2, 3, 4) for numbers in combinations(range(1, k), size))
    return wins(removal(numbers for numbers in choices if sum(numbers) == k))
