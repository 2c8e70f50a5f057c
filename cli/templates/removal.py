"""The k that the first player wins, when a move removes two or three of 1..k-1 whose sum is k."""

# The line above says what the terms are. Change it when you change the game.

from itertools import combinations

from gamecert import removal, wins

# The least k. Once the sequence has an A-number, add it, as in SEQUENCE = "A361457".
FIRST = 1


# The sequence lists the k for which this is true. For a number at each n, define term(n) instead.
def listed(k: int) -> bool:
    # A move is a collection of items. It is legal while they all remain, and it removes them.
    items = range(1, k)
    moves = [move for size in (2, 3) for move in combinations(items, size) if sum(move) == k]
    # Whoever cannot move loses, or with misere=True wins. grundy gives the Grundy value.
    return wins(removal(moves))
