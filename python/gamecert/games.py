"""The games, and those of them that go into a certificate as data (format-rules §3)."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Mapping, Set
from operator import index
from typing import Any, Callable, NamedTuple

from gamecert.errors import Error
from gamecert.positions import Each, Sum, members_of, parts_of, text_of

Moves = Callable[[Any], Iterable[Any]]


class Game(NamedTuple):
    """The position `at`, under the rules that `moves` gives."""

    moves: Moves
    at: Any


class Move(NamedTuple):
    """Legal while all of `needs` remain. It removes them, and what remains of `also`."""

    needs: Iterable[Hashable]
    also: Iterable[Hashable] = ()


class Data:
    """Rules that the checker knows. `name` is empty if they are past the format's limits."""

    name = ""
    parameters = ""

    def start(self, at: Any) -> tuple[str, ...] | None:
        """The position as a claim spells it, or None if only the rules' function can play it."""
        heaps = parts_of(at)
        if all(hasattr(heap, "__index__") and heap >= 0 for heap in heaps):
            return tuple(sorted(map(text_of, heaps)))
        return None


def _listed(numbers: Iterable[object], between: str = ",") -> str:
    return between.join(map(str, numbers)) or "-"


class _Removal(Data):
    def __init__(self, moves: Iterable[Any], is_graph: bool = False) -> None:
        sets = ((m.needs, m.also) if isinstance(m, Move) else (m, ()) for m in moves)
        self.pairs = [(frozenset(members_of(a)), frozenset(members_of(b))) for a, b in sets]
        self.items = frozenset(item for pair in self.pairs for side in pair for item in side)
        texts = {item: text_of(item) for item in self.items}
        order = sorted(texts, key=lambda item: (len(texts[item]), texts[item]))
        keep = all(text.isdigit() and int(text) < 2**32 for text in texts.values())
        self.numbers = {item: int(texts[item]) if keep else i for i, item in enumerate(order)}

        numbered = sorted({(self.rising(a), self.rising(b - a)) for a, b in self.pairs})
        items = _listed(self.numbers.values())
        if len(order) <= 256 and is_graph:
            edges = (f"{u},{v}" for (u,), others in numbered for v in others if u < v)
            self.name = "own-graph"
            self.parameters = f"vertices={items};edges={_listed(edges, '/')}"
        elif len(order) <= 256 and len(numbered) <= 4096 and all(a for a, _ in numbered):
            spelled = ("+".join(_listed(side) for side in move if side) for move in numbered)
            self.name = "own-removal"
            self.parameters = f"items={items};moves={_listed(spelled, '/')}"

    def rising(self, items: Iterable[Hashable]) -> tuple[int, ...]:
        return tuple(sorted(map(self.numbers.__getitem__, items)))

    def start(self, at: Any) -> tuple[str, ...] | None:
        is_items = isinstance(at, frozenset) and at <= self.items
        return (_listed(self.rising(at)),) if is_items else None

    def __call__(self, left: frozenset[Hashable]) -> list[frozenset[Hashable]]:
        return [left - needs - also for needs, also in self.pairs if needs <= left]


class _Subtraction(Data):
    def __init__(self, amounts: Iterable[int]) -> None:
        self.amounts = tuple(map(index, members_of(amounts)))
        rising = sorted(set(self.amounts))
        if not rising or rising[0] > 0 and len(rising) <= 2**20:
            self.beyond = []
            while rising and rising[-1] >= 2**32:
                self.beyond.append(rising.pop())
            self.name = "subtraction"
            self.parameters = "amounts=" + _listed(rising)

    def start(self, at: Any) -> tuple[str, ...] | None:
        heaps = super().start(at)
        if heaps and self.beyond and max(parts_of(at)) >= self.beyond[-1]:
            return None
        return heaps

    def __call__(self, heap: int) -> list[int]:
        return [heap - amount for amount in self.amounts if amount <= heap]


