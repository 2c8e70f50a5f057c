"""The number of labeled graphs on n vertices on which the first player wins Col.

Each player colours vertices in their own colour, and never one next to a vertex of that colour.
Who cannot move loses.
"""

from itertools import combinations, permutations
from typing import Optional

from gamecert import Each, board, wins

SEQUENCE = "A291342"
FIRST = 1

# Bit masks: the neighbours of each vertex, and the vertices open to the mover and to the other.
Position = tuple[tuple[int, ...], int, int]


def colour(p: Position, v: int) -> Optional[Position]:
    near, mine, theirs = p
    return (near, theirs & ~(1 << v), mine & ~(1 << v | near[v])) if mine >> v & 1 else None


def labelings(n: int) -> dict[tuple[int, ...], int]:
    """One graph of each kind, as its vertices' neighbours, with the number of graphs like it."""
    pairs = list(combinations(range(n), 2))
    bit = {edge: 1 << i for i, pair in enumerate(pairs) for edge in (pair, pair[::-1])}
    seen: set[int] = set()
    found = {}
    for graph in range(2 ** len(pairs)):
        if graph not in seen:
            edges = [pair for pair in pairs if graph & bit[pair]]
            alike = {sum(bit[to[u], to[v]] for u, v in edges) for to in permutations(range(n))}
            seen |= alike
            near = (sum(1 << u + w - v for u, w in edges if v in (u, w)) for v in range(n))
            found[tuple(near)] = len(alike)
    return found


def term(n: int) -> int:
    graphs = labelings(n)
    won = wins(board(colour, range(n), Each((near, 2**n - 1, 2**n - 1) for near in graphs)))
    return sum(count for count, is_won in zip(graphs.values(), won) if is_won)
