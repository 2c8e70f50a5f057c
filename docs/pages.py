"""Finds the Markdown pages of the repository, and parts each into its prose and its code blocks."""

from __future__ import annotations

import re
import subprocess
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parents[1]
FENCED = re.compile(r"^```(.*)\n((?s:.*?))^```$", re.MULTILINE)


class Block(NamedTuple):
    """A code block. One that opens with ```python file=my.py has the language and the file."""

    language: str
    file: str | None
    text: str


def every_page() -> list[Path]:
    listing = ["git", "ls-files", "--cached", "--others", "--exclude-standard", "*.md"]
    names = subprocess.check_output(listing, cwd=ROOT, text=True).splitlines()
    return [ROOT / name for name in names if "/templates/" not in name]


def blocks(page: Path) -> list[Block]:
    found = []
    for opening, text in FENCED.findall(page.read_text("utf-8")):
        language, _, file = opening.partition(" file=")
        found.append(Block(language, file or None, text))
    return found


def prose(page: Path) -> str:
    return FENCED.sub("", page.read_text("utf-8"))


def transcript(block: Block) -> list[tuple[str, list[str]]]:
    """The commands of a `console` block, each with the lines that are shown below it."""
    steps = [step.splitlines() for step in re.split(r"(?m)^\$ ", block.text)[1:]]
    return [(command, shown) for command, *shown in steps]
