"""The number of unlabeled graphs on n vertices on which the first player wins Col.

Each player colours vertices in their own colour, and never one next to a vertex of that colour.
Who cannot move loses.
"""

from itertools import permutations
from typing import Optional

from gamecert import Each, board, wins

SEQUENCE = "A291341"
FIRST = 1

Graph = tuple[int, ...]  # A bit mask of the neighbours of each vertex.
Position = tuple[Graph, int, int]  # With the vertices open to the mover, and to the other.


def colour(p: Position, v: int) -> Optional[Position]:
    near, mine, theirs = p
    return (near, theirs & ~(1 << v), mine & ~(1 << v | near[v])) if mine >> v & 1 else None


def normal_form(near: Graph) -> Graph:
    """The least relabeling in which the degrees rise."""
    degrees = [bin(mask).count("1") for mask in near]
    return min(
        tuple(sum((near[v] >> u & 1) << i for i, u in enumerate(order)) for v in order)
        for order in permutations(range(len(near)))
        if all(degrees[u] <= degrees[v] for u, v in zip(order, order[1:]))
    )


def term(n: int) -> int:
    graphs: set[Graph] = {()}
    for new in range(n):
        graphs = {
            normal_form((*(mask | (joined >> v & 1) << new for v, mask in enumerate(near)), joined))
            for near in graphs
            for joined in range(2**new)
        }
    starts = Each((near, 2**n - 1, 2**n - 1) for near in sorted(graphs))
    return sum(wins(board(colour, range(n), starts)))
