"""Has boards traced, and keeps a trace for as long as its functions are unchanged."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from operator import is_
from types import FunctionType
from typing import TYPE_CHECKING, Any, NamedTuple

from gamecert import siblings
from gamecert.anatomy import identity, is_plain
from gamecert.errors import note_once
from gamecert.games import Board
from gamecert.positions import classes_in, differing_types, parts_of, starts_of
from gamecert.reach import Reach

if TYPE_CHECKING:
    from gamecert.tracing import Traced

KEPT_TRACES = 32
# The tracer plays from so many of the starts, to compare the board with the real functions.
COMPARED_STARTS = 4


class Trace(NamedTuple):
    moves: tuple[Any, ...]
    items: frozenset[Any]
    reach: Reach
    traced: Traced


_traces: dict[Hashable, Trace] = {}


def traced(board: Board, judges: Sequence[Any], at: Any, parts: Sequence[Any]) -> Traced:
    """The board for a question about `at`, which has these parts."""
    if not _traces:
        # Most files have no board, and need not wait for this import.
        with siblings.hidden():
            __import__("gamecert.tracing")
    from gamecert import tracing

    if at is not board.start:
        parts = [*(part for start in starts_of(board.start) for part in parts_of(start)), *parts]
    layout = tracing.layout(parts)
    functions = (board.play, *judges)
    key = (layout, *map(_definition, functions))
    trace = _traces.pop(key, None)
    if trace is not None and (why := trace.reach.why_changed()):
        note_once("unshared", f"the board is traced again for a later question, as {why}")
        trace = None
    # Equal items of other types, such as 1 and True, give an equal key.
    if trace is not None and any(differing_types(trace.items, layout.items)):
        trace = None
    if trace is None or not _are_same(trace.moves, board.moves):
        starts = parts[:: len(parts) // COMPARED_STARTS + 1]
        found = tracing.trace(board.play, board.moves, layout, judges, starts)
        reach = Reach([*functions, board.moves, *classes_in(parts)])
        trace = Trace(board.moves, layout.items, reach, found)
    _traces[key] = trace
    if len(_traces) > KEPT_TRACES:
        del _traces[next(iter(_traces))]
    return trace.traced


def _definition(function: Any) -> Hashable:
    """A lambda in a loop is a new object each time, with the same code and variables."""
    if type(function) is not FunctionType or vars(function):
        return identity(function)
    held = (function.__defaults__, function.__kwdefaults__, *(function.__closure__ or ()))
    return (id(function.__code__), id(function.__globals__), *map(id, held))


def _are_same(old: tuple[Any, ...], new: tuple[Any, ...]) -> bool:
    if old is new or len(old) == len(new) and all(map(is_, old, new)):
        return True
    return is_plain(new) and is_plain(old) and old == new and not any(differing_types(old, new))
