from gamecert import Sum, grundy, position

FIRST = 0


def moves(n):
    return [Sum(a, n - a) for a in range(1, (n + 1) // 2)]


def term(n):
    return grundy(position(moves, n))
