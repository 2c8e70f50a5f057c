"""All that some functions can reach, so that questions share work only while it is unchanged.

A walk goes from the functions through the globals that they name, their cells and defaults, and on
through containers, attributes, classes and modules. It watches every place that can be assigned to.
An object of a kind that is not known here may hide state, so it ends the walk, and the functions
then count as changed for every question. Only the libraries of `anatomy.py` are taken on trust.

A `functools.cache` grows all the time, but a new entry alters no result that was given before. So
only clearing it is a change, or altering a result that it holds.
"""

# ruff: noqa: SIM905
from __future__ import annotations

import builtins
import gc
import pickle
import sys
from array import array
from collections import OrderedDict, defaultdict, deque
from collections.abc import Collection, Iterable
from functools import cache, partial
from itertools import islice
from types import BuiltinFunctionType, FunctionType, MethodType, MethodWrapperType, ModuleType
from typing import Any
from weakref import WeakValueDictionary

from gamecert.anatomy import (
    ATOMS,
    anatomy,
    is_exported,
    is_library,
    is_native,
    is_plain,
    names_in,
)
from gamecert.watch import LONG, Table, Watch

ABSENT = object()
CACHE = type(cache(len))

# Classes that are written in C, by how their instances are compared.
CONSTANT = """code ellipsis NotImplementedType _abc_data _tuplegetter getset_descriptor ufunc Struct
    member_descriptor method_descriptor wrapper_descriptor classmethod_descriptor
    lock RLock""".split()
HOLDERS = """itemgetter attrgetter methodcaller mappingproxy dict_keys dict_values dict_items
    odict_keys odict_values odict_items""".split()
TRANSPARENT = """object int float complex str bytes SimpleNamespace partial method property slice
    staticmethod classmethod""".split()
# These entries of a class or module describe it, and no rule reads them.
DESCRIPTIONS = """__annotations__ __annotate_func__ __dataclass_fields__ __dataclass_params__
    __orig_bases__ __builtins__ __spec__ __loader__ __path__""".split()


class Opaque(Exception):
    """An object whose state cannot be compared."""


