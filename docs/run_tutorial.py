"""Runs the tutorial with `gamecert`, `gamecert-check` and `python` from the PATH.

It fails unless every command prints what tutorial.md shows.
"""

import sys

import examples
from pages import ROOT

if __name__ == "__main__":
    try:
        commands = examples.run(ROOT / "docs/tutorial.md")
    except examples.Mismatch as mismatch:
        sys.exit(f"docs/tutorial.md: {mismatch}")
    if commands == 0:
        sys.exit("docs/tutorial.md has no commands")
    print(f"The {commands} commands of the tutorial print what it shows.")
