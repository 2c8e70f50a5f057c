"""Errors, and how they are shown with the line of the rules file."""

from __future__ import annotations

# The rules file that is running, if any.
rules_path = ""


class Error(Exception):
    """A game that cannot be stated, or a question that got no verified answer."""


class Undecided(Error):
    """A search reached its limit. A rules file may raise this to leave one term open."""


def describe(error: BaseException, function: object = None) -> str:
    """The error, after the last line of the rules file that it passed through."""
    code = getattr(function, "__code__", None)
    line = code.co_firstlineno if code and code.co_filename == rules_path else None
    trace = error.__traceback__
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
