"""The k that the second player wins, when a move removes one of 2..k and all its divisors."""

from gamecert import Move, removal, wins

SEQUENCE = "A393927"
FIRST = 2


def listed(k: int) -> bool:
    moves = [Move([m], [d for d in range(2, m) if m % d == 0]) for m in range(2, k + 1)]
    return not wins(removal(moves))
