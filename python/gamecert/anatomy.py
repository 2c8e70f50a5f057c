"""What Python's objects and functions are made of, for `reach.py`."""

# ruff: noqa: SIM905
from __future__ import annotations

import dis
import sys
from collections.abc import Collection, Hashable
from functools import cache, lru_cache
from itertools import chain
from types import BuiltinFunctionType, CodeType, MemberDescriptorType, MethodType, MethodWrapperType
from typing import Any, NamedTuple

from gamecert import siblings

ATOMS = frozenset({int, bool, float, complex, str, bytes, range, type(None)})

# The functions and classes of these packages depend on their arguments alone. All other code is
# looked into, whoever installed it.
LIBRARIES = frozenset(
    """abc array bisect builtins cmath collections copy dataclasses enum fractions functools heapq
    itertools json math numbers operator re reprlib statistics string struct textwrap types typing
    gamecert gmpy2 more_itertools networkx numpy scipy sympy""".split()
)
# But these read what no code names, or draw random numbers.
UNPREDICTABLE = ("eval", "exec", "globals", "input", "__import__")
RANDOM = "random"

HEAP_TYPE = 1 << 9
IMMUTABLE_TYPE = 1 << 8

_exported: dict[int, Any] = {}


def identity(function: Any) -> Hashable:
    """Equal for one function alone, while it lives. Each `rules.moves` is a new object."""
    if type(function) is MethodType:
        return id(function.__self__), id(function.__func__)
    if type(function) in (BuiltinFunctionType, MethodWrapperType):
        return id(function.__self__), function.__qualname__
    return id(function)


def is_plain(values: Collection[Any]) -> bool:
    """Whether they are atoms, or tuples and frozensets of such, which nothing can change."""
    while not (kinds := set(map(type, values)) - ATOMS) or kinds <= {tuple, frozenset}:
        if not kinds:
            return True
        nested = {id(value): value for value in values if type(value) in kinds}
        values = [*chain.from_iterable(nested.values())]
    return False


@cache
def is_library(module: str) -> bool:
    path = module.lstrip("_").split(".")
    return path[0] in LIBRARIES and RANDOM not in path and not siblings.path_of(module)


def is_exported(value: Any) -> bool:
    """Whether it is a function or class that a library offers under its own name."""
    if id(value) not in _exported and callable(value) and _is_offered(value):
        _exported[id(value)] = value
    return id(value) in _exported


def _is_offered(value: Any) -> bool:
    module = getattr(value, "__module__", None)
    if not isinstance(module, str) or not is_library(module):
        return False
    if isinstance(value, type) and is_native(value):
        return True
    found: Any = sys.modules.get(module)
    for name in str(getattr(value, "__qualname__", "")).split("."):
        found = getattr(found, name, None)
    return found is value and not (module == "builtins" and name in UNPREDICTABLE)


def is_native(kind: type) -> bool:
    """Whether the class is written in C, so that its instances may hold what no attribute shows."""
    new = vars(kind).get("__new__")
    has_own_new = isinstance(new, BuiltinFunctionType) and new.__self__ is kind
    return has_own_new or not kind.__flags__ & HEAP_TYPE or bool(kind.__flags__ & IMMUTABLE_TYPE)


class Anatomy(NamedTuple):
    """Where the instances of a class keep their state."""

    base: Any  # The class, written in C, that lays them out.
    slots: list[Any]
    has_dict: bool


@lru_cache(maxsize=256)
def anatomy(kind: type) -> Anatomy:
    bare = getattr(object, "__basicsize__", 0)
    bases = (c for c in kind.__mro__ if is_native(c) and getattr(c, "__basicsize__", 1) > bare)
    members = (member for c in kind.__mro__ for member in vars(c).values())
    slots = [member for member in members if isinstance(member, MemberDescriptorType)]
    slots = [slot for slot in slots if not slot.__name__.endswith("offset__")]
    return Anatomy(next(bases, object), slots, any("__dict__" in vars(c) for c in kind.__mro__))


class Names(NamedTuple):
    """What some code names beyond its own variables."""

    paths: list[tuple[str, ...]]  # A global, and the attributes that are taken of it at once.
    imports: list[str]


@lru_cache(maxsize=4096)
def names_in(code: CodeType) -> Names:
    paths: list[tuple[str, ...]] = []
    imports: list[str] = []
    is_in_path = False
    for step in dis.get_instructions(code):
        if step.opname in ("LOAD_GLOBAL", "LOAD_NAME", "LOAD_FROM_DICT_OR_GLOBALS"):
            paths.append((step.argval,))
            is_in_path = True
        elif is_in_path and step.opname in ("LOAD_ATTR", "LOAD_METHOD", "LOOKUP_METHOD"):
            paths[-1] += (step.argval,)
        elif step.opname != "EXTENDED_ARG":
            is_in_path = False
        if step.opname == "IMPORT_NAME":
            imports.append(step.argval)
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            paths += names_in(inner).paths
            imports += names_in(inner).imports
    return Names([*dict.fromkeys(paths)], imports)
