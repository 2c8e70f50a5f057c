"""The positions of a game whose options come from a function."""

from __future__ import annotations

import io
import pickle
import time
from array import array
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import count, islice
from operator import index
from typing import Any

from gamecert.errors import Error, describe
from gamecert.positions import Sum, differing_types, parts_of, text_of
from gamecert.reach import Reach

# A game's first rows are kept, to see whether its functions still give them: so many, or until they
# have so many options.
KEPT_ROWS = 8
KEPT_OPTIONS = 1000


class Graph:
    """Numbers the positions of one game, and lists their options for the program."""

    def __init__(self, number: int, functions: tuple[Any, ...]) -> None:
        self.number = str(number)
        self.functions = functions
        self.moves, *self.judges = functions
        self.reach = Reach(functions)
        # How a question names these functions.
        self.heading = ""
        self.questions = 0
        # Whether something that the functions reach has been seen to change.
        self.is_restless = False
        self.ids: dict[Any, int] = defaultdict(count().__next__)
        self.positions: list[Any] = []
        self.is_listed = bytearray()
        self.passed_over = array("q")
        self.explored = 0
        self.kept_rows: list[tuple[int, list[Any], int]] = []
        self.kept_options = 0
        self.may_confuse = False
        self.sent = 0
        self.sends_text = False

    def why_other_rules(self, parts: Sequence[Any], classes: set[type]) -> str | None:
        """Why what is known of this game may not hold for a question about these parts now."""
        why = self.reach.why_changed()
        if why is None and (classes or self.reach.classes):
            for part in filter(self.ids.__contains__, parts):
                known = self.positions[self.ids[part]]
                if any(differing_types(part, known)):
                    return f"the start {part!r:.60} has other types than the equal {known!r:.60}"
        return why

    def admit(self, classes: set[type]) -> None:
        """The methods of a start's classes are part of the rules."""
        self.reach.extend(sorted(classes, key=lambda kind: kind.__qualname__))
        bases = (int, str, tuple, frozenset)
        self.may_confuse = sum(issubclass(kind, bases) for kind in self.reach.classes) > 1

    def settle(self) -> None:
        """The functions have run. They may change what they reach, as a memo does, but not what
        they return. A change that is not looked for here makes new rules at the next question."""
        self.reach.after_rules()
        is_due = self.questions & (self.questions - 1) == 0
        if not is_due and not self.is_restless:
            return
        has_changed = self.reach.why_changed()
        # A second look now and then also guards against state that no walk finds.
        if has_changed or is_due and self.questions > 1:
            for number, found, judged in self.kept_rows:
                at = self.positions[number]
                again = list(self.moves(at))
                is_same = [*map(parts_of, again)] == [*map(parts_of, found)]
                is_same = is_same or set(again) == set(found)
                if not is_same or self.judges and self.judge(at, again) != judged:
                    raise Error(
                        f"the rules at the position {at!r:.200} were others a moment ago: their "
                        "functions must not use up a generator, or depend on earlier calls"
                    )
            self.reach.after_rules()
        if has_changed and not self.reach.opaque:
            self.reach = Reach(self.reach.roots)
            self.is_restless = True

    def number_each(self, parts: Sequence[Any]) -> list[int]:
        numbers = [*map(self.ids.__getitem__, parts)]
        self.catch_up()
        if self.may_confuse:
            self.tell_apart(parts)
        return numbers

    def tell_apart(self, parts: Sequence[Any]) -> None:
        """Row(3) equals Ring(3) in Python, and so would get its options."""
        self.catch_up()
        for part in parts:
            known = self.positions[self.ids[part]]
            if any(self.reach.classes.issuperset(pair) for pair in differing_types(part, known)):
                raise Error(
                    f"{part!r:.60} and {known!r:.60} are equal in Python, and so one position: "
                    "give them a field that tells them apart"
                )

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
        if self.may_confuse:
            self.tell_apart([part for option in found for part in parts_of(option)])
        judged = self.judge(at, found) if self.judges else 0
        if len(self.kept_rows) < KEPT_ROWS and self.kept_options < KEPT_OPTIONS:
            self.kept_options += len(found)
            self.kept_rows.append((number, found, judged))
        return [number, judged, len(numbers), *numbers]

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

    def rows_if_sound(self, numbers: Iterable[int]) -> list[int]:
        """The rows that are not listed yet. An error is raised again if its position is wanted."""
        rows: list[int] = []
        for number in numbers:
            try:
                rows += () if self.is_listed[number] else self.row(number)
            except (Exception, SystemExit):
                continue
        return rows

    def explore(self, most: int) -> list[int]:
        """The rows of some more of the first `most` positions, whose order is breadth first."""
        first = self.explored
        self.explored = max(first, min(2 * first + 16, first + 4096, most, len(self.positions)))
        return self.rows_if_sound(range(first, self.explored))

    def unsent(self) -> bytes:
        """The positions that the program has not seen. Pickling many is several times faster than
        spelling them, and the program asks for text if it cannot spell a pickle."""
        self.catch_up()
        new = self.positions[self.sent :]
        self.sent = len(self.positions)
        if len(new) > 2 and not self.sends_text:
            pickled = io.BytesIO()
            pickler = pickle.Pickler(pickled, 4)
            pickler.fast = True
            try:
                pickler.dump(new)
                return pickled.getvalue()
            except Exception:
                self.sends_text = True
        return "\n".join(map(self.text_or_fault, new)).encode()

    def text_or_fault(self, at: Any) -> str:
        try:
            return text_of(at)
        except (Error, RecursionError) as error:
            return "!" + " ".join(describe(error, self.moves).split())
