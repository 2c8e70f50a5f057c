"""Runs the examples of a page from top to bottom, in a temporary folder of their own.

A block with `file=NAME` is saved under that name, and a `pycon` block is a doctest. In a `console`
block each command must print what is shown, where `...` stands for any lines or for part of one. It
must also exit 0, unless `echo $?` follows and shows the code. The programs come from the PATH.
"""

from __future__ import annotations

import re
import shutil
import subprocess
import tempfile
from pathlib import Path

from pages import ROOT, Block, blocks, transcript

# The prompt of `gamecert play`. What the page shows after it is typed.
PROMPT = "Your move: "
SHIPPED = re.compile(r"(?<= )(?:certificates|sequences)/\S+")


class Mismatch(Exception):
    """An example does not do what its page shows."""


def is_shown(printed: str, shown: list[str]) -> bool:
    def pattern(line: str) -> str:
        if line == "...":
            return r"(?:.*\n)*"
        return ".*".join(map(re.escape, line.rstrip().split("..."))) + r" *\n"

    return re.fullmatch("".join(map(pattern, shown)), printed) is not None


def shell(command: str, folder: Path, typed: str = "") -> tuple[int, str]:
    # Windows finds another `bash` than that of the PATH unless it is given the whole name.
    bash = shutil.which("bash") or "bash"
    done = subprocess.run(
        [bash, "-o", "pipefail", "-c", command],
        cwd=folder,
        input=typed,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        timeout=600,
    )
    return done.returncode, done.stdout.replace("\\", "/")


def copy_shipped_files(command: str, folder: Path) -> None:
    """Copies, so that no example can change the repository."""
    for name in SHIPPED.findall(command):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        if (ROOT / name).is_dir():
            shutil.copytree(ROOT / name, folder / name, dirs_exist_ok=True)
        elif (ROOT / name).is_file():
            shutil.copy(ROOT / name, folder / name)


def run_console(block: Block, folder: Path) -> int:
    steps = transcript(block)
    for (command, shown), (following, its_output) in zip(steps, [*steps[1:], ("", [])]):
        if command == "echo $?":
            continue
        copy_shipped_files(command, folder)
        typed = "".join(f"{line[len(PROMPT) :]}\n" for line in shown if line.startswith(PROMPT))
        shown = [PROMPT if line.startswith(PROMPT) else line for line in shown]
        code, printed = shell(command, folder, typed)
        expected = int(its_output[0]) if following == "echo $?" else 0
        if code != expected or not is_shown(printed, shown):
            page = "\n".join(shown)
            raise Mismatch(f"$ {command}\nexits {code} and prints\n{printed}in place of\n{page}")
    return len(steps)


def run_pycon(block: Block, folder: Path) -> int:
    (folder / "doctest.txt").write_text(block.text, "utf-8")
    code, printed = shell("python -m doctest doctest.txt", folder)
    if code != 0:
        raise Mismatch(printed)
    return block.text.count(">>> ")


def run(page: Path) -> int:
    """Returns the number of commands that it ran."""
    commands = 0
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for block in blocks(page):
            if block.file:
                (folder / block.file).write_text(block.text, "utf-8")
            elif block.language == "console":
                commands += run_console(block, folder)
            elif block.language == "pycon":
                commands += run_pycon(block, folder)
    return commands
