"""The positions of a game whose options come from a function."""

from __future__ import annotations

import io
import json
import pickle
import time
from array import array
from collections import defaultdict
from itertools import count, islice
from operator import index
from typing import Any

from gamecert.errors import Error, describe
from gamecert.positions import Sum, parts_of, rebuilt, text_of
from gamecert.variables import Variables


class Graph:
    """Numbers the positions of one game, and lists their options for the program."""

    def __init__(self, number: int, functions: tuple[Any, ...]) -> None:
        self.number = str(number)
        self.functions = functions
        self.moves, *self.judges = functions
        self.variables = Variables(functions)
        self.example: Any = None
        self.named: dict[int, type] | None = None
        self.ids: dict[Any, int] = defaultdict(count().__next__)
        self.positions: list[Any] = []
        self.is_listed = bytearray()
        self.passed_over = array("q")
        self.sent = 0
        self.sends_text = False

    def read(self, text: str) -> Any:
        """A start that a certificate names."""
        if self.named is None:
            values = getattr(self.moves, "__globals__", {}).values()
            types = (value for value in values if isinstance(value, type))
            own = (kind for kind in types if not kind.__module__.startswith("gamecert."))
            self.named = {len(kind._fields): kind for kind in own if hasattr(kind, "_fields")}
        return rebuilt(json.loads(text), self.example, self.named)

    def catch_up(self) -> None:
        """Adds the positions that `ids` has numbered since the last call."""
        new = len(self.ids) - len(self.positions)
        if new:
            self.positions += [*islice(reversed(self.ids), new)][::-1]
            self.is_listed += bytes(new)

    def row(self, number: int) -> list[int]:
        """The position's number, its judge's word, a count, and that many numbers: an option's,
        or -1 - n before the n parts of a Sum."""
        self.is_listed[number] = 1
        at = self.positions[number]
        number_of = self.ids.__getitem__
        found = list(self.moves(at))
        try:
            if Sum in map(type, found):
                numbers = []
                for parts in map(parts_of, found):
                    numbers.append(-1 - len(parts))
                    numbers += map(number_of, parts)
            else:
                numbers = [*map(number_of, found)]
        except TypeError as error:
            hint = "write a tuple for a list, and a frozenset for a set"
            raise Error(f"an option cannot be hashed ({error}): {hint}") from None
        return [number, self.judge(at, found) if self.judges else 0, len(numbers), *numbers]

    def judge(self, at: Any, found: list[Any]) -> int:
        maximises, result, *is_goal = self.judges
        if found:
            return 1 if maximises(at) else 0
        value = bool(result(at)) if is_goal else result(at)
        if not hasattr(value, "__index__") or not -(2**63) <= value < 2**63:
            raise Error(f"the result {value!r:.60} is not an integer of 64 bits")
        return index(value)

    def rows(self, wanted: int, nanoseconds: int) -> list[int]:
        """The row of `wanted`, and for some time those that may be wanted next: its descendants,
        nearest first, then the newest positions that were passed over."""
        cursor = len(self.positions)
        rows = self.row(wanted)
        clock = time.perf_counter_ns
        deadline = clock() + nanoseconds
        while nanoseconds and clock() < deadline:
            if cursor == len(self.positions):
                self.catch_up()
            if cursor < len(self.positions):
                number = cursor
                cursor += 1
            elif self.passed_over:
                number = self.passed_over.pop()
            else:
                break
            if not self.is_listed[number]:
                try:
                    rows += self.row(number)
                except (Exception, SystemExit):
                    # It is raised again if this position is ever wanted.
                    continue
        self.passed_over.extend(range(cursor, len(self.ids)))
        return rows

    def unsent(self) -> bytes:
        """The positions that the program has not seen. Pickling them is several times faster than
        spelling them, and the program asks for text if it cannot spell a pickle."""
        self.catch_up()
        new = self.positions[self.sent :]
        self.sent = len(self.positions)
        if new and not self.sends_text:
            pickled = io.BytesIO()
            pickler = pickle.Pickler(pickled, 4)
            pickler.fast = True
            try:
                pickler.dump(new)
                return pickled.getvalue()
            except Exception:
                self.sends_text = True
        return "".join(self.text_or_fault(at) + "\n" for at in new).encode()

    def text_or_fault(self, at: Any) -> str:
        try:
            return text_of(at)
        except (Error, RecursionError) as error:
            return "!" + " ".join(describe(error, self.moves).split())