class _Octal(Data):
    def __init__(self, code: str) -> None:
        whole, point, digits = code.partition(".") if isinstance(code, str) else ("", "", "")
        if whole not in ("", "0", "4") or not point or digits.strip("01234567"):
            raise Error(f'{code!r} is no octal code: write a string such as "0.137"')
        # Digit i is for taking i tokens. Taking none can only split the heap.
        self.digits = ((whole or "0") + digits).rstrip("0")
        if 1 <= len(self.digits) <= 257:
            self.name = "octal"
            self.parameters = f"code={self.digits[0]}.{self.digits[1:]}"

    def __call__(self, heap: int) -> Iterator[int | Sum]:
        for taken, digit in enumerate(map(int, self.digits)):
            rest = heap - taken
            if rest >= 0 and digit & (2 if rest else 1):
                yield rest
            if digit & 4:
                yield from (Sum(left, rest - left) for left in range(1, rest // 2 + 1))


class Board:
    """Rules that are traced into data when a question is asked."""

    def __init__(self, play: Callable[[Any, Any], Any], moves: Iterable[Any], start: Any) -> None:
        self.play = play
        self.moves = members_of(moves)
        # The start's items are part of the board, so that its options are on the same one.
        self.start = start

    def __call__(self, at: Any) -> list[Any]:
        return [option for move in self.moves if (option := self.play(at, move)) is not None]


_octal_rules: dict[str, _Octal] = {}


def board(play: Callable[[Any, Any], Any], moves: Iterable[Any], start: Any) -> Game:
    """The game in which `play(p, move)` gives the position after a move, or None if illegal."""
    if not callable(play) or callable(moves) and not isinstance(moves, Iterable):
        raise Error("board(play, moves, start) takes a function, and then a list of all moves")
    return Game(Board(play, moves, start), start)


def position(moves: Moves, start: Any) -> Game:
    """The game in which `moves(p)` gives the options of p."""
    if not callable(moves):
        raise Error("position(moves, start) takes the function first")
    return Game(moves, start)


def removal(moves: Iterable[Iterable[Hashable] | Move]) -> Game:
    """The game on all items that `moves` name. A move removes its items, which must all remain."""
    if _is_dict(moves):
        raise Error("removal takes a list of moves, not a dict: write Move([key], value) for each")
    rules = _Removal(members_of(moves))
    return Game(rules, rules.items)


def node_kayles(edges: Any, vertices: Iterable[Hashable] = ()) -> Game:
    """A move removes a vertex and its neighbours. `edges` holds pairs, maps each vertex to its
    neighbours, or is a networkx graph."""
    vertices = members_of(vertices)
    if hasattr(edges, "nodes") and hasattr(edges, "edges"):
        vertices = [*edges.nodes(), *vertices]
        edges = edges.edges()
    elif _is_dict(edges):
        vertices = [*edges, *vertices]
        edges = _edges_of(edges)
    neighbours: dict[Hashable, set[Hashable]] = defaultdict(set, {v: set() for v in vertices})
    for one, other in members_of(edges):
        neighbours[one].add(other)
        neighbours[other].add(one)
    rules = _Removal((Move([v], near) for v, near in neighbours.items()), is_graph=True)
    return Game(rules, rules.items)


def _is_dict(given: object) -> bool:
    # The edges of a networkx graph are a mapping too, but also a set.
    return isinstance(given, Mapping) and not isinstance(given, Set)


def _edges_of(neighbours: Mapping[Any, Any]) -> list[tuple[Any, Any]]:
    if all(isinstance(near, Iterable) for near in neighbours.values()):
        edges = [(v, u) for v, near in neighbours.items() for u in members_of(near)]
        may_be_edges = all(isinstance(v, (tuple, frozenset)) and len(v) == 2 for v in neighbours)
        has_words = any(isinstance(near, str) for near in neighbours.values())
        if not (may_be_edges or has_words) or all(u in neighbours for _, u in edges):
            return edges
    raise Error(
        "node_kayles reads a dict as {vertex: neighbours}: give every vertex a list of them, "
        "or pass list(edges) if its keys are the edges"
    )


def subtraction(amounts: Iterable[int], heap: int | Sum | Each) -> Game:
    """A move takes one of `amounts` from the heap."""
    return Game(_Subtraction(amounts), heap)


def octal(code: str, heap: int | Sum | Each) -> Game:
    """The take-and-break game with this code, such as "0.77" for Kayles."""
    if code not in _octal_rules:
        _octal_rules[code] = _Octal(code)
    return Game(_octal_rules[code], heap)


def options_of(game: Game) -> list[Game]:
    moves, at = as_game(game)
    if type(at) is Each:
        raise Error("options takes a game with one start, not Each")
    found = moves(at) if type(at) is not Sum else _options_of_sum(moves, at.unsorted)
    by_text = {(tuple(sorted(map(text_of, parts_of(q)))), type(q) is Sum): q for q in found}
    return [Game(moves, by_text[key]) for key in sorted(by_text)]


def _options_of_sum(moves: Moves, parts: tuple[Any, ...]) -> Iterator[Sum]:
    for i, part in enumerate(parts):
        yield from (Sum(*parts[:i], option, *parts[i + 1 :]) for option in moves(part))


def as_game(game: Game) -> Game:
    if not isinstance(game, Game):
        raise Error(f"{game!r:.60} is not a game: make one, as with position(moves, start)")
    return game
