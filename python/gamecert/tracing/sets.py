"""A frozenset of the position, as the traced function sees it: a bit for each possible item."""

from __future__ import annotations

import dis
import sys
from collections.abc import Iterable
from collections.abc import Set as AbstractSet
from functools import reduce
from operator import and_, or_, xor
from typing import Any, Callable, NoReturn

from gamecert.positions import text_of
from gamecert.tracing.integers import NO_TEXT, computed
from gamecert.tracing.lookup import constant, entry, is_constant, narrow_to, place_of
from gamecert.tracing.steps import Untraceable

MOST_ITEMS = 256
WIDTH = 60  # Items in a field. The checker in Coq has integers of 63 bits.
CHANGED = "a set is changed in place: make it a frozenset"


class Items:
    """The items that a set of the position may hold. Tracing starts again if it meets `more`."""

    def __init__(self, items: Iterable[Any]) -> None:
        texts = {item: text_of(item) for item in items}
        if len(texts) > MOST_ITEMS:
            raise Untraceable(f"the sets of a position hold at most {MOST_ITEMS} different items")
        self.order = sorted(texts, key=lambda item: (len(texts[item]), texts[item]))
        self.words = [self.order[i : i + WIDTH] for i in range(0, len(texts) or 1, WIDTH)]
        self.places = {
            item: (w, 1 << i) for w, word in enumerate(self.words) for i, item in enumerate(word)
        }
        self.more: set[Any] = set()

    def masks(self, members: Iterable[Any], are_added: bool = False) -> list[Any]:
        """The words of those members that are possible items."""
        if isinstance(members, Set):
            return members.words
        words: list[Any] = [0] * len(self.words)
        for member in members:
            member = constant(member, by_cases=are_added)
            if not is_constant(member):
                place = place_of(member, self.order)
                for w in range(len(words)):
                    bits = [bit * (at == w) for at, bit in self.places.values()]
                    words[w] |= entry([*bits, 0], place)
            elif member in self.places:
                w, bit = self.places[member]
                words[w] |= bit
            elif are_added:
                text_of(member)  # Refuses what a position cannot hold.
                self.more.add(member)
        return words


def _without(a: Any, b: Any) -> Any:
    return a & ~b


def _operator(method: Callable[[Set, Any], Any]) -> Any:
    return lambda self, other: method(self, other) if _is_set(other) else NotImplemented


def _reflected(function: Callable[[Any, Any], Any]) -> Any:
    """Python comes here for `real |= traced` too, and that would change `real`."""

    def method(self: Set, other: Any) -> Any:
        if not _is_set(other):
            return NotImplemented
        is_mutable = isinstance(other, set)
        if is_mutable:
            frame = sys._getframe(1)
            now = [i for i in dis.get_instructions(frame.f_code) if i.offset <= frame.f_lasti][-1]
            if now.opname.startswith("INPLACE") or now.argrepr.endswith("="):
                raise Untraceable(CHANGED)
        words = map(function, self.items.masks(other, function is not and_), self.words)
        return Set(self.items, words, is_mutable)

    return method


def _is_set(x: Any) -> bool:
    return isinstance(x, (Set, AbstractSet))


class Set:
    """`is_mutable` marks what Python would make a plain set, such as `{1} | left`."""

    def __init__(self, items: Items, words: Iterable[Any], is_mutable: bool = False) -> None:
        self.items, self.words, self.is_mutable = items, list(words), is_mutable

    def _with(self, function: Callable[[Any, Any], Any], others: Iterable[Any]) -> Set:
        words: Iterable[Any] = self.words
        for other in others:
            words = map(function, words, self.items.masks(other, function in (or_, xor)))
        return Set(self.items, words, self.is_mutable)

    def union(self, *others: Any) -> Set:
        return self._with(or_, others)

    def intersection(self, *others: Any) -> Set:
        return self._with(and_, others)

    def difference(self, *others: Any) -> Set:
        return self._with(_without, others)

    def symmetric_difference(self, other: Any) -> Set:
        return self._with(xor, [other])

    def any_bits(self) -> Any:
        return reduce(or_, self.words)

    def size(self) -> Any:
        return sum(computed("count", word) for word in self.words)

    def isdisjoint(self, other: Any) -> Any:
        return self.intersection(other).any_bits() == 0

    def issubset(self, other: Any) -> Any:
        return self.difference(other).any_bits() == 0

    def issuperset(self, other: Any) -> Any:
        if not isinstance(other, Set):
            other = [constant(member, by_cases=True) for member in other]
            if not all(member in self.items.places for member in other):
                return False
        pairs = zip(self.words, self.items.masks(other))
        return reduce(and_, (word & mask == mask for word, mask in pairs))

    __or__, __ror__ = _operator(union), _reflected(or_)
    __and__, __rand__ = _operator(intersection), _reflected(and_)
    __sub__, __rsub__ = _operator(difference), _reflected(_without)
    __xor__, __rxor__ = _operator(symmetric_difference), _reflected(xor)
    __le__, __ge__ = _operator(issubset), _operator(issuperset)
    __eq__ = _operator(lambda a, b: (a <= b) & (a >= b))
    __ne__ = _operator(lambda a, b: (a == b) == 0)
    __lt__ = _operator(lambda a, b: (a <= b) > (a >= b))
    __gt__ = _operator(lambda a, b: (a >= b) > (a <= b))

    def _in_place(self, other: Any) -> Any:
        if self.is_mutable:
            raise Untraceable(CHANGED)
        return NotImplemented

    __ior__ = __iand__ = __isub__ = __ixor__ = _in_place

    def __bool__(self) -> bool:
        return bool(self.any_bits())

    def __contains__(self, item: Any) -> bool:
        is_member = bool(self.intersection([item]))
        if is_member:
            narrow_to(item, self.items.order)
        return is_member

    def members(self) -> list[tuple[Any, Any]]:
        """Each possible item, with 1 or 0 for whether it is there."""
        return [(item, self.words[w] & bit != 0) for item, (w, bit) in self.items.places.items()]

    def __iter__(self) -> NoReturn:
        raise Untraceable(
            "a set of the position has no order to go through: loop over the possible items and "
            "test `item in the_set`, or use operators, as in `the_set & others`"
        )

    def __hash__(self) -> NoReturn:
        raise Untraceable("a set of the position cannot be a key or an item: compare it with `==`")

    def __repr__(self) -> NoReturn:
        raise Untraceable(NO_TEXT)
