"""The Grundy value of an n X n board on which each move adds a queen that attacks no other."""

from itertools import combinations, product

from gamecert import grundy, node_kayles

SEQUENCE = "A344227"
FIRST = 0


def attacks(a: tuple[int, int], b: tuple[int, int]) -> bool:
    return a[0] == b[0] or a[1] == b[1] or abs(a[0] - b[0]) == abs(a[1] - b[1])


def term(n: int) -> int:
    cells = list(product(range(n), range(n)))
    return grundy(node_kayles([pair for pair in combinations(cells, 2) if attacks(*pair)], cells))
