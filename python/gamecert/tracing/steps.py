"""The steps of a board (format-boards §2), simplified as they are made.

Equal steps are one object. Each knows an interval that holds its value on every position, so
nothing here depends on the way through the function that is being traced.
"""

from __future__ import annotations

import operator
from math import inf
from typing import Any, Callable, Union

from gamecert.errors import Error

WORD = range(-(2**63), 2**63)
Interval = tuple[Any, Any]  # The least and the greatest value: ints, or infinite.

MEANING: dict[str, Callable[..., int]] = {
    "add": operator.add,
    "sub": operator.sub,
    "mul": operator.mul,
    "div": operator.floordiv,
    "mod": operator.mod,
    "and": operator.and_,
    "or": operator.or_,
    "xor": operator.xor,
    "shl": operator.lshift,
    "shr": operator.rshift,
    "lt": lambda a, b: int(a < b),
    "eq": lambda a, b: int(a == b),
    "min": min,
    "max": max,
    "count": lambda a: bin(a % 2**64).count("1"),
    "select": lambda c, a, b: a if c else b,
}
_ASSOCIATES = {"add", "mul", "and", "or", "xor", "min", "max"}
_COMMUTES = {*_ASSOCIATES, "eq"}
_NEUTRAL = {"add": 0, "mul": 1, "div": 1, "and": -1, "or": 0, "xor": 0, "shl": 0, "shr": 0}


class Untraceable(Error):
    """A function does something that a board cannot. `place` is its file and line, if known."""

    def __init__(self, reason: str, place: tuple[str, int] | None = None) -> None:
        super().__init__(reason)
        self.place = place


class Step:
    """A field, or an operation. `table` is that of a `get`, and the number of a field."""

    __slots__ = ("op", "operands", "table", "interval", "may_fail")

    def __init__(self, op: str, operands: tuple[Operand, ...], table: tuple[int, ...]) -> None:
        self.op, self.operands, self.table = op, operands, table
        intervals = [interval_of(operand) for operand in operands]
        self.interval = interval(self, intervals)
        low, high = intervals[-1] if operands else (0, 0)
        self.may_fail = (
            (op in ("div", "mod") and low <= 0 <= high)
            or (op in ("shl", "shr") and low < 0)
            or (op == "shl" and high > 62)
            or (op == "get" and (low < 0 or high >= len(table)))
        )


Operand = Union[int, Step]

# The steps of the trace that is under way.
made: dict[tuple[str, tuple[Operand, ...], tuple[int, ...]], Step] = {}


def in_word(number: int) -> int:
    if number not in WORD:
        raise Untraceable(
            f"a constant of {number.bit_length()} bits does not fit a signed 64-bit word: "
            "keep a large bit mask as a frozenset, or as several ints"
        )
    return number


def step(op: str, *operands: Operand, table: tuple[int, ...] = ()) -> Operand:
    """The operation's value, in as few steps as are easily seen."""
    if op in MEANING and Step not in map(type, operands):
        return MEANING[op](*operands)
    if op in _COMMUTES and isinstance(operands[0], int):
        operands = operands[::-1]
    found = made.get((op, operands, table))
    if found is None:
        simpler = _simpler(op, *operands) if len(operands) > 1 else None
        if simpler is not None:
            return simpler
        for constant in (min(table, default=0), max(table, default=0), *operands):
            if isinstance(constant, int):
                in_word(constant)
        found = made[op, operands, table] = Step(op, operands, table)
    low, high = found.interval
    return low if low == high and not found.may_fail else found


def _simpler(op: str, a: Operand, b: Operand, c: Operand = 0) -> Operand | None:
    if op == "select":
        return _simpler_choice(a, b, c)
    if a is b and op in ("and", "or", "min", "max", "xor", "sub", "lt", "eq"):
        return {"xor": 0, "sub": 0, "lt": 0, "eq": 1}.get(op, a)
    (a_low, a_high), (b_low, b_high) = interval_of(a), interval_of(b)
    if op in ("min", "max") and (a_high <= b_low or b_high <= a_low):
        return a if (a_high <= b_low) == (op == "min") else b
    if op == "lt" and isinstance(a, int) and (inner := _with_constant("add", b)):
        return step("lt", a - inner[1], inner[0])
    if not isinstance(b, int):
        return None
    if b == _NEUTRAL.get(op) or (op == "eq" and b == 1 and (a_low, a_high) == (0, 1)):
        return a
    if op == "sub":
        return step("add", a, -b)
    if op in ("div", "mod") and b > 0 and b & (b - 1) == 0:
        return step("shr", a, b.bit_length() - 1) if op == "div" else step("and", a, b - 1)
    if op in ("lt", "eq") and (inner := _with_constant("add", a)):
        return step(op, inner[0], b - inner[1])
    if op in _ASSOCIATES and (inner := _with_constant(op, a)):
        joined = MEANING[op](inner[1], b)
        return step(op, inner[0], joined) if joined in WORD else None
    return None


