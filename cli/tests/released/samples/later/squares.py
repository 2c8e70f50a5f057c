from gamecert import grundy, subtraction

FIRST = 0


def term(n):
    return grundy(subtraction([a * a for a in range(1, n + 1) if a * a <= n], n))
