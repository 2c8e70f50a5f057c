"""The result of Catch-Up on 1..n for the first player: 1 for a win, 0 for a tie, -1 for a loss.

A player takes numbers one at a time until their total is at least the other's. The higher total
wins when none is left. The entry does not state this rule.
"""

from typing import Optional

from gamecert import board, score

SEQUENCE = "A278587"
FIRST = 3

# The numbers left, the first player's lead, and the player to move: 1 for the first, else -1.
Position = tuple[frozenset[int], int, int]


def take(p: Position, number: int) -> Optional[Position]:
    left, lead, mover = p
    if number not in left:
        return None
    lead += mover * number
    return left - {number}, lead, -mover if mover * lead >= 0 else mover


def term(n: int) -> int:
    game = board(take, range(n, 0, -1), (frozenset(range(1, n + 1)), 0, 1))
    return score(game, maximises=lambda p: p[2] == 1, result=lambda p: (p[1] > 0) - (p[1] < 0))
