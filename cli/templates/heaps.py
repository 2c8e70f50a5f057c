"""The Grundy value of a heap of n, when a move takes 1, 3 or 4 from it."""

# The line above says what the terms are. Change it when you change the game.

from gamecert import grundy, subtraction

# The least n. Once the sequence has an A-number, add it, as in SEQUENCE = "A014586".
FIRST = 1


def term(n: int) -> int:
    # The amounts may depend on n, as the squares up to n do. For a game whose moves also split a
    # heap, import octal and write octal("0.77", n).
    game = subtraction([1, 3, 4], n)
    # Whoever cannot move loses. wins(game, misere=True) asks about the opposite rule.
    return grundy(game)
