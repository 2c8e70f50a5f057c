"""The Grundy value of Node-Kayles on the 3 X n grid."""

from gamecert import grundy, node_kayles

SEQUENCE = "A316632"
FIRST = 1


def term(n: int) -> int:
    across = [(v, v + 3) for v in range(3 * n - 3)]
    down = [(v, v + 1) for v in range(3 * n) if v % 3 < 2]
    return grundy(node_kayles(across + down))
