"""Writes the ways through a function as the rules of a board (format-boards §1)."""

from __future__ import annotations

from collections.abc import Iterator
from types import FunctionType
from typing import Any

from gamecert.tracing.integers import operand
from gamecert.tracing.paths import Way
from gamecert.tracing.steps import Operand, Step

Tables = dict[tuple[int, ...], int]  # The number of each table.


def label(x: Any) -> str:
    """Much as `ascii`, but the same in every run."""
    if isinstance(x, (set, frozenset)):
        return f"{{{', '.join(sorted(map(label, x), key=lambda text: (len(text), text)))}}}"
    if isinstance(x, dict):
        return label({(label(key), label(value)) for key, value in x.items()})
    if isinstance(x, (tuple, list)):
        return ("({})" if isinstance(x, tuple) else "[{}]").format(", ".join(map(label, x)))
    if x is None or isinstance(x, (int, float, str, bytes, range)):
        return ascii(x)
    return ascii(x.__name__)[1:-1] if isinstance(x, (FunctionType, type)) else "?"


def rules(ways: list[Way], tables: Tables) -> Iterator[str]:
    giving = [way for way in ways if way.value is not None]
    for way in giving:
        yield from _rule(way, tables)
    # A move that is not legal must still fail where Python would.
    covered = {way.events[: end + 1] for way in giving for end in _risks(way)}
    for way in ways:
        if way.value is None and (risks := _risks(way)):
            events = way.events[: risks[-1] + 1]
            if events not in covered:
                covered.add(events)
                yield from [*_rule(Way(events, ()), tables)][:-1]
                yield from ("if 0", "give")


def _risks(way: Way) -> list[int]:
    return [i for i, (_, side) in enumerate(way.events) if side is None]


def _rule(way: Way, tables: Tables) -> Iterator[str]:
    """Each step comes just before its first use, so that a guard skips all that it can."""
    names: dict[Step, str] = {}

    def name(x: Operand) -> str:
        return str(x) if isinstance(x, int) else f"p{x.table[0]}" if x.op == "field" else names[x]

    def is_missing(x: Operand) -> bool:
        return isinstance(x, Step) and x.op != "field" and x not in names

    def steps_for(wanted: Any) -> Iterator[str]:
        stack = [wanted]
        while stack:
            x = stack[-1]
            if not is_missing(x):
                stack.pop()
            elif missing := list(filter(is_missing, x.operands)):
                stack += reversed(missing)
            else:
                table = [str(tables.setdefault(x.table, len(tables)))] if x.op == "get" else []
                yield " ".join([x.op, *table, *map(name, x.operands)])
                names[x] = f"t{len(names)}"

    for x, side in way.events:
        yield from steps_for(x)
        if side is not None:
            yield f"{'if' if side else 'unless'} {name(x)}"
    given = list(map(operand, way.value))
    for field in given:
        yield from steps_for(field)
    yield " ".join(["give", *map(name, given)])
