"""The number of trees of diameter 4 on n vertices on which the first player wins peg duotaire.

Every vertex has a peg, and the first move removes one. Each later move jumps a peg over another
into a hole, and removes the peg that it jumped. Who cannot move loses.
"""

from collections.abc import Iterator

from gamecert import Each, position, wins

SEQUENCE = "A364451"
FIRST = 1

Arm = tuple[int, int, int]  # The peg on a neighbour of the centre, and its full and empty leaves.
Position = tuple[int, tuple[Arm, ...]]  # The peg on the centre, and the arms in order.


def moves(p: Position) -> Iterator[Position]:
    centre, arms = p
    kinds = {arm: i for i, arm in enumerate(arms)}

    def changed(centre: int, changes: dict[int, Arm]) -> Position:
        return centre, tuple(sorted(changes.get(i, arm) for i, arm in enumerate(arms)))

    if centre and all(peg and not empty for peg, _, empty in arms):
        yield 0, arms
        for (_, full, _), i in kinds.items():
            yield changed(1, {i: (0, full, 0)})
            if full:
                yield changed(1, {i: (1, full - 1, 1)})
    for (peg, full, empty), i in kinds.items():
        if peg and full and empty:
            yield changed(centre, {i: (0, full, empty)})
        if peg and full and not centre:
            yield changed(1, {i: (0, full - 1, empty + 1)})
        if peg and empty and centre:
            yield changed(0, {i: (0, full + 1, empty - 1)})
        if peg and centre:
            for (other, a, b), j in kinds.items():
                if not other:
                    yield changed(0, {i: (0, full, empty), j: (1, a, b)})


def all_arms(vertices: int, least: int = 1) -> Iterator[tuple[Arm, ...]]:
    if vertices == 0:
        yield ()
    for size in range(least, vertices + 1):
        yield from (((1, size - 1, 0), *rest) for rest in all_arms(vertices - size, size))


def term(n: int) -> int:
    trees = (arms for arms in all_arms(n - 1) if sum(full > 0 for _, full, _ in arms) >= 2)
    return sum(wins(position(moves, Each((1, arms) for arms in trees))))
