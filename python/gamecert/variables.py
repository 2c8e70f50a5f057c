"""Notices that a function has become other rules, since a variable of its has changed."""

from __future__ import annotations

from collections.abc import Iterable
from operator import is_
from types import CodeType, FunctionType
from typing import Any


class Variables:
    """The variables that some functions read. Once they are changed, the rules are other rules."""

    def __init__(self, functions: Iterable[object]) -> None:
        self.names: list[tuple[dict[str, Any], str]] = []
        self.cells: list[Any] = []
        found: list[Any] = [getattr(function, "__func__", function) for function in functions]
        files = [f.__globals__ for f in found if isinstance(f, FunctionType)]
        seen = set()
        for f in found:
            is_own = isinstance(f, FunctionType) and any(f.__globals__ is file for file in files)
            if is_own and f not in seen:
                seen.add(f)
                names = sorted(f.__globals__.keys() & self.named_in(f.__code__))
                self.names += [(f.__globals__, name) for name in names]
                self.cells += f.__closure__ or ()
                found += self.values()
        self.note()

    def named_in(self, code: CodeType) -> set[str]:
        inner = (self.named_in(c) for c in code.co_consts if isinstance(c, CodeType))
        return set(code.co_names).union(*inner)

    def values(self) -> list[Any]:
        values = [space.get(name) for space, name in self.names]
        for cell in self.cells:
            try:
                values.append(cell.cell_contents)
            except ValueError:
                values.append(None)
        return values

    @staticmethod
    def contents(values: list[Any]) -> list[Any]:
        # Copying a long table for each question would cost more than the question.
        containers = (value for value in values if type(value) in (list, set, dict))
        return [value.copy() if len(value) <= 100 else len(value) for value in containers]

    def note(self) -> None:
        if self.names or self.cells:
            self.bound = self.values()
            self.held = self.contents(self.bound)

    def have_changed(self) -> bool:
        if not self.names and not self.cells:
            return False
        values = self.values()
        return not all(map(is_, values, self.bound)) or self.contents(values) != self.held
