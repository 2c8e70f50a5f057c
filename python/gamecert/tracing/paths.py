"""Runs a function once for each way through it, and joins the ways that end alike.

A run takes the choices that it is given, and then the true side of each new condition. What the
conditions so far imply is used only to skip sides that no position takes.
"""

from __future__ import annotations

from typing import Any, Callable, NamedTuple, Optional

from gamecert.tracing.steps import Interval, Operand, Step, Untraceable, as_test, interval, step

MOST_RUNS = 10_000  # For one move, with those of its helpers.
MOST_CHOICES = 1000
MOST_CASES = 512
TOO_MANY = (
    "there are too many ways through this function: let each loop run over constants, and move "
    "a condition inside a loop into a helper function or into arithmetic, as in `x * (x > 0)`"
)
UNBOUNDED = (
    f"this use of an integer of the position needs a case for each value, and {MOST_CASES} at "
    "most: bound it on the line before, as with `assert 0 <= x < 10`, or use arithmetic"
)
# Errors that depend on the position, so that the board must fail where the function does.
FAILURES = (ArithmeticError, AssertionError, LookupError, NameError, StopIteration, ValueError)

# A step that is nonzero (True) or zero (False), or one that is evaluated as it may fail (None).
Event = tuple[Step, Optional[bool]]
Choose = Callable[[Step, Any, Any], Any]


class Unlike(Exception):
    """Values of different shapes, between which no step can choose."""


class Raised:
    def __init__(self, kind: type[Exception]) -> None:
        self.kind = kind


class Way(NamedTuple):
    """The function ends with `value` exactly where `events` happen."""

    events: tuple[Event, ...]
    value: Any

    def may_fail(self) -> bool:
        return any(side is None for _, side in self.events)


class Run:
    def __init__(self, choices: list[bool], past_end: set[tuple[bool, ...]], outer: Run | None):
        self.choices = choices
        self.chosen = 0
        self.past_end = past_end  # The choices of the runs that ended in an IndexError.
        self.events: list[Event] = []
        self.known: dict[Step, Interval] = dict(outer.known) if outer else {}
        self.happened: set[Event] = set(outer.happened) if outer else set()

    def bounds(self, x: Operand, depth: int = 2) -> Interval:
        if isinstance(x, int):
            return x, x
        low, high = self.known.get(x, x.interval)
        if depth and x.operands and self.known:
            least, most = interval(x, [self.bounds(y, depth - 1) for y in x.operands])
            low, high = max(low, least), min(high, most)
        return low, max(low, high)

    def narrow(self, x: Operand, low: Any, high: Any) -> None:
        if isinstance(x, Step):
            least, most = self.bounds(x, 0)
            self.known[x] = max(low, least), min(high, most)

    def learn(self, x: Step, side: bool) -> None:
        self.happened.add((x, side))
        if not side:
            self.narrow(x, 0, 0)
        if x.op == "lt" or (x.op == "eq" and side):
            a, b = x.operands if side else x.operands[::-1]
            (a_low, a_high), (b_low, b_high) = self.bounds(a), self.bounds(b)
            gap = int(side and x.op == "lt")
            self.narrow(a, b_low if x.op == "eq" else a_low, b_high - gap)
            self.narrow(b, a_low + gap, a_high if x.op == "eq" else b_high)

    def evaluate(self, x: Operand) -> Operand:
        """Keeps a step that may fail, even if its value is never used."""
        if isinstance(x, Step) and x.may_fail and (x, None) not in self.happened:
            self.happened.add((x, None))
            self.events.append((x, None))
        return x

    def decide(self, condition: Operand) -> bool:
        x, wanted = as_test(condition)
        low, high = self.bounds(x)
        if isinstance(x, int) or low == high == 0 or not low <= 0 <= high:
            return bool(low or high) == wanted
        if (x, True) in self.happened:
            return wanted
        if self.chosen == MOST_CHOICES or _started > MOST_RUNS:
            raise Untraceable(TOO_MANY)
        if self.chosen == len(self.choices):
            self.choices.append(True)
        self.chosen += 1
        side = self.choices[self.chosen - 1] == wanted
        self.events.append((x, side))
        self.learn(x, side)
        return side == wanted

    def value(self, x: Step, is_index: bool = False) -> int:
        """Splits into a case for each value of x."""
        low, high = self.bounds(x, 7)
        if high - low >= MOST_CASES:
            if not is_index:
                raise Untraceable(UNBOUNDED)
            low = high = self.index(x)
        while low < high:
            middle = (low + high + 1) // 2
            low, high = (low, middle - 1) if self.decide(step("lt", x, middle)) else (middle, high)
        self.narrow(x, low, low)
        return int(low)

    def index(self, x: Step) -> int:
        """The cases of an index without bounds: outwards from 0, until one is past the end."""
        is_negative = self.decide(step("lt", x, 0))
        for case in range(-1, -MOST_CASES, -1) if is_negative else range(MOST_CASES):
            before = self.chosen
            if self.decide(step("lt", case - 1, x) if is_negative else step("lt", x, case + 1)):
                return case
            if self.chosen > before and (*self.choices[:before], True) in self.past_end:
                raise IndexError
        raise Untraceable(UNBOUNDED)

    def follow(self, ways: list[Way]) -> Any:
        """Goes on as if the function with these ways had been called in this run."""
        for way in ways:
            for x, side in way.events:
                if side is None:
                    self.evaluate(x)
                elif way is ways[-1]:
                    self.learn(x, side)
                elif self.decide(x) != side:
                    break
            else:
                break
        if isinstance(way.value, Raised):
            raise way.value.kind
        return way.value


