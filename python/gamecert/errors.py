"""Errors, and how they are shown with the line of the rules file."""

from __future__ import annotations

import sys

# The rules file that is running, if any.
rules_path = ""
_said: set[str] = set()


class Error(Exception):
    """A game that cannot be stated, or a question that got no verified answer."""


class Undecided(Error):
    """A search reached its limit. A rules file may raise this to leave one term open."""


def describe(error: BaseException, function: object = None) -> str:
    """The error, after the last line of the rules file that it passed through."""
    code = getattr(function, "__code__", None)
    line = code.co_firstlineno if code and code.co_filename == rules_path else None
    trace = error.__traceback__
    # An error that is still on its way up has only reached its first frame's callers.
    frame = trace and trace.tb_frame.f_back
    while frame and frame.f_code.co_filename != rules_path:
        frame = frame.f_back
    line = line or frame and frame.f_lineno
    while trace:
        line = trace.tb_lineno if trace.tb_frame.f_code.co_filename == rules_path else line
        trace = trace.tb_next
    message = str(error)
    if isinstance(error, SyntaxError) and error.filename == rules_path:
        line = error.lineno
        message = error.msg
    if not isinstance(error, Error):
        message = f"{type(error).__name__}: {message}".removesuffix(": ")
    place = f"{rules_path}, line {line}" if line else rules_path
    return f"{place}: {message}".removeprefix(": ")


def note_once(topic: str, note: str) -> None:
    """Advice for the author of a rules file."""
    if rules_path and topic not in _said:
        _said.add(topic)
        print(f"note: {note}", file=sys.stderr, flush=True)
