"""Prints commands.md from the help of the programs on the PATH.

python3 docs/commands.py > docs/commands.md
"""

from __future__ import annotations

import re
import subprocess
from functools import cache
from typing import NamedTuple

INTRODUCTION = """\
# Commands

This page is generated from the programs' help, where `--help` also gives examples. An argument that
several commands describe alike is explained where it first appears.
"""


class Help(NamedTuple):
    """`arguments` maps a spelling, such as `--out <DIR>`, to what the help says of it."""

    about: str
    arguments: dict[str, str]
    subcommands: list[str]
    exit_codes: str

    def flags(self) -> set[str]:
        return {"--help", "--version", *re.findall(r"--[\w-]+", " ".join(self.arguments))}


def entries(text: str, heading: str) -> dict[str, str]:
    """The entries of the sections with this heading. An entry's text may start on the next line."""
    found = {}
    for section in re.findall(rf"(?m)^(?:{heading}):\n((?:  .*\n)+)", text):
        for entry in re.sub(r"\n {8,}", "  ", section).splitlines():
            name, _, said = entry.strip().partition("  ")
            found[name] = " ".join(said.split())
    return found


@cache
def help_of(command: str) -> Help:
    text = subprocess.check_output([*command.split(), "-h"], encoding="utf-8")
    arguments = entries(text, r"(?!Commands|Example|Exit)[A-Z][\w ]*")
    exit_codes = (f"- {code}: {said}\n" for code, said in entries(text, "Exit codes").items())
    return Help(
        text.splitlines()[0].rstrip("."),
        {name: said for name, said in arguments.items() if not name.startswith(("-h,", "-V,"))},
        [name for name in entries(text, "Commands") if name != "help"],
        "".join(exit_codes),
    )


def every_command(programs: tuple[str, ...] = ("gamecert", "gamecert-check")) -> list[str]:
    found = []
    for name in programs:
        below = tuple(f"{name} {subcommand}" for subcommand in help_of(name).subcommands)
        found += [name, *every_command(below)]
    return found


def section(command: str, explained: set[tuple[str, str]]) -> str:
    about, arguments, _, exit_codes = help_of(command)
    lines, others = "", []
    for name, said in arguments.items():
        if not said or (name, said) in explained:
            others.append(f"`{name.split()[0]}`")
        else:
            lines += f"- `{name}`: {said}\n"
        explained.add((name, said))
    text = f"## `{command}`\n\n{about}."
    text += f" It takes {', '.join(others)}{' and these:' if lines else '.'}" if others else ""
    text += f"\n\n{lines}" if lines else "\n"
    # The other commands' codes are cases of these, and the manual explains those of the checker.
    return text + (f"\nThe exit codes are:\n\n{exit_codes}" if command == "gamecert" else "")


def page() -> str:
    explained: set[tuple[str, str]] = set()
    return "\n".join([INTRODUCTION, *(section(name, explained) for name in every_command())])


if __name__ == "__main__":
    print(page(), end="")
