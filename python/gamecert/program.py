"""Finds and starts the `gamecert` program, for questions that are asked outside a run."""

from __future__ import annotations

import os
import subprocess
from importlib.metadata import distributions
from pathlib import Path

from gamecert.errors import Error


def start() -> subprocess.Popen[bytes]:
    """`gamecert answer` verifies a proof before it answers."""
    name = os.environ.get("GAMECERT_PROGRAM") or _installed_with_package() or "gamecert"
    try:
        return subprocess.Popen([name, "answer"], stdin=subprocess.PIPE, stdout=subprocess.PIPE)
    except OSError as error:
        hint = "put it on the PATH, or name it in GAMECERT_PROGRAM"
        raise Error(f"cannot run the program {name} ({error.strerror}): {hint}") from None


def _installed_with_package() -> str | None:
    """A notebook's PATH often lacks its own environment, but pip records where it put each file."""
    site = str(Path(__file__).parents[1])
    for distribution in distributions(name="gamecert", path=[site]):
        for file in distribution.files or ():
            if file.name in ("gamecert", "gamecert.exe"):
                return str(file.locate())
    return None
