"""Carries a start from one Python process to another that has run the same file (format-rules §5).

Text does not say which tuples are named or which ints are bools, and a pickle does. No pickle is
ever stored or read from a certificate.
"""

from __future__ import annotations

import io
import pickle
import sys
from functools import reduce
from typing import Any


class _Pickler(pickle.Pickler):
    def persistent_id(self, value: Any) -> tuple[str, str] | None:
        # Pickle itself cannot find a class that is local, or is bound to another name than its own.
        return _name(value) if isinstance(value, type) else None


class _Unpickler(pickle.Unpickler):
    classes: set[type]

    def persistent_load(self, name: tuple[str, str]) -> Any:
        found = [kind for kind in self.classes if _name(kind) == name]
        if len(found) == 1:
            return found[0]
        return reduce(getattr, name[1].split("."), sys.modules[name[0]])


def _name(kind: type) -> tuple[str, str]:
    return kind.__module__, kind.__qualname__


def copy_of(part: Any) -> str:
    pickled = io.BytesIO()
    _Pickler(pickled, 4).dump(part)
    return pickled.getvalue().hex()


def restore(copy: str, classes: set[type]) -> Any:
    unpickler = _Unpickler(io.BytesIO(bytes.fromhex(copy)))
    unpickler.classes = classes
    return unpickler.load()