# The runs under way: that of the traced function, and those of the helpers that it is in.
_runs: list[Run] = []
_started = 0


def run() -> Run:
    return _runs[-1]


def explore(function: Callable[[], Any], choose: Choose) -> list[Way]:
    """The ways through a function, which exclude each other. `choose` joins two values."""
    global _started
    outer = _runs[-1] if _runs else None
    _started = _started if outer else 0
    choices: list[bool] = []
    past_end: set[tuple[bool, ...]] = set()
    waiting: list[list[Way]] = []  # The ways of the first side, for each choice now at its second.
    while True:
        _started += len(choices) > 0
        _runs.append(now := Run(choices, past_end, outer))
        try:
            ways = [Way((), function())]
        except FAILURES as error:
            ways = [Way((), Raised(type(error)))]
            if isinstance(error, IndexError):
                past_end.add(tuple(choices))
        finally:
            _runs.pop()
        for x, side in reversed(now.events):
            if side is None:
                ways = _after((x, None), ways)
            elif choices.pop():
                choices.append(False)
                waiting.append(ways)
                break
            else:
                yes, no = (ways, waiting.pop()) if side else (waiting.pop(), ways)
                ways = _joined(x, yes, no, choose) if outer else _checked(x, yes, no, choose)
        else:
            return ways


def _after(event: Event, ways: list[Way]) -> list[Way]:
    return [Way((event, *way.events), way.value) for way in ways]


def _failing_if(x: Operand) -> Event:
    failing = step("get", x, table=(0,))
    assert isinstance(failing, Step)
    return failing, None


def _checked(x: Step, yes: list[Way], no: list[Way], choose: Choose) -> list[Way]:
    """A side that only fails costs a step, which is less than a rule of its own."""
    for side, other, condition in ((yes, no, x), (no, yes, step("eq", x, 0))):
        if all(isinstance(way.value, Raised) for way in side):
            both_fail = all(isinstance(way.value, Raised) for way in other)
            return [Way((), side[0].value)] if both_fail else _after(_failing_if(condition), other)
    return _joined(x, yes, no, choose)


def _joined(x: Step, yes: list[Way], no: list[Way], choose: Choose) -> list[Way]:
    """A joined way evaluates the steps of both sides, so none of them may fail."""
    ways = []
    partners = [way for way in no if not way.may_fail()]
    for way in yes:
        for i, other in enumerate(() if way.may_fail() else partners):
            try:
                value = choose(x, way.value, other.value)
            except Unlike:
                continue
            shared = tuple(event for event in way.events if event in other.events)
            either = step("select", x, _holds(way, shared), _holds(other, shared))
            test, wanted = as_test(either)
            ways.append(Way((*shared, (test, wanted)) if isinstance(test, Step) else shared, value))
            del partners[i]
            break
        else:
            ways += _after((x, True), [way])
    return ways + _after((x, False), partners + [way for way in no if way.may_fail()])


def _holds(way: Way, given: tuple[Event, ...]) -> Operand:
    """Nonzero where the way's other events happen."""
    rest: Operand = 1
    for x, side in reversed(way.events):
        if (x, side) not in given:
            rest = x if side and rest == 1 else step("select", x, *(rest, 0)[:: 1 if side else -1])
    return rest
