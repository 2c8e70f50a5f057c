"""The functions of Python's own that a traced function may call, and their stand-ins.

Each either works through the operators of its arguments, or asks for an integer's value and so
splits into cases. None can tell a traced value from a real one, or has a state.
"""

from __future__ import annotations

import builtins
import functools
import itertools
import math
import operator
from collections.abc import Iterator
from typing import Any, Callable

from gamecert.positions import Sum
from gamecert.tracing.integers import NO_TEXT, Int, computed, is_integer, operand
from gamecert.tracing.paths import Unlike
from gamecert.tracing.sets import Set
from gamecert.tracing.steps import Untraceable
from gamecert.tracing.tables import chosen, combined


def _is_ordered(x: Any) -> bool:
    return all(map(_is_ordered, x)) if isinstance(x, tuple) else is_integer(x)


def _less(a: Any, b: Any, otherwise: Any = 0) -> Any:
    """Whether a < b, for integers or tuples of one shape. If they are equal, `otherwise`."""
    if isinstance(a, tuple):
        for x, y in zip(reversed(a), reversed(b)):
            otherwise = _less(x, y, otherwise)
        return otherwise
    if isinstance(otherwise, int):
        return a <= b if otherwise else a < b
    return computed("select", a == b, otherwise, a < b)


def _can_choose(keys: list[Any], values: list[Any]) -> bool:
    """Whether steps can order these, which is needless if they are constants."""
    found: set[type] = set()

    def look(column: Any) -> int:
        found.update(map(type, column))
        return 0

    try:
        if keys and all(map(_is_ordered, keys)):
            combined(keys, look)
            return Int in found and combined(values, look) is not None
    except Unlike:
        pass
    return False


def _ordered_pair(a: Any, b: Any) -> tuple[Any, Any]:
    """Two pairs of a key and a value, the lesser first."""
    if is_integer(a[0]) and a[0] is a[1]:
        least, most = computed("min", a[0], b[0]), computed("max", a[0], b[0])
        return (least, least), (most, most)
    swap = operand(_less(b[0], a[0]))
    return chosen(swap, b, a), chosen(swap, a, b)


def _network(size: int) -> Iterator[tuple[int, int]]:
    """The comparisons of Batcher's odd-even merge sort."""
    for level in range((size - 1).bit_length()):
        half = 1 << level
        for gap in (half >> i for i in range(level + 1)):
            for i in range(gap % half, size - gap):
                in_lower = (i - gap % half) // gap % 2 == 0
                if in_lower and i // (2 * half) == (i + gap) // (2 * half):
                    yield i, i + gap


def _sorted(values: Any, *, key: Any = None, reverse: Any = False) -> list[Any]:
    if isinstance(values, Set) and key is None:
        return sorted((item for item, is_in in values.members() if is_in), reverse=bool(reverse))
    direction = -1 if reverse else 1
    values = list(values)
    keys = values if key is None else [key(value) for value in values]
    values, keys = values[::direction], keys[::direction]
    if not _can_choose(keys, values):
        return [values[i] for i in sorted(range(len(keys)), key=keys.__getitem__)][::direction]
    # Equal keys keep their order.
    pairs = list(zip(keys if key is None else zip(keys, itertools.count()), values))
    for i, j in _network(len(pairs)):
        pairs[i], pairs[j] = _ordered_pair(pairs[i], pairs[j])
    return [value for _, value in pairs][::direction]


def _extreme(real: Callable[..., Any]) -> Callable[..., Any]:
    def of_set(values: Set, **default: Any) -> Any:
        members = sorted(values.members(), key=lambda pair: pair[0], reverse=real is min)
        if not values or not members:
            return real((), **default)
        best = members[0][0]
        try:
            for item, is_in in members[1:]:
                best = chosen(operand(is_in), item, best)
        except Unlike:
            return next(item for item, is_in in reversed(members) if is_in)
        return best

    def extreme(*given: Any, key: Any = None, **default: Any) -> Any:
        if len(given) == 1 and isinstance(given[0], Set) and key is None:
            return of_set(given[0], **default)
        values = list(given[0] if len(given) == 1 else given)
        keys = values if key is None else [key(value) for value in values]
        if not values:
            return real((), **default)
        if not _can_choose(keys, values):
            return values[real(range(len(keys)), key=keys.__getitem__)]
        if key is None and is_integer(values[0]):
            return functools.reduce(functools.partial(computed, real.__name__), values)
        best, *others = zip(keys, values)
        for other in others:
            is_better = _less(other[0], best[0]) if real is min else _less(best[0], other[0])
            best = chosen(operand(is_better), other, best)
        return best[1]

    return extreme


def _sum(values: Any, start: Any = 0) -> Any:
    if isinstance(values, Set):
        values = [item * is_in for item, is_in in values.members()]
    return sum(values, start)


def truth(x: Any = False) -> Any:
    x = x.any_bits() if isinstance(x, Set) else x
    if isinstance(x, Int):
        return x if x.step.interval == (0, 1) else x != 0
    return bool(x)


def _any(values: Any) -> Any:
    return truth(values - {0, "", None, (), frozenset()}) if type(values) is Set else any(values)


def _all(values: Any) -> Any:
    return values.isdisjoint({0, "", None, (), frozenset()}) if type(values) is Set else all(values)


def _frozenset(members: Any = ()) -> Any:
    return Set(members.items, members.words) if isinstance(members, Set) else frozenset(members)


class _Binary:
    """The text of `bin(x)`, for the sake of `bin(x).count("1")`."""

    def __init__(self, x: Int) -> None:
        self.x = x

    def count(self, digit: str) -> Any:
        return self.x.bit_count() if digit == "1" else self.refuse()

    def refuse(self, *_: Any) -> Any:
        raise Untraceable(NO_TEXT)

    __eq__ = __hash__ = __getitem__ = __repr__ = refuse


def _named(module: Any, names: str) -> list[Any]:
    return [getattr(module, name) for name in names.split()]


_AS_THEY_ARE = [
    *_named(builtins, "abs chr dict divmod enumerate filter float iter list map next ord pow"),
    *_named(builtins, "range reversed round set slice tuple zip"),
    *_named(builtins, "AssertionError IndexError KeyError ValueError ZeroDivisionError"),
    *_named(operator, "add sub mul floordiv mod neg and_ or_ xor invert lshift rshift not_"),
    *_named(operator, "lt le eq ne ge gt contains getitem index itemgetter"),
    *(value for name, value in {**vars(math), **vars(itertools)}.items() if name[0] != "_"),
    functools.reduce,
    functools.partial,
    Sum,
]
_STAND_INS: dict[Any, Any] = {
    all: _all,
    any: _any,
    bin: lambda x: _Binary(x) if isinstance(x, Int) else bin(x),
    bool: truth,
    frozenset: _frozenset,
    int: lambda x=0, *base: x if isinstance(x, Int) and not base else int(x, *base),
    len: lambda x: x.size() if isinstance(x, Set) else len(x),
    max: _extreme(max),
    min: _extreme(min),
    sorted: _sorted,
    sum: _sum,
}
# By the identity of the real function.
LIBRARY = {id(real): _STAND_INS.get(real, real) for real in (*_AS_THEY_ARE, *_STAND_INS)}
