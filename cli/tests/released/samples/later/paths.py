from gamecert import grundy, node_kayles

FIRST = 1


def term(n):
    return grundy(node_kayles([(i, i + 1) for i in range(n)]))