def _simpler_choice(condition: Operand, yes: Operand, no: Operand) -> Operand | None:
    if yes == no or isinstance(condition, int):
        return yes if condition else no
    if (yes, no) == (1, 0) and condition.interval == (0, 1):
        return condition
    test, wanted = as_test(condition)
    if test is not condition:
        return step("select", test, *((yes, no) if wanted else (no, yes)))
    return None


def _with_constant(op: str, x: Operand) -> tuple[Operand, int] | None:
    """The operands of x, if it is this operation with a constant."""
    if isinstance(x, Step) and x.op == op and isinstance(x.operands[1], int):
        return x.operands[0], x.operands[1]
    return None


def as_test(x: Operand) -> tuple[Operand, bool]:
    """A value that is cheaper to test than x, and whether it is nonzero when x is."""
    wanted = True
    while (inner := _with_constant("eq", x)) and inner[1] == 0:
        x, wanted = inner[0], not wanted
    masked = _with_constant("and", x)
    shifted = _with_constant("shr", masked[0]) if masked and masked[1] == 1 else None
    if shifted and 0 <= shifted[1] < 63:
        x = step("and", shifted[0], 1 << shifted[1])
    return x, wanted


def interval_of(x: Operand) -> Interval:
    return x.interval if isinstance(x, Step) else (x, x)


def interval(x: Step, operands: list[Interval]) -> Interval:
    """Holds the value of x, where it is defined and its operands lie in these intervals."""
    if x.op == "field":
        return -inf, inf
    if x.op == "get":
        return min(x.table), max(x.table)
    if x.op == "count":
        return 0, 64
    low, high = _interval(x.op, *operands[-2], *operands[-1])
    if x.op == "max" and (negated := made.get(("sub", (0, x.operands[1]), ()))):
        low = max(low, 0) if negated is x.operands[0] else low  # An absolute value.
    # Giving up on huge bounds keeps their arithmetic cheap.
    return (-inf if abs(low) > 2**64 else low), (inf if abs(high) > 2**64 else high)


def _interval(op: str, a_low: Any, a_high: Any, b_low: Any, b_high: Any) -> Interval:
    if op == "add":
        return a_low + b_low, a_high + b_high
    if op == "sub":
        return a_low - b_high, a_high - b_low
    if op == "mul":
        ends = [a and b and a * b for a in (a_low, a_high) for b in (b_low, b_high)]
        return min(ends), max(ends)
    if op == "lt":
        return int(a_high < b_low), int(a_low < b_high)
    if op == "eq":
        return int(a_low == a_high == b_low == b_high), int(a_low <= b_high and b_low <= a_high)
    if op in ("min", "max"):
        return MEANING[op](a_low, b_low), MEANING[op](a_high, b_high)
    if op == "select":
        return min(a_low, b_low), max(a_high, b_high)
    if op == "mod" and b_low >= 0:
        return 0, max(b_high - 1, 0)
    if op == "and" and max(a_low, b_low) >= 0:
        return 0, min(a_high if a_low >= 0 else inf, b_high if b_low >= 0 else inf)
    if min(a_low, b_low) < 0:
        return -inf, inf
    if op == "div" and a_high < inf:
        return 0, a_high // max(b_low, 1)
    if op == "shr" and a_high < inf:
        return 0, a_high >> b_low
    if op == "shl" and b_high < 64:
        return 0, a_high * 2**b_high
    if op in ("or", "xor") and max(a_high, b_high) < inf:
        return 0, 2 ** max(a_high, b_high).bit_length() - 1
    return 0, inf
