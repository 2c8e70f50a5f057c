"""The Grundy value of Graph Nimors on the complete graph with n vertices.

A move deletes an edge, or contracts it and merges parallel edges. This rule is reconstructed.
"""

from collections.abc import Iterator
from itertools import combinations

from gamecert import grundy, position

SEQUENCE = "A283310"
FIRST = 1

Graph = frozenset[frozenset[int]]


def moves(graph: Graph) -> Iterator[Graph]:
    for edge in graph:
        kept, merged = sorted(edge)
        rest = graph - {edge}
        yield rest
        yield frozenset(frozenset(kept if v == merged else v for v in other) for other in rest)


def term(n: int) -> int:
    return grundy(position(moves, frozenset(map(frozenset, combinations(range(n), 2)))))