class Reach:
    def __init__(self, roots: Iterable[Any] = ()) -> None:
        self.watch = Watch()
        # The variable that leads to something opaque.
        self.opaque: str | None = None
        self.classes: set[type] = set()
        self.seen: dict[int, Any] = {}
        self.pending: list[tuple[str, Any]] = []
        self.contents: list[Any] = []
        self.cache_names: dict[Results, str] = {}
        self.cache_versions: dict[Results, int] = {}
        self.roots: list[Any] = []
        self.extend(roots)

    def extend(self, roots: Iterable[Any]) -> None:
        for root in roots:
            if id(root) not in self.seen:
                self.roots.append(root)
                self.walk(getattr(root, "__name__", type(root).__name__), [root])
        self.join_caches()

    def why_changed(self) -> str | None:
        """Why the functions may be other rules than they were, if they may."""
        if self.opaque:
            return f"`{self.opaque}` cannot be compared"
        for results, version in self.cache_versions.items():
            results.before_rules()
            if results.version != version:
                return f"`{self.cache_names[results]}` has changed"
        name = self.watch.changed()
        return name and f"`{name}` has changed"

    def before_rules(self) -> None:
        for results in self.cache_versions:
            results.before_rules()

    def after_rules(self) -> None:
        """Only the functions themselves have run since `before_rules` or `why_changed`."""
        if self.cache_versions:
            for results in self.cache_versions:
                results.after_rules()
            self.join_caches()

    def digest(self) -> int:
        """Equal in two processes if the functions reach the same, caches aside. 0 is unknown."""
        try:
            return 0 if self.opaque else hash(pickle.dumps(self.contents)) % 2**63
        except RecursionError:
            return 0

    def join_caches(self) -> None:
        """Takes in the caches that were met, and those that their results lead to."""
        met = list(self.cache_names)
        for results in met:
            if results not in self.cache_versions:
                results.before_rules()
                self.cache_versions[results] = results.version
            self.opaque = self.opaque or results.reach.opaque
            self.classes |= results.reach.classes
            met += (inner for inner in results.reach.cache_names if inner not in met)
            self.cache_names.update(results.reach.cache_names)

    def walk(self, name: str, values: Collection[Any]) -> None:
        self.follow(name, values)
        while self.pending and not self.opaque:
            name, value = self.pending.pop()
            if id(value) not in self.seen:
                self.seen[id(value)] = value
                try:
                    self.visit(name, value)
                except Opaque:
                    self.opaque = name

    def follow(self, name: str, values: Collection[Any]) -> None:
        for value in values:
            if type(value) in ATOMS:
                self.contents.append(value)
            elif value is not ABSENT:
                self.pending.append((name, value))

    def variable(self, name: str, read: Any, *arguments: Any) -> None:
        value = self.watch.variable(name, partial(read, *arguments))
        if value is not None:
            self.follow(name, [value])

    def members(self, name: str, owner: Any, view: Collection[Any]) -> None:
        table = Table.of(owner, view) if len(view) >= LONG else None
        if table is not None:
            self.contents.append(table.members)
            self.watch.tests.append((name, table.holds))
            return
        if not isinstance(view, (tuple, frozenset)):
            self.watch.container(name, view)
        self.contents.append(len(view))
        self.follow(name, view)

    def visit(self, name: str, value: Any) -> None:
        kind = type(value)
        if kind in (tuple, frozenset, list, set):
            self.members(name, value, value)
        elif kind is dict:
            self.members(name, value, value.keys())
            if value:
                self.members(name, value, value.values())
        elif is_exported(value):
            self.contents.append(value.__name__)
        elif kind is FunctionType:
            self.function(name, value)
        elif kind is CACHE:
            self.cached(name, value)
        elif issubclass(kind, ModuleType):
            if not is_library(value.__name__):
                self.namespace(f"{value.__name__}.", vars(value))
        elif issubclass(kind, type):
            self.own_class(value)
        elif kind in (BuiltinFunctionType, MethodWrapperType):
            owner = value.__self__
            if isinstance(owner, ModuleType) or owner is None and value.__module__:
                raise Opaque
            self.follow(name, [value.__name__, owner])
        elif value is not sys.stdout and value is not sys.stderr:
            self.instance(name, value)

    def function(self, name: str, function: Any) -> None:
        code = function.__code__
        self.contents.append((code.co_name, code.co_firstlineno))
        self.watch.variable(name, partial(getattr, function, "__code__"))
        for attribute in ("__defaults__", "__kwdefaults__", "__dict__"):
            self.variable(name, getattr, function, attribute)
        for free, cell in zip(code.co_freevars, function.__closure__ or ()):
            self.variable(free, _attribute, getattr, cell, "cell_contents")
        if is_library(str(function.__globals__.get("__name__"))):
            return
        paths, imports = names_in(code)
        for path in paths:
            self.path(function.__globals__, *path)
        # What is taken from these modules goes into local variables, so all of them counts.
        for module in imports:
            if not module:
                raise Opaque
            for part in {module, module.partition(".")[0]}:
                self.variable(part, sys.modules.get, part)

    def path(self, space: dict[str, Any], name: str, *attributes: str) -> None:
        """Of a module only the attribute that is taken counts."""
        value = self.watch.variable(name, partial(space.get, name, ABSENT))
        if value is ABSENT:
            if is_exported(vars(builtins).get(name)):
                return
            value = self.watch.variable(name, partial(vars(builtins).get, name, ABSENT))
        for attribute in attributes:
            # Asking for it lets a package import the module of that name, as numpy does.
            is_there = isinstance(value, ModuleType) and hasattr(value, attribute)
            if not is_there or attribute not in vars(value):
                break
            name += f".{attribute}"
            value = self.watch.variable(name, partial(vars(value).get, attribute, ABSENT))
        self.follow(name, [value])

    def namespace(self, prefix: str, space: Any) -> None:
        self.watch.container(f"{prefix}__dict__", space.keys())
        for name in [*space]:
            if name not in DESCRIPTIONS:
                self.variable(f"{prefix}{name}", space.get, name, ABSENT)

    def own_class(self, kind: type) -> None:
        if is_native(kind):
            raise Opaque
        self.classes.add(kind)
        self.contents.append(kind.__name__)
        self.namespace(f"{kind.__name__}.", vars(kind))
        self.follow(kind.__name__, [type(kind), *kind.__bases__])

    def cached(self, name: str, function: Any) -> None:
        self.follow(name, [function.__wrapped__])
        self.cache_names[Results.of(function)] = name
        self.namespace(f"{name}.", vars(function))

    def instance(self, name: str, value: Any) -> None:
        kind: Any = type(value)
        base, slots, has_dict = anatomy(kind)
        is_known = is_exported(base)
        if base.__name__ in CONSTANT or kind.__module__ == "typing" or kind is Clearing:
            return
        if base in (dict, defaultdict, OrderedDict):
            self.members(name, value, base.keys(value))
            self.members(name, value, base.values(value))
        elif base in (list, set, deque, tuple, frozenset) and kind.__iter__ is base.__iter__:
            self.members(name, value, value)
        elif is_known and base.__name__ in HOLDERS:
            self.follow(name, gc.get_referents(value))
        elif base in (bytearray, array) or is_known and base.__name__ == "ndarray":
            held = _buffer(value)
            self.contents.append(held)
            self.watch.tests.append((name, lambda: _buffer(value) == held))
        elif base is not MethodType and is_exported(kind) and _is_hashed_by_value(kind):
            # A fraction, a pattern or an expression of sympy never changes.
            self.contents.append(hash(value))
            return
        elif not is_known or base.__name__ not in TRANSPARENT:
            raise Opaque
        for slot in slots:
            self.variable(name, _attribute, slot.__get__, value, kind)
        if has_dict:
            self.variable(name, vars, value)
        if not is_exported(kind):
            self.variable(name, type, value)


