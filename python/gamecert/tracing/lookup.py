"""Looks integers of the position up among constants, without branching."""

from __future__ import annotations

from collections.abc import Sequence
from math import prod
from typing import Any

from gamecert.tracing.integers import Int, computed, integer, operand
from gamecert.tracing.paths import run
from gamecert.tracing.steps import step

LARGEST_GRID = 2**16


def is_constant(x: Any) -> bool:
    return all(map(is_constant, x)) if isinstance(x, (tuple, frozenset)) else type(x) is not Int


def constant(x: Any, by_cases: bool) -> Any:
    """x with the value of each integer in it that this run has fixed, or by cases of every one."""
    if is_constant(x):
        return x
    if isinstance(x, Int):
        low, high = run().bounds(x.step, 0)
        return run().value(x.step) if by_cases or low == high else x
    members = (constant(member, by_cases) for member in x)
    return tuple(members) if isinstance(x, tuple) else frozenset(members)


def entry(integers: Sequence[Any], index: Any) -> Any:
    """`integers[index]`, where the board fails if the index is negative."""
    if isinstance(index, int):
        return integers[index]
    if Int not in map(type, integers):
        return integer(run().evaluate(step("get", index.step, table=tuple(map(int, integers)))))
    if index.step.interval[0] < 0 or index.step.interval[1] >= len(integers):
        index = entry(range(len(integers)), index)
    chosen = operand(integers[0])
    for i in range(1, len(integers)):
        chosen = step("select", operand(index == i), operand(integers[i]), chosen)
    return integer(chosen)


def _unknowns(key: Any) -> list[Int]:
    if isinstance(key, tuple):
        return [x for member in key for x in _unknowns(member)]
    return [key] if isinstance(key, Int) else []


def _values_for(key: Any, wanted: Any) -> list[int] | None:
    """The values of the key's unknowns at which it equals `wanted`, if it can."""
    if isinstance(key, Int):
        is_whole = isinstance(wanted, int) or (isinstance(wanted, float) and wanted.is_integer())
        return [int(wanted)] if is_whole else None
    if not isinstance(key, tuple) or not isinstance(wanted, tuple) or len(key) != len(wanted):
        return [] if key == wanted else None
    values: list[int] = []
    for pair in zip(key, wanted):
        more = _values_for(*pair)
        if more is None:
            return None
        values += more
    return values


def _points(key: Any, keys: Sequence[Any]) -> dict[int, list[int]]:
    return {i: at for i, wanted in enumerate(keys) if (at := _values_for(key, wanted)) is not None}


def place_of(key: Any, keys: Sequence[Any]) -> Any:
    """The index of a key among these constants, or their number if it is none of them."""
    unknowns, points = _unknowns(key), _points(key, keys)
    # A grid has a cell for each point, and a rim for all that lies outside.
    axes = [range(min(values) - 1, max(values) + 2) for values in zip(*points.values())]
    size = prod(axis.stop - axis.start for axis in axes)
    if not axes or size > LARGEST_GRID:
        place = len(keys)
        for i, point in points.items():
            place = computed("select", prod(x == v for x, v in zip(unknowns, point)), i, place)
        return place

    def cell(point: Sequence[Any]) -> Any:
        index = 0
        for x, axis in zip(point, axes):
            index = index * len(axis) + (x - axis.start)
        return index

    grid = [len(keys)] * size
    for i, point in points.items():
        grid[cell(point)] = i
    inside = [computed("min", computed("max", x, a[0]), a[-1]) for x, a in zip(unknowns, axes)]
    return entry(grid, cell(inside))


def narrow_to(key: Any, keys: Sequence[Any]) -> None:
    """Notes the bounds that follow from the key being one of these."""
    if not is_constant(key):
        for x, values in zip(_unknowns(key), zip(*_points(key, keys).values())):
            run().narrow(x.step, min(values), max(values))
