"""How a position is laid out in the fields of a board (format-boards §5)."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from operator import itemgetter
from typing import Any, NamedTuple

from gamecert.errors import Error
from gamecert.positions import text_of
from gamecert.tracing.integers import Int, is_integer
from gamecert.tracing.isolation import Copies
from gamecert.tracing.sets import WIDTH, Items, Set
from gamecert.tracing.steps import Untraceable, in_word, step
from gamecert.tracing.tables import Tuple

# int, bool or frozenset; or for a tuple its class, followed by the shapes of its members.
Shape = Any


class Layout(NamedTuple):
    """All that a trace takes from the starts."""

    shape: Shape
    items: frozenset[Any]


def layout(parts: Sequence[Any]) -> Layout:
    """It goes through the parts column by column, since there may be millions."""
    items: set[Any] = set()

    def shape_of(column: Sequence[Any]) -> Shape:
        first, kinds = type(column[0]), set(map(type, column))
        if kinds <= {int, bool}:
            return first
        if kinds == {frozenset}:
            items.update(*column)
            return first
        is_alike = len(kinds) == 1 or (first is tuple and all(issubclass(k, tuple) for k in kinds))
        if issubclass(first, tuple) and is_alike and len(set(map(len, column))) == 1:
            return (first, *map(shape_of, _members(column)))
        for x in column:
            if type(x) not in (int, bool, frozenset) and not isinstance(x, tuple):
                raise Error(
                    f"a board's position cannot hold the {type(x).__name__} {x!r:.60}: "
                    "build it from ints, bools, frozensets and tuples"
                )
        raise Error(f"the starts of a board must all have one shape, such as {column[0]!r:.60}")

    return Layout(shape_of(parts or [0]), frozenset(items))


def _members(column: Sequence[Any]) -> Iterator[list[Any]]:
    return (list(map(itemgetter(i), column)) for i in range(len(column[0])))


def columns(shape: Shape, items: Items, parts: Sequence[Any]) -> list[Sequence[int]]:
    """For each field, its values in these real parts."""
    if shape is frozenset:
        bit = {item: 1 << i for i, item in enumerate(items.order)}.__getitem__
        masks = [sum(map(bit, members)) for members in parts]
        shifts = range(0, WIDTH * len(items.words), WIDTH)
        return [[(mask >> shift) % 2**WIDTH for mask in masks] for shift in shifts]
    if shape in (int, bool):
        return [parts]
    return [c for pair in zip(shape[1:], _members(parts)) for c in columns(pair[0], items, pair[1])]


def shape_text(shape: Shape, items: Items) -> str:
    if shape is frozenset:
        return f'{{"set":{text_of(tuple(map(tuple, items.words)))}}}'
    if shape in (int, bool):
        return f'"{shape.__name__}"'
    return f"[{','.join(shape_text(member, items) for member in shape[1:])}]"


def unknown(shape: Shape, items: Items, copies: Copies, numbers: Iterator[int]) -> Any:
    """The position that stands for every position, with its fields numbered by `numbers`."""
    if shape is frozenset:
        return Set(items, (unknown(int, items, copies, numbers) for _ in items.words))
    if shape in (int, bool):
        return Int(step("field", table=(next(numbers),)))  # type: ignore[arg-type]
    kind = Tuple if shape[0] is tuple else copies.of(shape[0], f"`{shape[0].__name__}`")
    return tuple.__new__(kind, [unknown(member, items, copies, numbers) for member in shape[1:]])


def fields_of(part: Any, like: Any) -> list[Any]:
    """The fields of a part that the traced function made from the position `like`."""
    if isinstance(like, Int) and is_integer(part):
        return [part if isinstance(part, Int) else in_word(int(part))]
    is_frozen = not part.is_mutable if isinstance(part, Set) else isinstance(part, frozenset)
    if isinstance(like, Set) and is_frozen:
        return like.items.masks(part, are_added=True)
    is_alike = isinstance(part, tuple if type(like) is Tuple else type(like))
    if isinstance(like, tuple) and is_alike and len(part) == len(like):
        return [field for pair in zip(part, like) for field in fields_of(*pair)]
    raise Untraceable(
        f"an option has {_kind(part)} where the start has {_kind(like)}: give every position the "
        "shape of the start, and return None for a move that is not legal"
    )


def _kind(x: Any) -> str:
    if isinstance(x, Set):
        return "a set" if x.is_mutable else "a frozenset"
    if isinstance(x, tuple):
        return f"a {'tuple' if type(x) is Tuple else type(x).__name__} of {len(x)}"
    return "an integer" if is_integer(x) else f"a {type(x).__name__.removeprefix('Outer').lower()}"
