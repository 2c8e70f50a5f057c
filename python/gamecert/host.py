"""Runs a rules file for the gamecert program (format-rules §1)."""

from __future__ import annotations

import _thread
import ctypes
import gc
import os
import sys
import time
from importlib.util import decode_source
from operator import index
from types import ModuleType
from typing import Any, Callable

from gamecert import errors, questions, siblings
from gamecert.errors import Error, Undecided, describe
from gamecert.games import Game
from gamecert.link import Link
from gamecert.questions import Session

PR_SET_PDEATHSIG = 1
SIGKILL = 9
SYNCHRONIZE = 0x00100000

IN_WORKER = """
import sys
if "__rules__" not in sys.modules:
    exec(sources["gamecert.importer"])
    install(sources)
    from gamecert.host import load_in_worker
    load_in_worker(path, source)
"""


def main(sources: dict[str, bytes]) -> None:
    """Runs the rules file, and then the terms that the program names."""
    link = Link(os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb"))
    session = questions.current = Session(link)
    # What the file prints goes to standard error, and it reads nothing.
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    sys.setrecursionlimit(10_000)
    getattr(sys, "set_int_max_str_digits", int)(0)
    if hasattr(gc, "set_threshold"):
        # Positions are many and live to the end, so looking for garbage among them is wasted.
        gc.set_threshold(200_000, 50, 50)
    _end_with_program(int(sys.argv[1]))
    name, source = (link.reader.read(int(link.reader.readline())) for _ in "12")
    path = name.decode()
    sys.argv = Arguments([path])
    sys.argv.setup = {"sources": sources, "path": path, "source": source}

    session.forbidden = 'while the file loads: move it under `if __name__ == "__main__":`'
    try:
        shape, function, heading = _described(_load(path, source))
        if session.failure:
            return link.send(f"error\t{session.failure}")
    except BaseException as error:
        return link.send(f"error\t{describe(error)}")
    link.send(f"loaded\t{shape}\t{heading}")
    link.send(f"text\t{decode_source(source)}")
    try:
        while True:
            session.forbidden = "inside moves"
            request, first, last = link.serve()
            session.forbidden = ""
            session.is_scout = request == "scout"
            for k in range(int(first), int(last) + 1):
                link.send(_term(session, shape, function, k))
    except (Error, OSError, KeyboardInterrupt):
        os._exit(1)


class Arguments(list[str]):
    """`sys.argv`, which multiprocessing pickles for each worker that it spawns. Such a worker can
    import neither this package nor the rules file, so unpickling this brings it both."""

    setup: dict[str, Any]

    def __reduce_ex__(self, _: object) -> Any:
        names = {"code": IN_WORKER, "setup": self.setup, "arguments": list(self)}
        return eval, ("exec(code, setup) or arguments", names)


def load_in_worker(path: str, source: bytes) -> None:
    questions.is_worker = True
    _load(path, source)


def _end_with_program(program: int) -> None:
    """Ends a rules file that runs on, if the program is killed."""
    if sys.platform == "linux":
        # No thread of Python's could step in during one long call of a built-in function.
        ctypes.CDLL(None).prctl(PR_SET_PDEATHSIG, SIGKILL)
    # This serves other systems, and a Python that a script has started.
    _thread.start_new_thread(_follow, (program, os.getppid()))


def _follow(program: int, parent: int) -> None:
    if sys.platform == "win32":
        # There an orphan keeps its parent's number, and the parent may be a launcher.
        import _winapi

        process = _winapi.OpenProcess(SYNCHRONIZE, False, program)
        _winapi.WaitForSingleObject(process, _winapi.INFINITE)
    else:
        while os.getppid() == parent:
            time.sleep(1)
    os._exit(1)


def _load(path: str, source: bytes) -> ModuleType:
    errors.rules_path = path
    siblings.folder = os.path.dirname(os.path.abspath(path))
    sys.path.insert(0, siblings.folder)
    module = sys.modules["__rules__"] = ModuleType("__rules__")
    module.__file__ = path
    exec(compile(source, path, "exec", dont_inherit=True), vars(module))
    return module


def _described(module: ModuleType) -> tuple[str, Callable[[int], Any], str]:
    shapes = [name for name in ("term", "listed") if callable(getattr(module, name, None))]
    if not shapes:
        raise Error("it defines no function term(n) or listed(k)")
    if len(shapes) > 1:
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


def _term(session: Session, shape: str, function: Callable[[int], Any], k: int) -> str:
    session.receipts.clear()
    session.failure = ""
    try:
        value = function(k)
        if isinstance(value, Game):
            raise Error(f"{shape}({k}) returned a game: ask about it, as with grundy or wins")
        if shape == "listed" and isinstance(value, str):
            raise Error(f"listed({k}) returned the string {value!r:.60}, not True or False")
        if shape == "term" and not hasattr(value, "__index__"):
            raise Error(f"term({k}) returned {value!r:.60}, not an integer")
        number = index(value) if shape == "term" else bool(value)
        ending = f"term\t{number + 0}\t{' '.join(session.receipts)}"
    except KeyboardInterrupt:
        raise
    except Undecided as error:
        ending = f"undecided\t{error}"
    except BaseException as error:
        return f"error\t{describe(error, function)}"
    return f"unanswered\t{session.failure}" if session.failure else ending
