"""Positions, sums of them, and their text (format-rules §2)."""

from __future__ import annotations

import json
from collections.abc import Collection, Iterable, Iterator
from itertools import chain
from operator import index
from typing import Any

from gamecert.errors import Error

FLAT = frozenset({int, bool, str, type(None)})

# The latest iterators that were used up. Holding them keeps their ids from being given out again.
_spent: dict[int, Any] = {}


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
        return hash(tuple(sorted(map(hash, self.unsorted))))

    def __repr__(self) -> str:
        return f"Sum({', '.join(map(repr, self.unsorted))})"


class Each:
    """Stands for a start. A question about it returns a list, with the answer for each of these."""

    __slots__ = ("starts",)

    def __init__(self, starts: Iterable[Any]) -> None:
        self.starts = members_of(starts)

    def __repr__(self) -> str:
        return f"Each(<{len(self.starts)} starts>)"


def members_of(given: Iterable[Any]) -> tuple[Any, ...]:
    """The members of a collection, or of an iterator that no earlier game has used up."""
    members = tuple(given)
    if hasattr(given, "__next__"):
        if members:
            _spent[id(given)] = given
            if len(_spent) > 1024:
                del _spent[next(iter(_spent))]
        elif id(given) in _spent:
            raise Error(f"an earlier game has used up this {type(given).__name__}: make it a list")
    return members


def starts_of(at: Any) -> tuple[Any, ...]:
    return at.starts if type(at) is Each else (at,)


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


def classes_in(parts: Collection[Any]) -> set[type]:
    """The classes in these positions that are not Python's own, such as named tuples."""
    found: set[type] = set()
    while parts:
        kinds = set(map(type, parts))
        if kinds <= FLAT:
            break
        found |= kinds - FLAT - {tuple, frozenset}
        parts = [*chain.from_iterable([p for p in parts if isinstance(p, (tuple, frozenset))])]
    return found


def differing_types(one: Any, other: Any) -> Iterator[tuple[type, type]]:
    """The places where two equal positions have other types."""
    if type(one) is not type(other):
        yield type(one), type(other)
    if one is not other and isinstance(one, (tuple, frozenset)) and one == other:
        twins = other if isinstance(one, tuple) else map(dict(zip(other, other)).get, one)
        for member, twin in zip(one, twins):
            if member is not twin:
                yield from differing_types(member, twin)
