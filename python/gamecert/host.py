"""Runs a rules file for the gamecert program (format-rules §1)."""

from __future__ import annotations

import _thread
import gc
import os
import sys
import time
from operator import index
from types import ModuleType
from typing import Any, Callable

from gamecert import errors
from gamecert import link as links
from gamecert.errors import Error, Undecided, describe
from gamecert.games import Game
from gamecert.link import Link


def main() -> None:
    """Runs the rules file that the program sends, and then the terms that it names."""
    link = links.current = Link(os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb"))
    # What the file prints goes to standard error, and it reads nothing.
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    sys.setrecursionlimit(10_000)
    getattr(sys, "set_int_max_str_digits", int)(0)
    # Positions are many and live to the end, so looking for garbage among them is wasted.
    gc.set_threshold(200_000, 50, 50)
    _thread.start_new_thread(_follow_parent, (os.getppid(),))

    path, source = (link.reader.read(int(link.reader.readline())).decode() for _ in "12")
    errors.rules_path = path
    link.forbidden = 'while the file loads: move it under `if __name__ == "__main__":`'
    try:
        shape, function, heading = _load(path, source)
    except BaseException as error:
        return link.send(f"error\t{describe(error)}")
    link.send(f"loaded\t{shape}\t{heading}")
    try:
        while True:
            link.forbidden = "inside moves"
            _, first, last = link.serve()
            link.forbidden = ""
            for k in range(int(first), int(last) + 1):
                link.send(_term(link, shape, function, k))
    except (Error, OSError, KeyboardInterrupt):
        os._exit(1)


def _follow_parent(parent: int) -> None:
    """Ends a rules file that loops for ever, if the program is killed."""
    while os.getppid() == parent:
        time.sleep(1)
    os._exit(1)


def _load(path: str, source: str) -> tuple[str, Callable[[int], Any], str]:
    sys.argv = [path]
    sys.path.insert(0, os.path.dirname(os.path.abspath(path)))
    module = sys.modules["__rules__"] = ModuleType("__rules__")
    module.__file__ = path
    exec(compile(source, path, "exec", dont_inherit=True), vars(module))

    shapes = [name for name in ("term", "listed") if callable(getattr(module, name, None))]
    if len(shapes) != 1:
        raise Error("a rules file defines either term(n) or listed(k), and not both")
    first = getattr(module, "FIRST", None)
    if type(first) is not int or not 0 <= first < 2**63:
        raise Error("a rules file sets FIRST, the least argument, to an integer from 0 up")
    offset = getattr(module, "OFFSET", 1 if shapes == ["listed"] else first)
    if type(offset) is not int or abs(offset) >= 2**63:
        raise Error("OFFSET must be an integer")
    if shapes == ["term"] and offset != first:
        raise Error("term(n) is indexed by n, from FIRST: OFFSET is for listed(k)")
    number = getattr(module, "SEQUENCE", None) or ""
    digits = number[1:] if isinstance(number, str) and number[:1] == "A" else ""
    if number and not (len(digits) == 6 and digits.isascii() and digits.isdigit()):
        raise Error(f'SEQUENCE is {number!r:.40}: write it as "A123456", or leave it out')
    doc = "\n".join(line.strip() for line in str(module.__doc__ or "").strip().splitlines())
    return shapes[0], getattr(module, shapes[0]), f"{first}\t{offset}\t{number}\t{doc}"


def _term(link: Link, shape: str, function: Callable[[int], Any], k: int) -> str:
    link.receipts.clear()
    try:
        value = function(k)
        if isinstance(value, Game):
            raise Error(f"{shape}({k}) returned a game: ask about it, as with grundy or wins")
        if shape == "listed" and isinstance(value, str):
            raise Error(f"listed({k}) returned the string {value!r:.60}, not True or False")
        if shape == "term" and not hasattr(value, "__index__"):
            raise Error(f"term({k}) returned {value!r:.60}, not an integer")
        number = index(value) if shape == "term" else bool(value)
        return "\t".join(("term", str(number + 0), *link.receipts))
    except KeyboardInterrupt:
        raise
    except Undecided as error:
        return f"undecided\t{error}"
    except BaseException as error:
        return f"error\t{describe(error, function)}"
