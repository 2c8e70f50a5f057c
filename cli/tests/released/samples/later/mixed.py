from gamecert import can_force, octal, outcome, position, score, wins

FIRST = 0


def take(p):
    left, mover = p
    return [(left - a, 1 - mover) for a in (1, 2) if a <= left]


def around(p):
    return [] if p == 0 else [0] if p == 1 else [1, p] if p == 2 else [p - 1]


def is_first(p):
    return p[1] == 0


def mover(p):
    return p[1]


def term(n):
    game = position(take, (n, 0))
    digits = [
        1 + wins(octal("0.77", n), misere=True),
        score(game, is_first, mover),
        can_force(game, is_first, is_first),
        "PND".index(outcome(position(around, n))),
    ]
    return int("".join(str(int(digit)) for digit in digits))
