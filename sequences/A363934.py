"""The Grundy values of Toggle on a grid whose cells are all on, by antidiagonals.

A move flips a cell that is on and its neighbours, and must lower the number of cells that are on.
"""

from itertools import count, islice

from gamecert import grundy, position

SEQUENCE = "A363934"
FIRST = 1


def value(rows: int, columns: int) -> int:
    cells = list(enumerate(divmod(v, columns) for v in range(rows * columns)))
    near = [
        sum(1 << w for w, (r, c) in cells if abs(r - y) + abs(c - x) <= 1) for _, (y, x) in cells
    ]

    def moves(on: int) -> list[int]:
        after = (on ^ flipped for v, flipped in enumerate(near) if on >> v & 1)
        return [option for option in after if bin(option).count("1") < bin(on).count("1")]

    return grundy(position(moves, 2 ** len(cells) - 1))


def term(n: int) -> int:
    grids = ((rows, total - rows) for total in count(2) for rows in range(1, total))
    return value(*next(islice(grids, n - 1, None)))
