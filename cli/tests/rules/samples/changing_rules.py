"""Rules that keep a number in many ways, and terms that change it between and within themselves.

The number counts only at the far end of play. Run as a script, this prints the terms by a search
that remembers nothing from one question to the next.
"""

import os
from array import array
from collections import OrderedDict, defaultdict, deque, namedtuple
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, lru_cache, partial
from itertools import count
from operator import itemgetter
from random import Random
from types import SimpleNamespace

import settings
from gamecert import board, grundy, position

FIRST = 0
TOP = 30


def down(p, most):
    return range(max(0, p - (most if p < 12 else 2)), p)


class Plain:
    shared = 1

    def moves(self, p):
        return down(p, self.most)

    @property
    def twice(self):
        return 2 * self.most


class Slotted:
    __slots__ = ("most",)

    def __call__(self, p):
        return down(p, self.most)


@dataclass
class Record:
    most: int = 1


class Heap(namedtuple("Heap", "size")):
    most = 1

    def options(self):
        return map(Heap, down(self.size, self.most))


def closure():
    most = 1

    def put(value):
        nonlocal most
        most = value

    return lambda p: down(p, most), put


def with_default(p, most=1):
    return down(p, most)


def with_keyword(p, *, most=1):
    return down(p, most)


def with_attribute(p):
    return down(p, with_attribute.most)


def importing(p):
    from settings import imported

    return down(p, imported)


@cache
def cached_moves(p):
    return list(down(p, cached_most))


def refill(value):
    global cached_most
    cached_most = value
    cached_moves.cache_clear()
    for p in range(TOP + 1):
        cached_moves(p)


@cache
def singleton():
    return {"most": 1}


@lru_cache(maxsize=4)
def bounded(_):
    return [1]


def held(box, key, read=lambda value: value):
    return lambda p: down(p, read(box[key])), partial(box.__setitem__, key)


def attribute(owner, moves=None, name="most"):
    return moves or (lambda p: down(p, getattr(owner, name))), partial(setattr, owner, name)


def only_member(box, add):
    return lambda p: down(p, max(box)), lambda value: (box.clear(), add(box, value))


def global_(name):
    return partial(globals().__setitem__, name)


def reorder(value):
    ordered.move_to_end(value)


def step(p, take):
    if take <= p and take <= (
        board_most + board_list[-1] + settings.for_board - 2 if p < 12 else 2
    ):
        return p - take


board_most, board_list = 1, [1] * 300
one, other, slotted = Plain(), Plain(), Slotted()
nested = ({"deep": [[0, [1]]]},)
ordered = OrderedDict.fromkeys(range(1, 6))
bound = partial(with_keyword, most=1)
getter, random = itemgetter(0), Random()
typed = [1] * 300

WAYS = [
    (lambda p: down(p, number), global_("number")),  # noqa: F821
    (lambda p: [q for q in range(p) if q in down(p, inner)], global_("inner")),  # noqa: F821
    (lambda p: down(p, eval("evaluated")), global_("evaluated")),
    (lambda p: down(p, globals()["looked_up"]), global_("looked_up")),
    (lambda p: helper(p), lambda n: global_("helper")(partial(down, most=n))),  # noqa: F821
    (lambda p: down(p, int(ratio)), lambda n: global_("ratio")(Fraction(n))),  # noqa: F821
    closure(),
    attribute(one, one.moves),
    attribute(other, lambda p: down(p, other.twice // 2)),
    attribute(slotted, slotted),
    attribute(Record()),
    attribute(SimpleNamespace()),
    attribute(Plain, lambda p: down(p, Plain().shared), "shared"),
    attribute(with_attribute, with_attribute),
    attribute(settings, lambda p: down(p, settings.named), "named"),
    attribute(settings, name="looked_up"),
    attribute(settings, settings.moves, "own"),
    attribute(settings, importing, "imported"),
    (with_default, lambda n: setattr(with_default, "__defaults__", (n,))),
    (with_keyword, partial(with_keyword.__kwdefaults__.__setitem__, "most")),
    (bound, partial(bound.keywords.__setitem__, "most")),
    held([1], 0),
    held([1] * 101, 100),
    held([1] * 5000, 4999),
    held(dict.fromkeys(range(1000), 1), 500),
    held(defaultdict(int), "most"),
    held(deque([1, 1]), 1),
    held(array("q", [1] * 300), 299),
    held(bytearray(300), 7),
    (
        lambda p: down(p, nested[0]["deep"][0][1][0]),
        partial(nested[0]["deep"][0][1].__setitem__, 0),
    ),
    only_member(set(), set.add),
    only_member({}, dict.setdefault),
    (lambda p: down(p, next(reversed(ordered))), reorder),
    # These are all equal, and differ only in their types.
    (
        lambda p: down(p, 1 + [int, bool, float, complex, Fraction].index(type(typed[0]))),
        lambda n: typed.__setitem__(0, [1, True, 1.0, 1 + 0j, Fraction(1)][n - 1]),
    ),
    (cached_moves, refill),
    (lambda p: down(p, singleton()["most"]), lambda n: singleton().update(most=n)),
    (lambda p: down(p, getter(bounded(0))), lambda n: bounded(0).__setitem__(0, n)),
    (lambda p: down(p, int(os.environ["MOST"])), lambda n: os.environ.update(MOST=str(n))),
    (lambda p: down(p, random.getstate()[1][0]), lambda n: random.setstate((3, (n,) * 625, None))),
]
GAMES = [(position(moves, TOP), put) for moves, put in WAYS]
GAMES.append((position(lambda p: p.options(), Heap(TOP)), partial(setattr, Heap, "most")))
for put in (
    global_("board_most"),
    partial(board_list.__setitem__, -1),
    partial(setattr, settings, "for_board"),
):
    GAMES.append((board(step, range(1, 6), TOP), put))


def term(n):
    """Each game has two terms in a row. It is asked about at the top and at the far end."""
    game, put = GAMES[n // 2 % len(GAMES)]
    digits = "1"
    for most in Random(n).choices(range(1, 6), k=3):
        put(most)
        near = type(game.at)(11)
        digits += f"{grundy(game)}{grundy(position(game.moves, near))}"
    put(1)
    return int(digits)


def plain_grundy(game):
    @cache
    def value(p):
        seen = set(map(value, game.moves(p)))
        return next(n for n in count() if n not in seen)

    return value(game.at)


if __name__ == "__main__":
    grundy = plain_grundy  # noqa: F811
    print(*map(term, range(2 * len(GAMES))), sep=", ")
