"""The Grundy value of Node-Kayles on a path of n edges, each a side of its own square."""

from gamecert import grundy, node_kayles

SEQUENCE = "A316629"
FIRST = 1


def term(n: int) -> int:
    square = [(0, 1), (1, 2), (2, 3), (0, 3)]
    return grundy(node_kayles((3 * i + u, 3 * i + v) for i in range(n) for u, v in square))
