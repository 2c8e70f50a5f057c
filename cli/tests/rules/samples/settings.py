"""The module in which changing_rules.py keeps some of its numbers."""

own = named = looked_up = imported = for_board = 1


def moves(p):
    return range(max(0, p - (own if p < 12 else 2)), p)