def _attribute(read: Any, *arguments: Any) -> Any:
    try:
        return read(*arguments)
    except (AttributeError, ValueError):
        return ABSENT


def _is_hashed_by_value(kind: Any) -> bool:
    return kind.__hash__ is not None and kind.__hash__ is not object.__hash__


def _buffer(value: Any) -> tuple[Any, ...]:
    try:
        with memoryview(value) as view:
            if "O" in view.format:
                raise Opaque
            return view.format, view.shape, view.tobytes()
    except (TypeError, ValueError):
        raise Opaque from None


class Results:
    """The results that one cache holds. `version` rises when they may have been altered.

    While only the rules call the cache, no other code can get at its new results. So these are
    watched only once the rest of the file has been seen to call it too.
    """

    known: WeakValueDictionary[int, Results] = WeakValueDictionary()

    def __init__(self, function: Any) -> None:
        self.function = function
        self.version = 0
        self.is_public = False
        self.known[id(function)] = self
        if not isinstance(function.cache_clear, Clearing):
            function.cache_clear = Clearing(function.cache_clear)
        self.restart()

    @classmethod
    def of(cls, function: Any) -> Results:
        return cls.known.get(id(function)) or cls(function)

    def restart(self) -> None:
        self.version += 1
        self.clearings = self.function.cache_clear.count
        self.reach = Reach()
        self.noted = self.function.cache_info()
        self.watched = 0
        self.watch_up_to(self.noted.misses)

    def before_rules(self) -> None:
        now = self.function.cache_info()
        was_cleared = self.function.cache_clear.count != self.clearings
        if was_cleared or now.hits < self.noted.hits or now.misses < self.noted.misses:
            return self.restart()
        if now != self.noted:
            self.is_public = True
            watched = len(self.reach.watch)
            self.watch_up_to(self.noted.misses)
            self.version += len(self.reach.watch) > watched
            self.after_rules()
        if self.reach.watch.changed():
            self.restart()

    def after_rules(self) -> None:
        self.noted = self.function.cache_info()
        if self.is_public:
            self.watch_up_to(self.noted.misses)

    def watch_up_to(self, misses: int) -> None:
        """Watches the results of the calls up to this miss. One miss adds one entry at most."""
        if misses <= self.watched:
            return
        now = self.function.cache_info()
        held = [it for it in gc.get_referents(self.function) if it is not vars(self.function)]
        entries = next(it for it in reversed(held) if type(it) is dict)
        if now.maxsize is None:
            # A call that raised has left no entry, so this may be more than is needed.
            newer = now.currsize - self.noted.currsize if misses < now.misses else 0
            results = [*islice(reversed(entries.values()), newer, now.misses - self.watched)]
        else:
            # A bounded cache refers to its keys and results directly, in the order of their use.
            own = (id(entries), id(self.function.__wrapped__))
            results = [it for it in held if id(it) not in own and not isinstance(it, type)]
        self.watched = misses
        name = getattr(self.function, "__name__", "a cache")
        self.reach.walk(name, [] if is_plain(results) else results)


class Clearing:
    """Stands in for `cache_clear`, since a cache that is filled again shows no trace of it."""

    def __init__(self, clear: Any) -> None:
        self.clear = clear
        self.count = 0

    def __call__(self) -> None:
        self.count += 1
        self.clear()
