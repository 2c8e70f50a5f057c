"""The Grundy value of Node-Kayles on the generalized Petersen graph P(n,2)."""

from gamecert import grundy, node_kayles

SEQUENCE = "A316533"
FIRST = 5


def term(n: int) -> int:
    outer = [(i, (i + 1) % n) for i in range(n)]
    spokes = [(i, n + i) for i in range(n)]
    inner = [(n + i, n + (i + 2) % n) for i in range(n)]
    return grundy(node_kayles(outer + spokes + inner))
