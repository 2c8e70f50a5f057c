"""The row and column of a term, in a table that is read as one sequence (format-rules §1)."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from math import isqrt

from gamecert.errors import Error


def by_antidiagonals(
    index: int, first: int, *, corner: tuple[int, int] | None = None, upwards: bool = False
) -> tuple[int, int]:
    """The cell of a square table. The term `first` is at `corner`, by default (first, first).

    Each antidiagonal begins in the first row, or with `upwards` in the first column.
    """
    earlier = _terms_before(index, first)
    antidiagonal = (isqrt(8 * earlier + 1) - 1) // 2
    along = earlier - antidiagonal * (antidiagonal + 1) // 2
    down = antidiagonal - along if upwards else along
    top, left = (first, first) if corner is None else corner
    return top + down, left + antidiagonal - down


def by_rows(
    index: int,
    first: int,
    *,
    first_row: int | None = None,
    columns: Callable[[int], Sequence[int]] | None = None,
) -> tuple[int, int]:
    """The cell of a triangle. The term `first` begins the row `first_row`, by default `first`.

    Row n has the columns `columns(n)`, by default those from `first_row` to n.
    """
    earlier = _terms_before(index, first)
    row = top = first if first_row is None else first_row
    while True:
        cells = range(top, row + 1) if columns is None else columns(row)
        if not hasattr(cells, "__len__"):
            raise Error(f"columns({row}) returned {cells!r:.60}, not a range or list of columns")
        if len(cells) == 0:
            raise Error(f"row {row} of the table has no columns")
        if earlier < len(cells):
            return row, cells[earlier]
        earlier -= len(cells)
        row += 1


def _terms_before(index: int, first: int) -> int:
    if index < first:
        raise Error(f"the table has no term {index}: its first is {first}")
    return index - first
