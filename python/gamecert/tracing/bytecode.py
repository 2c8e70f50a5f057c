"""Refuses the instructions that would treat a traced value differently from a real one."""

from __future__ import annotations

import dis
import re
from types import CodeType

from gamecert.tracing.integers import NO_TEXT
from gamecert.tracing.steps import Untraceable
from gamecert.tracing.tables import OUTER_STATE

NO_TYPES = "a board cannot ask for a type: a position has one shape, so keep a kind as an integer"
_CAUGHT = "a board cannot catch an exception: test for its cause with `if`"

# By the start of their names, which differ between versions of Python.
_REFUSED = {
    ("SETUP_FINALLY", "SETUP_EXCEPT", "SETUP_WITH", "PUSH_EXC_INFO"): _CAUGHT,
    ("STORE_GLOBAL", "DELETE_GLOBAL", "STORE_ATTR", "DELETE_ATTR"): OUTER_STATE,
    ("FORMAT_", "CONVERT_VALUE", "BUILD_INTERPOLATION"): NO_TEXT,
    ("MATCH_CLASS",): NO_TYPES,
    ("IMPORT_", "LOAD_BUILD_CLASS"): "move imports and classes out of the function",
}
_ATTRIBUTES = ("LOAD_ATTR", "LOAD_METHOD", "LOOKUP_METHOD")
# Python 3.14 itself asks whether `any` and the like are still built in. From 3.15 the same
# instruction also loads None, and True, False and -1, which `is` must not be given.
_COMMON = re.compile(r"\b(None|all|any|tuple|list|set|frozenset)\b")


def examine(code: CodeType, outer: tuple[str, ...]) -> dict[tuple[str, bool], int]:
    """A line for each variable that the code reads from outside, and whether it is in `outer`."""
    lines: dict[tuple[str, bool], int] = {}
    starts = dict(dis.findlinestarts(code))
    line = code.co_firstlineno
    follows_none = False
    for now in dis.get_instructions(code):
        line = starts.get(now.offset) or line
        op, name = now.opname, now.argval
        reason = next((why for ops, why in _REFUSED.items() if op.startswith(ops)), "")
        if op == "IS_OP" and (not follows_none or now.is_jump_target):
            reason = "`is` works on a board only as `is None` or `is not None`: write `==`"
        elif op in ("STORE_DEREF", "DELETE_DEREF") and name in outer:
            reason = OUTER_STATE
        elif op in _ATTRIBUTES and name.startswith(("__", "format")):
            reason = f"a board cannot use `.{name}`: use operators on integers, tuples and sets"
        elif op == "LOAD_GLOBAL" or (op == "LOAD_DEREF" and name in outer):
            lines.setdefault((name, op == "LOAD_DEREF"), line)
        if reason:
            raise Untraceable(reason, (code.co_filename, line))
        is_common = op == "LOAD_COMMON_CONSTANT" and _COMMON.search(now.argrepr) is not None
        follows_none = (op == "LOAD_CONST" and name is None) or is_common
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            shared = tuple(name for name in outer if name in inner.co_freevars)
            lines = {**examine(inner, shared), **lines}
    return lines
