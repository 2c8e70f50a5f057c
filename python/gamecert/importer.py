"""Imports this package from the sources that the program sends, and never an installed one."""

from __future__ import annotations

import sys
from importlib.machinery import ModuleSpec
from types import ModuleType


class Importer:
    def __init__(self, sources: dict[str, bytes]) -> None:
        self.sources = sources

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        if name not in self.sources:
            return None
        is_package = any(other.startswith(name + ".") for other in self.sources)
        return ModuleSpec(name, self, is_package=is_package)  # type: ignore[arg-type]

    def create_module(self, _: ModuleSpec) -> None:
        """Python makes the usual one."""

    def exec_module(self, module: ModuleType) -> None:
        name = module.__name__
        exec(compile(self.sources[name], name, "exec", dont_inherit=True), vars(module))


def install(sources: dict[str, bytes]) -> None:
    sys.meta_path.insert(0, Importer(sources))
