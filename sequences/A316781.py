"""The Grundy value of Node-Kayles on a chain of n diamonds, joined at vertices of degree 3."""

from gamecert import grundy, node_kayles

SEQUENCE = "A316781"
FIRST = 1


def term(n: int) -> int:
    diamond = [(0, 1), (0, 2), (0, 3), (1, 3), (2, 3)]
    return grundy(node_kayles((3 * i + u, 3 * i + v) for i in range(n) for u, v in diamond))
