"""Turns a user's `play` into a board, by running it on a position that stands for every position.

docs/boards.md is the manual, and docs/format-boards.md specifies the result.

| module     | job                                                              |
|------------|------------------------------------------------------------------|
| isolation  | copies the function, with `bytecode` and `library` as its limits |
| integers   | the values that it gets, with `sets`, `tables` and `lookup`      |
| steps      | what their operators record                                      |
| paths      | runs it once for each way through its conditions                 |
| shapes     | lays a position out in fields                                    |
| text       | writes the board                                                 |
| comparison | tries the board against the real function                        |
"""

from __future__ import annotations

import os
from _thread import allocate_lock
from collections.abc import Sequence
from itertools import count
from typing import Any, Callable

from gamecert.errors import Error
from gamecert.positions import parts_of
from gamecert.tracing import steps, tables
from gamecert.tracing.comparison import TooWide, compare
from gamecert.tracing.integers import Int, is_integer
from gamecert.tracing.isolation import IS_COPY, Copies, Helper
from gamecert.tracing.library import truth
from gamecert.tracing.paths import TOO_MANY, Raised, Way, explore
from gamecert.tracing.sets import Items
from gamecert.tracing.shapes import Layout, Shape, columns, fields_of, layout, shape_text, unknown
from gamecert.tracing.steps import WORD, Step, Untraceable, in_word
from gamecert.tracing.text import Tables, label, rules

__all__ = ["Layout", "Traced", "layout", "trace"]

MOST_FIELDS = 256
MOST_BYTES = 2**24
LONGEST_LABEL = 200

_tracing = allocate_lock()  # A trace keeps its state in the modules.


class Traced:
    def __init__(self, parameters: str, shape: Shape, items: Items) -> None:
        self.parameters, self.shape, self.items = parameters, shape, items

    def fields(self, parts: Sequence[Any]) -> list[tuple[int, ...]]:
        found = columns(self.shape, self.items, parts) if parts else []
        if not all(min(column) in WORD and max(column) in WORD for column in found):
            raise TooWide
        return list(zip(*found))

    def spell(self, parts: Sequence[Any]) -> list[str]:
        """Each part, as the start of a claim spells it."""
        try:
            fields = self.fields(parts)
        except TooWide:
            raise Error("an integer of a board's start must fit a signed 64-bit word") from None
        form = ",".join(["%d"] * len(fields[0])) if fields else ""
        return list(map(form.__mod__, fields))


def trace(
    play: Callable[[Any, Any], Any],
    moves: Sequence[Any],
    layout: Layout,
    judges: Sequence[Any] = (),
    starts: Sequence[Any] = (),
) -> Traced:
    """The board, which depends on all but `starts`. From those it is compared with the functions.

    `judges` may be `(maximises, result)`, or `(chooses, goal, bool)` for a result of 1 or 0.
    """
    with _tracing:
        try:
            traced = _Tracer(play, moves, judges).board(layout)
        finally:
            steps.made.clear()

    def flat(parts: Sequence[Any]) -> list[int]:
        return [field for fields in traced.fields(parts) for field in fields]

    def result(at: Any) -> Any:
        return bool(judges[1](at)) if judges[2:] else judges[1](at)

    real_judges = (lambda at: bool(judges[0](at)), result) if judges else ()
    compare(traced.parameters, flat, play, moves, real_judges, starts)
    return traced


class _Tracer:
    def __init__(self, play: Any, moves: Sequence[Any], judges: Sequence[Any]) -> None:
        self.play, self.moves, self.judges = play, moves, judges
        self.copies = Copies()

    def board(self, layout: Layout) -> Traced:
        items = Items(self.copies.of(item, "an item") for item in layout.items)
        while True:
            text = self.text(layout.shape, items)
            if not items.more:
                return Traced(text, layout.shape, items)
            items = Items([*items.order, *items.more])

    def text(self, shape: Shape, items: Items) -> str:
        tables.items = items
        numbers = count()
        at = unknown(shape, items, self.copies, numbers)
        fields = next(numbers)
        if not 1 <= fields <= MOST_FIELDS:
            raise Error(f"a board's position has 1 to {MOST_FIELDS} integers, and not {fields}")

        def option(made: Any) -> Any:
            if made is not None:
                return tuple(field for part in parts_of(made) for field in fields_of(part, at))

        used: Tables = {}
        lines: list[str] = []
        size = 0
        for move in self.moves:
            ways = self.ways(self.play, option, fields, at, move)
            block = [f"move {label(move):.{LONGEST_LABEL}}", *rules(ways, used)]
            lines += block
            size += sum(map(len, block)) + len(block)
            if size > MOST_BYTES:
                break
        ends = (_flag, _flag if self.judges[2:] else _score)
        for keyword, judge, end in zip(("maximises", "result"), self.judges, ends):
            lines += [keyword, *rules(self.ways(judge, end, 1, at), used)]
        head = [f"fields {fields}", f"shape {shape_text(shape, items)}"]
        head += [f"table {' '.join(map(str, table))}" for table in used]
        text = "\n".join([*head, *lines, ""])
        if len(text) > MOST_BYTES:
            raise Error("a board takes at most 16 MiB: use fewer moves, or smaller tables")
        return text

    def ways(
        self, real: Any, end: Callable[[Any], Any], gives: int, at: Any, *move: Any
    ) -> list[Way]:
        """The ways through a user's function, with what `end` makes of its results."""
        try:
            function = self.copies.of(real, "the function")
            function = function.inline if isinstance(function, Helper) else function
            move = tuple(self.copies.of(one, "a move") for one in move)
            ways = explore(lambda: end(function(at, *move)), tables.chosen)
        except Error as error:
            raise _located(str(error), error, real) from None
        except RecursionError as error:
            raise _located(TOO_MANY, error, real) from None
        except Exception as error:
            raise _located(f"{type(error).__name__}: {error}", error, real) from None
        if isinstance(ways[0].value, Raised):  # It fails on every position.
            return [Way(((Step("div", (0, 0), ()), None),), (0,) * gives)]
        return ways


def _flag(made: Any) -> tuple[Any]:
    return (truth(made),)


def _score(made: Any) -> tuple[Any]:
    if not is_integer(made):
        raise Untraceable("a result must be an integer, on every way through the function")
    return (made if isinstance(made, Int) else in_word(int(made)),)


def _located(reason: str, error: Exception, function: Any) -> Error:
    """The reason, after the last line in the function's own file that the error came through."""
    code = getattr(function, "__code__", None)
    places = [(code.co_filename, code.co_firstlineno)] if code else []
    link = error.__traceback__
    while link:
        if IS_COPY in link.tb_frame.f_globals:
            places.append((link.tb_frame.f_code.co_filename, link.tb_lineno))
        link = link.tb_next
    if isinstance(error, Untraceable) and error.place:
        places.append(error.place)
    if not places:
        return Error(f"cannot trace the board: {reason}")
    path, line = [place for place in places if place[0] == places[0][0]][-1]
    return Error(f"cannot trace line {line} of {os.path.basename(path)}: {reason}")
