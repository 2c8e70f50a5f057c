"""Compares variables and containers with what they held before.

Members are compared by identity, since 1, 1.0 and True are equal and yet may be other rules.
"""

from __future__ import annotations

import ctypes
import sys
from collections.abc import Collection
from itertools import chain
from operator import is_
from typing import Any, Callable
from weakref import WeakValueDictionary

from gamecert.anatomy import is_plain

# From this length a container's copy is shared by all who watch it.
LONG = 256


class Watch:
    """Each thing is watched under the name of the variable that leads to it."""

    def __init__(self) -> None:
        self.readers: list[Callable[[], Any]] = []
        self.values: list[Any] = []
        self.reader_names: list[str] = []
        self.views: list[Collection[Any]] = []
        self.sizes: list[int] = []
        self.members: list[Any] = []
        self.view_names: list[str] = []
        self.tests: list[tuple[str, Callable[[], bool]]] = []

    def __len__(self) -> int:
        return len(self.readers) + len(self.views) + len(self.tests)

    def variable(self, name: str, read: Callable[[], Any]) -> Any:
        self.reader_names.append(name)
        self.readers.append(read)
        self.values.append(read())
        return self.values[-1]

    def container(self, name: str, view: Collection[Any]) -> None:
        self.view_names.append(name)
        self.views.append(view)
        self.sizes.append(len(view))
        self.members += view

    def changed(self) -> str | None:
        """The name of something that has changed."""
        for read, value in zip(self.readers, self.values):
            if read() is not value:
                return self.reader_names[self.readers.index(read)]
        if self.views and not self.views_hold():
            old = iter(self.members)
            for name, view, size in zip(self.view_names, self.views, self.sizes):
                if len(view) != size or not all(map(is_, view, old)):
                    return name
        for name, holds in self.tests:
            if not holds():
                return name
        return None

    def views_hold(self) -> bool:
        members = chain.from_iterable(self.views)
        return [*map(len, self.views)] == self.sizes and all(map(is_, members, self.members))


class Table:
    """A long container of plain members, which a file that makes a function for each term would
    otherwise have copied and searched for each."""

    known: WeakValueDictionary[tuple[int, type], Table] = WeakValueDictionary()

    def __init__(self, view: Collection[Any]) -> None:
        self.view = view
        self.members = list(view)
        self.is_constant = isinstance(view, (tuple, frozenset))
        self.addresses = None if self.is_constant else bytes(_addresses(self.members))

    @classmethod
    def of(cls, owner: Any, view: Collection[Any]) -> Table | None:
        """`view` is the container `owner`, or its keys or values."""
        table = cls.known.get((id(owner), type(view)))
        if table is None or not table.holds():
            table = cls(view) if is_plain(view) else None
        if table is not None:
            cls.known[id(owner), type(view)] = table
        return table

    def holds(self) -> bool:
        if self.addresses is None:
            return True
        now = self.view if type(self.view) is list else list(self.view)
        return len(now) == len(self.members) and self.addresses.startswith(_addresses(now))


def _addresses(members: list[Any]) -> Any:
    """The members' identities as bytes, valid while the list is left alone."""
    if sys.implementation.name != "cpython":
        return repr([*map(id, members)]).encode()
    # A list ends with a pointer to them and its capacity. A loop would take 30 times as long.
    word = ctypes.sizeof(ctypes.c_void_p)
    first = ctypes.c_void_p.from_address(id(members) + list.__basicsize__ - 2 * word).value
    return (ctypes.c_char * (word * len(members))).from_address(first or 0)
