"""Runs the text of a board, and compares it with the real functions on seeded lines of play."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random
from typing import Any, Callable

from gamecert.errors import Error
from gamecert.positions import parts_of
from gamecert.tracing.steps import MEANING, WORD

CALLS = 1000  # About how often `play` is called,
POSITIONS = 12  # but on at least this many positions.

Rule = list[list[str]]  # The words of each line.


class TooWide(Exception):
    """A step's value needs more than 64 bits."""


class Undefined(Exception):
    pass


class _Values(dict[str, int]):
    """The value of each operand, by its spelling."""

    def __missing__(self, word: str) -> int:
        return self.setdefault(word, int(word))


class Board:
    def __init__(self, text: str) -> None:
        self.tables: list[list[int]] = []
        self.blocks: list[list[Rule]] = []  # The moves, and then `maximises` and `result`.
        self.values = _Values()
        rule = []
        for words in map(str.split, text.splitlines()[2:]):
            if words[0] == "table":
                self.tables.append(list(map(int, words[1:])))
            elif words[0] in ("move", "maximises", "result"):
                self.blocks.append([])
            else:
                rule.append(words)
                if words[0] == "give":
                    self.blocks[-1].append(rule)
                    rule = []

    def go_to(self, fields: Sequence[int]) -> None:
        self.values.update((f"p{i}", field) for i, field in enumerate(fields))

    def run(self, block: int) -> list[int] | None:
        values = self.values
        for rule in self.blocks[block]:
            steps = 0
            for op, *operands in rule:
                if op in ("if", "unless"):
                    if (values[operands[0]] != 0) != (op == "if"):
                        break
                elif op == "give":
                    return [values[operand] for operand in operands]
                else:
                    values[f"t{steps}"] = self.step(op, *map(values.__getitem__, operands))
                    steps += 1
        return None

    def step(self, op: str, *values: int) -> int:
        if op == "get":
            if not 0 <= values[1] < len(self.tables[values[0]]):
                raise Undefined
            return self.tables[values[0]][values[1]]
        if op == "shl" and values[1] > 64:
            values = values[0], 64
        try:
            value = MEANING[op](*values)
        except (ZeroDivisionError, ValueError):
            raise Undefined from None
        if not WORD.start <= value < WORD.stop:
            raise TooWide
        return value


def compare(
    text: str,
    fields_of: Callable[[Sequence[Any]], list[int]],
    play: Callable[[Any, Any], Any],
    moves: Sequence[Any],
    judges: Sequence[Callable[[Any], int]],
    starts: Sequence[Any],
) -> None:
    """Raises what the real functions raise, or an error if the board differs from them."""
    board, random = Board(text), Random(0)

    def expect(block: int, at: Any, real: list[int] | None) -> None:
        try:
            if board.run(block) == real:
                return
        except Undefined:
            pass
        what = f"the move {moves[block]!r:.60}" if block >= 0 else "the score"
        raise Error(
            f"the traced board differs from the real function for {what} at {at!r:.200}: "
            "see that its result is an integer function of the position, which does not depend on "
            "the order in which a set is gone through"
        )

    def next_parts(at: Any) -> list[Any]:
        board.go_to(fields_of([at]))
        found: list[Any] = []
        is_over = True
        for i, move in enumerate(moves):
            option = play(at, move)
            expect(i, at, None if option is None else fields_of(parts_of(option)))
            if option is not None:
                found += parts_of(option)
                is_over = False
        if judges:
            expect(is_over - 2, at, [judges[is_over](at)])
        return found

    after: dict[Any, list[Any]] = {}
    most = max(CALLS // (len(moves) or 1), POSITIONS)
    line: Sequence[Any] = ()
    for _ in range(4 * most if starts else 0):
        at = random.choice(line or starts)
        if at not in after:
            if len(after) == most:
                break
            try:
                after[at] = next_parts(at)
            except TooWide:
                after[at] = []  # The search says so, if it gets there.
        line = after[at]
