"""An integer or bool of the position, as the traced function sees it."""

from __future__ import annotations

import operator
from typing import Any, Callable, NoReturn

from gamecert.tracing.paths import run
from gamecert.tracing.steps import Operand, Step, Untraceable, step

NO_TEXT = "a board has no text: compute with the integers themselves"


def operand(x: Any) -> Operand:
    return x.step if isinstance(x, Int) else int(x)


def integer(x: Operand) -> Any:
    return Int(x) if isinstance(x, Step) else x


def computed(op: str, *values: Any) -> Any:
    return integer(run().evaluate(step(op, *map(operand, values))))


def is_integer(x: Any) -> bool:
    return isinstance(x, (int, Int))


def _method(real: Callable[[Any, Any], Any], traced: Any = None, flip: bool = False) -> Any:
    """An operator, as `traced` on two integers, and otherwise as Python's own on each case."""

    def method(self: Int, other: Any) -> Any:
        function, this = traced, self
        if not traced or not is_integer(other):
            if not isinstance(other, (int, Int, float)):
                return NotImplemented
            function, this = real, run().value(self.step)  # type: ignore[assignment]
        pair = (other, this) if flip else (this, other)
        return computed(function, *pair) if isinstance(function, str) else function(*pair)

    return method


def _both(real: Callable[[Any, Any], Any], traced: Any = None) -> tuple[Any, Any]:
    return _method(real, traced), _method(real, traced, flip=True)


def _at_most(a: Any, b: Any) -> Any:
    if isinstance(a, int):
        return computed("lt", a - 1, b)
    return computed("lt", a, b + 1) if isinstance(b, int) else computed("lt", b, a) == 0


def _power(base: Any, exponent: Any) -> Any:
    if isinstance(exponent, int) and 0 <= exponent < 64:
        return base * _power(base, exponent - 1) if exponent else 1
    if isinstance(exponent, int):
        return run().value(base.step) ** exponent
    if isinstance(base, int) and base == 2:
        return 1 << exponent  # A negative exponent makes the board fail.
    return base ** run().value(exponent.step)


class Int:
    """What a board can do is a step. Any other use splits into cases on the value."""

    __slots__ = ("step",)

    def __init__(self, step: Step) -> None:
        self.step = step

    __add__, __radd__ = _both(operator.add, "add")
    __sub__, __rsub__ = _both(operator.sub, "sub")
    __mul__, __rmul__ = _both(operator.mul, "mul")
    __floordiv__, __rfloordiv__ = _both(operator.floordiv, "div")
    __mod__, __rmod__ = _both(operator.mod, "mod")
    __and__, __rand__ = _both(operator.and_, "and")
    __or__, __ror__ = _both(operator.or_, "or")
    __xor__, __rxor__ = _both(operator.xor, "xor")
    __lshift__, __rlshift__ = _both(operator.lshift, "shl")
    __rshift__, __rrshift__ = _both(operator.rshift, "shr")
    __divmod__, __rdivmod__ = _both(divmod, lambda a, b: (a // b, a % b))
    __pow__, __rpow__ = _both(operator.pow, _power)
    __truediv__, __rtruediv__ = _both(operator.truediv)
    __lt__, __gt__ = _both(operator.lt, "lt")
    __le__, __ge__ = _both(operator.le, _at_most)
    __eq__ = _method(operator.eq, "eq")
    __ne__ = _method(operator.ne, lambda a, b: (a == b) == 0)

    def __pos__(self) -> Any:
        return self

    def __neg__(self) -> Any:
        return 0 - self

    def __invert__(self) -> Any:
        return self ^ -1

    def __abs__(self) -> Any:
        return self if self.step.interval[0] >= 0 else computed("max", -self, self)

    def __bool__(self) -> bool:
        return run().decide(self.step)

    def __index__(self) -> int:
        return run().value(self.step, is_index=True)

    def __hash__(self) -> int:
        return hash(run().value(self.step))

    def __repr__(self) -> NoReturn:
        raise Untraceable(NO_TEXT)

    def bit_count(self) -> Any:
        return computed("count", abs(self))

    def bit_length(self) -> Any:
        smeared = abs(self)
        for distance in (1, 2, 4, 8, 16, 32):
            smeared |= smeared >> distance
        return computed("count", smeared)
