"""Copies a function and all that it can reach, so that tracing it runs nothing unexamined.

Only constants, containers of them, Python functions and the library get into the copy. So the
function's result depends on its arguments alone, and it cannot tell traced values from real ones.
"""

from __future__ import annotations

import builtins
from collections import namedtuple
from functools import partial
from operator import itemgetter
from types import CellType, CodeType, FunctionType, GenericAlias, ModuleType
from typing import Any

from gamecert.positions import Sum
from gamecert.tracing.bytecode import NO_TYPES, examine
from gamecert.tracing.integers import NO_TEXT, Int
from gamecert.tracing.library import LIBRARY
from gamecert.tracing.paths import explore, run
from gamecert.tracing.sets import Set
from gamecert.tracing.steps import Untraceable
from gamecert.tracing.tables import OuterDict, OuterList, OuterSet, Tuple, chosen, outer_set
from gamecert.tracing.text import label

IS_COPY = "<traced>"  # A key in the globals of each copied function.
_CONSTANTS = {int, bool, float, str, bytes, range, type(None), type(...), GenericAlias, itemgetter}
_OF_NAMED_TUPLES = set(vars(namedtuple("Empty", "")))
_ADVICE = {
    **dict.fromkeys(map(id, (isinstance, issubclass, type, hasattr, getattr, callable)), NO_TYPES),
    **dict.fromkeys(map(id, (str, repr, format, ascii, hex, oct, print)), NO_TEXT),
    **dict.fromkeys(map(id, (hash, id)), "compare the values themselves, with `==`"),
}


class Helper:
    """A user's function. The ways through a call are joined, if no argument can change."""

    def __init__(self, real: FunctionType, copies: Copies) -> None:
        self._real, self._copies = real, copies
        self._copy: FunctionType | None = None

    def inline(self, *args: Any, **named: Any) -> Any:
        self._copy = self._copy or self._copies.function(self._real)
        return self._copy(*args, **named)

    def __call__(self, *args: Any, **named: Any) -> Any:
        call = partial(self.inline, *args, **named)
        if not _cannot_change((*args, *named.values())):
            return call()
        return run().follow(explore(call, chosen))

    def __get__(self, instance: Any, _: Any = None) -> Any:
        return self if instance is None else partial(self, instance)


def _cannot_change(x: Any) -> bool:
    if isinstance(x, (tuple, frozenset)):
        return all(map(_cannot_change, x))
    return type(x) in _CONSTANTS or isinstance(
        x, (Int, Set, Helper, OuterList, OuterDict, OuterSet)
    )


class _Module:
    def __init__(self, real: ModuleType, copies: Copies) -> None:
        self._real, self._copies = real, copies

    def __getattr__(self, name: str) -> Any:
        return self._copies.of(getattr(self._real, name), f"`{self._real.__name__}.{name}`")


class Copies:
    def __init__(self) -> None:
        self.made: dict[int, tuple[Any, Any]] = {}  # The original is kept, and so is its id.

    def of(self, x: Any, name: str) -> Any:
        if type(x) in _CONSTANTS:
            return x
        if id(x) in LIBRARY:
            return LIBRARY[id(x)]
        if id(x) not in self.made:
            self.made[id(x)] = x, self.copy(x, name)
        return self.made[id(x)][1]

    def copy(self, x: Any, name: str) -> Any:
        kind, of = type(x), partial(self.of, name=name)
        if kind in (tuple, list):
            return (Tuple if kind is tuple else OuterList)(map(of, x))
        if kind in (set, frozenset):
            # The order of a set is that of its hashes, which for some items differs between runs.
            order = x if all(map(_has_fixed_hash, x)) else sorted(x, key=label)
            return outer_set(map(of, order), kind is set)
        if kind is dict:
            return OuterDict((of(key), of(value)) for key, value in x.items())
        if callable(x) and hasattr(x, "cache_info"):
            raise Untraceable(f"{name} has a cache: drop it, as a board calls nothing in a search")
        if kind is FunctionType:
            return Helper(x, self)
        if kind is partial:
            return partial(of(x.func), *of(x.args), **of(x.keywords))
        if kind is Sum:
            return Sum(*of(x.unsorted))
        if kind is ModuleType:
            return _Module(x, self)
        if _is_named_tuple(kind):
            return tuple.__new__(of(kind), map(of, x))
        if _is_named_tuple(x):
            return self.named_tuple(x)
        advice = _ADVICE.get(id(x)) or (
            "a board can reach only ints, strings, tuples, lists, sets, dicts and Python "
            "functions, so compute what it needs beforehand, into a table of these"
        )
        what = "" if callable(x) else f", which holds a {kind.__name__},"
        raise Untraceable(f"{name}{what} cannot be used here: {advice}")

    def named_tuple(self, real: type) -> type:
        own: dict[str, Any] = {"__slots__": ()}
        fields = real._fields  # type: ignore[attr-defined]
        for base in reversed(real.__mro__[: real.__mro__.index(tuple)]):
            standard = {*_OF_NAMED_TUPLES, *fields} if "_fields" in vars(base) else set()
            for key, value in vars(base).items():
                name = f"`{real.__name__}.{key}`"
                if key in standard or key.startswith("__annotat"):
                    continue
                if not key.startswith("__"):
                    is_property = isinstance(value, property)
                    copy = self.of(value.fget if is_property else value, name)
                    own[key] = property(copy) if is_property else copy
                elif callable(value) or isinstance(value, staticmethod):
                    raise Untraceable(f"{name} changes what a tuple does: make it a plain function")
        return type(real.__name__, (real, Tuple), own)

    def function(self, real: FunctionType) -> FunctionType:
        code = real.__code__
        lines = examine(code, code.co_freevars)
        cells = dict(zip(code.co_freevars, real.__closure__ or ()))
        space: dict[str, Any] = {"__builtins__": {}, IS_COPY: True}
        closure = {name: CellType() for name in cells}
        for (name, is_cell), line in lines.items():
            try:
                if is_cell:
                    closure[name].cell_contents = self.of(cells[name].cell_contents, f"`{name}`")
                else:
                    scope = real.__globals__ if name in real.__globals__ else vars(builtins)
                    space[name] = self.of(scope[name], f"`{name}`")
            except (KeyError, ValueError):
                raise Untraceable(f"`{name}` is not defined", (code.co_filename, line)) from None
            except Untraceable as error:
                raise Untraceable(str(error), (code.co_filename, line)) from None
        defaults = tuple(self.of(real.__defaults__ or (), "a default value"))
        copy = FunctionType(
            self.code(code), space, real.__name__, defaults, (*closure.values(),) or None
        )
        copy.__kwdefaults__ = dict(self.of(real.__kwdefaults__ or {}, "a default value"))
        return copy

    def code(self, real: CodeType) -> CodeType:
        """In `x in {1, 2}` the set is a constant of the code."""

        def copy(x: Any) -> Any:
            if isinstance(x, frozenset):
                return self.of(x, "a set")
            return self.code(x) if isinstance(x, CodeType) else x

        return real.replace(co_consts=tuple(map(copy, real.co_consts)))


def _is_named_tuple(kind: Any) -> bool:
    return isinstance(kind, type) and issubclass(kind, tuple) and hasattr(kind, "_fields")


def _has_fixed_hash(x: Any) -> bool:
    if isinstance(x, (tuple, frozenset)):
        return all(map(_has_fixed_hash, x))
    return isinstance(x, (int, float))
