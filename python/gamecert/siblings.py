"""The modules that come from beside the rules file, which are part of its definition."""

from __future__ import annotations

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

# The folder of the rules file that is running, if any.
folder = ""


def path_of(name: str) -> str | None:
    """The file of a module that was imported from the folder, as a path below it."""
    file = getattr(sys.modules.get(name), "__dict__", {}).get("__file__")
    if not folder or not isinstance(file, str):
        return None
    below = file.removeprefix(os.path.join(folder, ""))
    # A virtual environment may lie in the folder too, but its modules are not named for it.
    top = below.partition(os.sep)[0].partition(".")[0]
    return below if below != file and top == name.partition(".")[0] else None


@contextmanager
def hidden() -> Iterator[None]:
    """Keeps a sibling such as `random.py` out of this package's own imports."""
    path = sys.path
    sys.path = [entry for entry in path if not folder or entry != folder]
    try:
        yield
    finally:
        sys.path = path
