"""The Grundy value of a queen at (n, 2n), which the players move in turn towards (0, 0)."""

# The line above says what the terms are. Change it when you change the game.

from typing import Optional

from gamecert import board, grundy

# The least n. Once the sequence has an A-number, add it, as in SEQUENCE = "A004481".
FIRST = 1

# A position is an int, a bool, a frozenset or a tuple of these, and keeps the shape of the start.
Position = tuple[int, int]
Move = tuple[int, int]


def play(position: Position, move: Move) -> Optional[Position]:
    """The position after the move, or None if the move is not legal here."""
    x, y = position
    left, down = move
    if left <= x and down <= y:
        return x - left, y - down
    return None


def term(n: int) -> int:
    # Every move that the game has, whether or not it is legal at the start.
    moves = [move for far in range(1, 2 * n + 1) for move in [(far, 0), (0, far), (far, far)]]
    # Whoever cannot move loses. The other questions are wins, outcome, score and can_force.
    return grundy(board(play, moves, start=(n, 2 * n)))
