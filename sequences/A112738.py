"""The positions of English peg solitaire after n jumps that can still end with one central peg.

Only the centre starts empty. Positions that are symmetric count as one.
"""

from itertools import product
from typing import Optional

from gamecert import Each, board, can_force

SEQUENCE = "A112738"
FIRST = 0

HOLES = [(y, x) for y, x in product(range(-3, 4), repeat=2) if min(abs(y), abs(x)) < 2]
BIT: dict[tuple[int, ...], int] = {hole: 1 << i for i, hole in enumerate(HOLES)}
JUMPS = [
    ((y, x), (y + dy, x + dx), (y + 2 * dy, x + 2 * dx))
    for (y, x), (dy, dx) in product(HOLES, [(0, 1), (1, 0), (0, -1), (-1, 0)])
    if (y + 2 * dy, x + 2 * dx) in BIT
]
IMAGES = [[BIT[(a * y, b * x)[::c]] for y, x in HOLES] for a, b, c in product((1, -1), repeat=3)]
# For each symmetry and each seven holes, the image of every set of pegs in those.
TABLES = [
    [
        [
            sum(bit for i, bit in enumerate(bits[at : at + 7]) if pegs >> i & 1)
            for pegs in range(128)
        ]
        for at in range(0, 33, 7)
    ]
    for bits in IMAGES
]


def jump(pegs: int, holes: tuple[tuple[int, int], ...]) -> Optional[int]:
    start, over, end = (BIT[hole] for hole in holes)
    if pegs & (start | over | end) != start | over:
        return None
    pegs ^= start | over | end
    return min(sum(row[pegs >> 7 * i & 127] for i, row in enumerate(rows)) for rows in TABLES)


def term(n: int) -> int:
    layer = {2**33 - 1 - BIT[0, 0]}
    for _ in range(n):
        layer = {after for pegs in layer for holes in JUMPS if (after := jump(pegs, holes))}
    game = board(jump, JUMPS, Each(sorted(layer)))
    return sum(can_force(game, lambda pegs: True, lambda pegs: pegs == BIT[0, 0]))
