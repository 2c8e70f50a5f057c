"""The length of the fourth row in the n-th position of four-row Chomp that the mover loses.

The positions are in lexicographic order. A move removes a cell and all beyond it, and the corner
may not be taken.
"""

from functools import cache
from itertools import count, product
from typing import Optional

from gamecert import Each, board, wins

SEQUENCE = "A395126"
FIRST = 1

Rows = tuple[int, ...]


def bite(rows: Rows, cell: tuple[int, int]) -> Optional[Rows]:
    y, x = cell
    return rows[:y] + tuple(min(row, x) for row in rows[y:]) if x < rows[y] else None


@cache
def lost(a: int) -> list[Rows]:
    """Those whose first row has the length a."""
    bars = [(a, b, c, d) for b in range(a + 1) for c in range(b + 1) for d in range(c + 1)]
    cells = list(product(range(4), range(a)))[1:]
    return [bar for bar, is_won in zip(bars, wins(board(bite, cells, Each(bars)))) if not is_won]


def term(n: int) -> int:
    bars = (bar for a in count(1) for bar in lost(a))
    return next(bar[3] for i, bar in enumerate(bars, 1) if i == n)
