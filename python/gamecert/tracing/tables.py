"""Choices between values of one shape, and the containers that a traced function can index.

The containers stand in for those outside the function, so they refuse to be changed.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, Callable, NoReturn

from gamecert.tracing.integers import Int, computed, integer, operand
from gamecert.tracing.lookup import entry, is_constant, narrow_to, place_of
from gamecert.tracing.paths import Raised, Unlike, run
from gamecert.tracing.sets import Items, Set
from gamecert.tracing.steps import Step, Untraceable, step

OUTER_STATE = "this changes something outside the function: keep all that changes in the position"

# The items of the trace that is under way.
items = Items(())


def combined(values: Sequence[Any], pick: Callable[[Sequence[Any]], Any]) -> Any:
    """One value of the shape of these, whose integers `pick` takes from theirs."""
    first, kinds = values[0], set(map(type, values))
    if kinds <= {int, bool, Int}:
        return pick(values)
    if all(value is first for value in values) or (kinds == {str} and len(set(values)) == 1):
        return first
    if kinds == {Raised} and len({value.kind for value in values}) == 1:
        return first
    is_plain = kinds <= {tuple, Tuple}
    if isinstance(first, tuple) and (is_plain or len(kinds) == 1):
        if len(set(map(len, values))) == 1:
            members = [combined(column, pick) for column in zip(*values)]
            return tuple.__new__(Tuple if is_plain else type(first), members)
    elif all(map(_fits_words, values)):
        is_mutable = {isinstance(v, set) or getattr(v, "is_mutable", False) for v in values}
        return Set(items, map(pick, zip(*map(items.masks, values))), any(is_mutable))
    raise Unlike


def _fits_words(x: Any) -> bool:
    if isinstance(x, (frozenset, OuterSet)):
        return bool(items.order) and all(is_constant(m) and m in items.places for m in x)
    return isinstance(x, Set)


def chosen(condition: Step | int, yes: Any, no: Any) -> Any:
    return combined((yes, no), lambda pair: integer(step("select", condition, *map(operand, pair))))


def _indexed(members: Sequence[Any], index: Int) -> Any:
    if not members:
        raise IndexError
    if run().bounds(index.step, 7)[0] < 0:
        members, index = [*members, *members], index + len(members)
    if set(map(type, members)) <= {int, bool}:
        return entry(members, index)
    # This step fails where Python would, and its value has bounds.
    place = entry(range(len(members)), index)
    try:
        return combined(members, lambda column: entry(column, place))
    except Unlike:
        return members[place]


def _refuse_change(*_: Any, **__: Any) -> NoReturn:
    raise Untraceable(OUTER_STATE)


def _unchangeable(kind: Any) -> Any:
    changes = """append extend insert remove pop clear sort reverse add discard update popitem
        setdefault difference_update intersection_update symmetric_difference_update
        __setitem__ __delitem__ __iadd__ __imul__ __ior__ __iand__ __isub__ __ixor__"""
    for name in changes.split():
        if hasattr(kind, name):
            setattr(kind, name, _refuse_change)
    return kind


class Tuple(tuple[Any, ...]):
    __slots__ = ()

    def __getitem__(self, index: Any) -> Any:
        return _indexed(tuple(self), index) if type(index) is Int else super().__getitem__(index)


@_unchangeable
class OuterList(list[Any]):
    def __getitem__(self, index: Any) -> Any:
        return _indexed(tuple(self), index) if type(index) is Int else super().__getitem__(index)


def _is_among(key: Any, keys: Sequence[Any]) -> bool:
    is_found = bool(place_of(key, keys) < len(keys))
    if is_found:
        narrow_to(key, keys)
    return is_found


@_unchangeable
class OuterDict(dict[Any, Any]):
    def __contains__(self, key: Any) -> bool:
        return super().__contains__(key) if is_constant(key) else _is_among(key, list(self))

    def __getitem__(self, key: Any) -> Any:
        if is_constant(key):
            return super().__getitem__(key)
        if key not in self:
            raise KeyError
        return Tuple(self.values())[computed("min", place_of(key, list(self)), len(self) - 1)]

    def get(self, key: Any, default: Any = None) -> Any:
        return self[key] if key in self else default  # noqa: SIM401


class _Members:
    """Goes through its members in the given order, which a copy of a set need not keep."""

    order: list[Any]

    def __iter__(self) -> Iterator[Any]:
        return iter(self.order)

    def __contains__(self, key: Any) -> bool:
        if is_constant(key):
            return super().__contains__(key)  # type: ignore[misc, no-any-return]
        return _is_among(key, self.order)


@_unchangeable
class OuterSet(_Members, set[Any]):
    pass


class OuterFrozenset(_Members, frozenset[Any]):
    pass


def outer_set(members: Iterable[Any], is_mutable: bool) -> Any:
    order = list(members)
    made = (OuterSet if is_mutable else OuterFrozenset)(order)
    made.order = order
    return made
