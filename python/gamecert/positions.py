"""Positions, sums of them, and their text (format-rules §2)."""

from __future__ import annotations

import json
from itertools import cycle
from operator import index
from typing import Any

from gamecert.errors import Error


class Sum:
    """A position of independent parts, of which a move changes one."""

    __slots__ = ("unsorted",)

    def __init__(self, *parts: Any) -> None:
        if Sum in map(type, parts):
            parts = tuple(part for whole in parts for part in parts_of(whole))
        self.unsorted = parts

    @property
    def parts(self) -> tuple[Any, ...]:
        by_text = sorted(self.unsorted, key=text_of)
        try:
            return tuple(sorted(by_text))
        except TypeError:
            return tuple(by_text)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sum) and self.parts == other.parts

    def __hash__(self) -> int:
        return sum(map(hash, self.unsorted))

    def __repr__(self) -> str:
        return f"Sum({', '.join(map(repr, self.unsorted))})"


def parts_of(at: Any) -> tuple[Any, ...]:
    return at.unsorted if type(at) is Sum else (at,)


def text_of(at: Any) -> str:
    if type(at) is int:
        return str(at)
    if isinstance(at, tuple):
        return f"[{','.join(map(text_of, at))}]"
    if isinstance(at, frozenset):
        return f'{{"set":[{",".join(sorted(map(text_of, at)))}]}}'
    if at is None or isinstance(at, str):
        return json.dumps(at)
    if hasattr(at, "__index__") and at.__hash__:
        return str(index(at) + 0)
    raise Error(
        f"a position cannot hold the {type(at).__name__} {at!r:.60}: "
        "build it from ints, strings, None, tuples and frozensets"
    )


def rebuilt(data: Any, example: Any, named: dict[int, Any]) -> Any:
    """The position that parsed text spells. Text has no bools, enums or named tuples, so these come
    from the same place in `example`, or else from the `named` tuple of the right length."""
    kind = type(example)
    if isinstance(data, dict):
        member = next(iter(example), None) if isinstance(example, frozenset) else None
        return frozenset(rebuilt(item, member, named) for item in data["set"])
    if isinstance(data, list):
        members = example if isinstance(example, tuple) and example else (None,)
        data = tuple(rebuilt(item, like, named) for item, like in zip(data, cycle(members)))
        kind = kind if isinstance(example, tuple) else named.get(len(data), tuple)
    if kind is type(data):
        return data
    try:
        alike = getattr(kind, "_make", kind)(data)
        return alike if alike == data and text_of(alike) == text_of(data) else data
    except Exception:
        return data
