#!/usr/bin/env python3
"""Check gamecert's certificates without gamecert, and print the terms that they prove.

It follows the choices in each file and never searches. It was written from the format pages alone,
and needs only Python 3.9. It takes a file's last 32 bytes as a name and does not hash.
PART 1 decides all about the files of a built-in sequence. Its end says what other claims need.

Exit codes: 0 all is verified; 1 a file is rejected or the b-file is wrong; 2 no verdict.
"""

# ruff: noqa: E402
from __future__ import annotations

import os
import sys

# Python would let a file beside this program stand in for any of the modules below.
sys.path[:] = [each for each in sys.path if each != os.path.dirname(os.path.realpath(__file__))]

import argparse
import builtins
import dis
import gc
import io
import json
import operator
import pickle
import re
import struct
import subprocess
import time
from collections import defaultdict, deque
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence, Set
from contextlib import redirect_stdout, suppress
from functools import lru_cache, partial, reduce
from itertools import combinations, count, islice, product
from math import isqrt, prod
from pathlib import Path
from types import BuiltinFunctionType, CodeType, FunctionType, ModuleType
from typing import Any, NamedTuple

Numbers = tuple[int, ...]
Values = Callable[[Numbers], int]
VALUE, WIN, TABLE = range(3)


class Rejected(Exception):
    """The file does not prove its claim."""


class NotJudged(Exception):
    """This program cannot tell."""


def need(condition: object, fault: str) -> None:
    if not condition:
        raise Rejected(fault)


class Setup(NamedTuple):
    game: str
    revision: int
    parameters: str
    start: Numbers | None


class Claim(NamedTuple):
    tag: int
    line: Numbers  # or a table's corner
    value: int


class Proved(NamedTuple):
    setup: Setup
    claim: Claim
    table: list[int]


class Reader:
    """format.md §2."""

    def __init__(self, data: bytes) -> None:
        self.data = data
        self.at = 0

    def take(self, size: int) -> bytes:
        self.at += size
        need(self.at <= len(self.data), "the file ends too soon")
        return self.data[self.at - size : self.at]

    def number(self, size: int = 4, most: int = 2**64) -> int:
        value = int.from_bytes(self.take(size), "little")
        need(value <= most, "the header has an unknown tag")
        return value

    def many(self, item: Callable[[], Any]) -> tuple[Any, ...]:
        return tuple(item() for _ in range(self.number(8)))

    def string(self) -> str:
        return self.take(self.number(8)).decode()

    def setup(self) -> Setup:
        rules = self.string(), self.number(), self.string()
        return Setup(*rules, self.many(self.number) if self.number(1, most=1) else None)

    def claim(self) -> Claim:
        tag = self.number(most=TABLE)
        return Claim(tag, self.many(self.number), self.number() if tag == VALUE else 0)


class Proof:
    """The body and the rules of proof: format.md §3 and §5, and format-games.md §2.1."""

    def __init__(self, game: Any, positions: int, replies: int, body: bytes) -> None:
        self.game = game
        self.positions = positions  # Both counts run down to 0.
        self.replies = replies
        self.bits = bin(int.from_bytes(b"\1" + body, "big"))[3:]
        self.at = 0
        self.memory: dict[Any, int] = {}

    def choose(self, choices: int) -> int:
        width = choices.bit_length() - 1
        end = self.at + width
        code = int(self.bits[self.at : end] or "0", 2)
        short = (1 << width + 1) - choices
        if code >= short:
            code = 2 * code + (self.bits[end : end + 1] == "1") - short
            end += 1
        if choices < 1 or end > len(self.bits) or self.positions < 0 or self.replies < 0:
            raise Rejected("the proof runs out of moves, of bits or of its declared counts")
        self.at = end
        return code

    def prove(self, p: Any, n: int) -> None:
        """Show that p has the Grundy value n."""
        known, parts = self.game.split(p)
        missing = n ^ known
        for place, part in enumerate(parts, 1):
            value = self.memory.get(part)
            if value is None:
                is_last = place == len(parts)
                value = missing if is_last else self.choose(len(self.game.moves(part)) + 1)
                self.prove_part(part, value)
            missing ^= value
        if missing:
            raise Rejected("a position does not have the value that the proof needs")

    def prove_part(self, p: Any, n: int) -> None:
        """Show that p has an option of each value below n, and none of the value n."""
        game = self.game
        self.positions -= 1
        moves = game.moves(p)
        answered = set()
        for lower in range(n):
            self.replies -= 1
            a = moves[self.choose(len(moves))]
            self.prove(game.after(p, a), lower)
            answered.add(a)
        for a in moves:
            if a in answered or (game.has_parts and game.is_known_to_differ(a, n, self.memory)):
                continue
            self.replies -= 1
            q = game.after(p, a)
            replies = game.moves(q)
            i = self.choose(len(replies) + n)
            if i < len(replies):
                self.prove(game.after(q, replies[i]), n)
                answered.add(game.paired(p, a, replies[i]))
            else:
                self.prove(q, i - len(replies))
        self.memory[p] = n

    def claim(self, p: Any, value: int | None) -> None:
        """Show that p has this value, or with None that the player to move wins."""
        if value is None:
            moves = self.game.moves(p)
            p = self.game.after(p, moves[self.choose(len(moves))])
        self.prove(p, value or 0)

    def table(self, corner: Numbers, value_of: Values, xors: bool = False) -> list[int]:
        """`value_of` works out each cell's value in turn, and the body must agree."""
        cells = prod(size + 1 for size in corner)
        if cells >= 2**32 - 1:
            raise NotJudged("the table is too large")
        need(cells <= len(self.bits), "the body is too short for the table")
        self.positions -= cells
        values = []
        greatest = 0
        for p in product(*(range(size + 1) for size in corner)):
            most = 1 << greatest.bit_length() if xors else greatest + 1
            values.append(value_of(p))
            need(self.choose(most + 1) == values[-1], "a cell of the table is wrong")
            greatest = max(greatest, values[-1])
        return values

    def finish(self) -> None:
        need(self.positions == self.replies == 0, "the declared counts are wrong")
        need(len(self.bits) - self.at < 8 and "1" not in self.bits[self.at :], "bits are left over")


@lru_cache(maxsize=2**16)
def members(bits: int) -> list[int]:
    """A set is held as a number, in which member i is worth 2^i. This lists it, rising."""
    found = []
    while bits:
        found.append(bits.bit_length() - 1)
        bits ^= 1 << found[-1]
    return found[::-1]


def subset(chosen: Sequence[int], items: Sequence[int]) -> int:
    need(list(chosen) == sorted(set(chosen) & set(items)), "not a rising list of the game's items")
    return sum(1 << items.index(item) for item in chosen)


class Picking:
    """Move i needs item i, and removes the set removes[i]: format-games.md §3."""

    has_parts = False

    def __init__(self, items: Sequence[int], removes: list[int], images: Any = None) -> None:
        self.items = items
        self.keeps = [~gone for gone in removes]
        self.moves: Callable[[int], list[int]] = members
        self.links = list(removes)
        for i, gone in enumerate(removes):
            for j in members(gone):
                self.links[j] |= 1 << i
        self.normal_form = lru_cache(2**18)(lambda part: min(images(part)) if images else part)

    def start(self, given: Numbers | None) -> int:
        return subset(self.items if given is None else given, self.items)

    def after(self, p: int, a: int) -> int:
        return p & self.keeps[a]

    def paired(self, p: int, a: int, b: int) -> int | None:
        """The pair rule: b is answered too if a is legal after it, as order then cannot matter."""
        return b if self.keeps[b] >> a & 1 else None

    def split(self, p: int) -> tuple[int, list[int]]:
        known = 0
        parts: set[int] = set()
        while p:
            component = todo = p & -p
            while todo and component != p:
                i = todo.bit_length() - 1
                todo ^= 1 << i | self.links[i] & p & ~component
                component |= todo
            p ^= component
            if component & component - 1:
                parts ^= {self.normal_form(component)}
            else:
                known ^= 1
        return known, sorted(parts, key=lambda part: (bin(part).count("1"), part))


class SumRemoval(Picking):
    """format.md §4. A position is the set of its legal moves; a move ends those that it meets."""

    def __init__(self, k: int) -> None:
        sums = (s for size in (2, 3) for s in combinations(range(1, k), size) if sum(s) == k)
        self.items = range(1, k)
        self.sums = [subset(s, self.items) for s in sorted(sums)]
        self.keeps = [self.within(~move) for move in self.sums]
        self.links = [~kept ^ 1 << i for i, kept in enumerate(self.keeps)]
        self.moves = members

    def within(self, numbers: int) -> int:
        return sum(1 << i for i, move in enumerate(self.sums) if move & numbers == move)

    def start(self, given: Numbers | None) -> int:
        return self.within(super().start(given))

    def split(self, p: int) -> tuple[int, list[int]]:
        met = 0
        for move in members(p):
            met |= self.links[move]
        return len(members(p & ~met)) % 2, [p & met] if p & met else []


def graph(vertices: Sequence[int], edges: Iterable[Numbers], images: Any = None) -> Picking:
    """Node-Kayles: a move removes a vertex and its neighbours."""
    removes = [1 << i for i in range(len(vertices))]
    for i, j in edges:
        removes[i] |= 1 << j
        removes[j] |= 1 << i
    return Picking(vertices, removes, images)


def board(rows: int, cols: int, queens: bool = False) -> Picking:
    def is_edge(pair: Numbers) -> bool:
        down = abs(pair[0] // cols - pair[1] // cols)
        across = abs(pair[0] % cols - pair[1] % cols)
        return (down * across == 0 or down == across) if queens else down + across == 1

    def images(part: int) -> Iterator[int]:
        axes = zip(*(divmod(cell, cols) for cell in members(part)))
        ends = ((axis, min(axis), max(axis)) for axis in axes)
        ways = [([i - low for i in axis], [high - i for i in axis]) for axis, low, high in ends]
        for ys, xs in (*product(*ways), *product(*ways[::-1])):
            if max(ys) < rows and max(xs) < cols:
                yield sum([1 << y * cols + x for y, x in zip(ys, xs)])

    need(rows * cols <= 256, "the board is too large")
    cells = range(rows * cols)
    return graph(cells, filter(is_edge, combinations(cells, 2)), images)


def petersen(n: int) -> Picking:
    def images(part: int) -> Iterator[int]:
        ring = (1 << n) - 1
        for image in part, sum(1 << i // n * n + -i % n for i in members(part)):
            outer, inner = (half << n | half for half in (image & ring, image >> n))
            yield from [(inner >> r & ring) << n | outer >> r & ring for r in range(n)]

    edges = [[(i, (i + 1) % n), (i, n + i), (n + i, n + (i + 2) % n)] for i in range(n)]
    return graph(range(2 * n), sum(edges, []), images)


def wythoff() -> Values:
    """A cell's options are the cells before it in its row, its column and its diagonal."""
    seen: dict[tuple[str, int], int] = defaultdict(int)

    def value_of(p: Numbers) -> int:
        lines = ("row", p[0]), ("column", p[1]), ("diagonal", p[0] - p[1])
        taken = seen[lines[0]] | seen[lines[1]] | seen[lines[2]]
        least_free = ~taken & taken + 1
        for line in lines:
            seen[line] |= least_free
        return least_free.bit_length() - 1

    return value_of


def number(text: str, least: int = 0, most: int = 2**32 - 1) -> int:
    need(re.fullmatch("0|[1-9][0-9]{0,9}", text) and least <= int(text) <= most, "a bad number")
    return int(text)


def fields(parameters: str, *names: str) -> list[str]:
    items = [item.partition("=") for item in parameters.split(";") if parameters]
    need([item[:2] for item in items] == [(name, "=") for name in names], "wrong parameters")
    return [item[2] for item in items]


def item_game(name: str, parameters: str) -> Any:
    if name == "sum-removal":
        return SumRemoval(number(fields(parameters, "k")[0], 0, 128))
    if name == "divisor-removal":
        items = range(2, number(fields(parameters, "k")[0], 0, 257) + 1)
        return Picking(items, [subset([d for d in items if m % d == 0], items) for m in items])
    if name != "node-kayles":
        return other_item_game(name, parameters)
    if parameters.startswith("graph=grid;"):
        _, rows, cols = fields(parameters, "graph", "rows", "cols")
        return board(number(rows, 0, 256), number(cols, 0, 256))
    kind, n = fields(parameters, "graph", "n")
    if kind == "petersen":
        return petersen(number(n, 5, 128))
    need(kind in ("path", "queens"), "an unknown graph")
    return board(1, number(n)) if kind == "path" else board(number(n), number(n), queens=True)


def after_line(game: Any, start: Numbers | None, line: Numbers) -> Any:
    p = game.start(start)
    for index in line:
        need(index < len(game.moves(p)), "the line has a move that does not exist")
        p = game.after(p, game.moves(p)[index])
    return p


def check_file(data: bytes, verified: Callable[[Claim, bytes], Proved]) -> Proved | list[Section]:
    """format.md §6. `verified` gives the verified file that has a claim and digest, or raises."""
    reader = Reader(data[:-32])
    need(reader.take(8) == b"\x89GCT\r\n\x1a\n", "this is no certificate")
    version = reader.number()
    if version != 1:
        return read_collection(version, reader)
    setup = reader.setup()
    claim = reader.claim()
    assumed = reader.many(lambda: (reader.claim(), reader.take(32)))
    proof = Proof(None, reader.number(8), reader.number(8), reader.data[reader.at :])
    need(reader.at - 12 <= 2**24, "the header is too long")
    cited = [verified(*citation) for citation in assumed]
    need_known(setup)
    table = []
    if setup == ("wythoff", 1, "", None) and claim.tag == TABLE and len(claim.line) == 2:
        need(not cited, "this game assumes nothing")
        table = proof.table(claim.line, wythoff())
    elif setup.game not in ITEM_GAMES:
        table = check_heaps(setup, claim, cited, proof)
    else:
        proof.game = game = item_game(setup.game, setup.parameters)
        for other in cited:
            need(other.setup == setup and other.claim.tag == VALUE, "a wrong kind of assumption")
            known, parts = game.split(after_line(game, setup.start, other.claim.line))
            need(len(parts) == 1 and parts[0] not in proof.memory, "an assumption is no new part")
            proof.memory[parts[0]] = other.claim.value ^ known
        need(claim.tag != TABLE, "this game has no tables")
        p = after_line(game, setup.start, claim.line)
        proof.claim(p, claim.value if claim.tag == VALUE else None)
    proof.finish()
    return Proved(setup, claim, table)


# END OF PART 1. It alone decides whether a file of a built-in sequence proves its claim.
#
#   PART 2 finds the files, prints the claims, and lists and compares the terms. Every run uses it.
#   PART 3 is for cram, own-graph, own-removal and annihilation.
#   PART 4 is for games on heaps, other than a table of Wythoff's game.
#   PART 5 is for collections: many claims in a file, periods, misère play, draws and scores.
#   PART 6 is for boards: games whose rules are in the certificate. It uses PART 5.
#   PART 7 is for --rules. It uses PART 5, and PART 3, 4 or 6 for the games that the file names.
#   PART 8 spares PART 7 from verifying a proof again for functions that have not changed.
#
# PART 2. Files and terms: format.md §4 and §5.4, and format-games.md §5.

ITEM_GAMES = ["sum-removal", "divisor-removal", "node-kayles"]
ITEM_GAMES += ["cram", "own-graph", "own-removal", "annihilation"]

# The game, its parameters up to k, the least k, and for a list whether the first player wins its k.
SEQUENCES = {
    "A361457": ("sum-removal", "k=", 1, True),
    "A393927": ("divisor-removal", "k=", 2, False),
    "A002187": ("node-kayles", "graph=path;n=", 0, None),
    "A316533": ("node-kayles", "graph=petersen;n=", 5, None),
    "A316632": ("node-kayles", "graph=grid;rows=3;cols=", 1, None),
    "A344227": ("node-kayles", "graph=queens;n=", 0, None),
}


class Terms(NamedTuple):
    ks: range  # Each of these is settled.
    offset: int
    terms: list[int]
    is_list: bool = False  # Whether the terms are some of the k, and not a value for each.


def need_known(setup: Setup, *more: str) -> None:
    games = *ITEM_GAMES, *HEAP_GAMES, "digraph", *more
    if setup.game not in games or setup.revision != 1:
        raise NotJudged(f"unknown rules: {setup.game!a}, revision {setup.revision}")


class Run:
    """Judges each file once, and a cited file before the one that cites it."""

    def __init__(self, places: list[Path], has_rules: bool) -> None:
        self.has_rules = has_rules
        self.verdicts: dict[Path, Proved | list[Section] | Exception] = {}
        found = []
        for place in places:
            folder = place if place.is_dir() else place.with_suffix(".parts")
            found += [] if place.is_dir() else [place]
            for path in sorted(folder.rglob("*.gcert")):
                if not any(name.startswith(".") for name in path.relative_to(folder).parts):
                    found.append(path)
        self.paths = list({path.resolve(): path for path in found}.values())
        self.by_digest = defaultdict(list)
        for path in self.paths:
            self.by_digest[path.read_bytes()[-32:]].append(path)

    def judge(self, path: Path) -> Proved | list[Section] | Exception:
        if path not in self.verdicts:
            self.verdicts[path] = Rejected("it cites itself")
            try:
                result = check_file(path.read_bytes(), self.verified)
                if not isinstance(result, Proved):
                    check_collection(result, self.has_rules)
                self.verdicts[path] = result
            except (Rejected, UnicodeDecodeError) as fault:
                self.verdicts[path] = Rejected(str(fault))
            except (NotJudged, RecursionError, MemoryError) as fault:
                self.verdicts[path] = NotJudged(str(fault) or "out of memory")
        return self.verdicts[path]

    def verified(self, claim: Claim, digest: bytes) -> Proved:
        verdicts = [self.judge(path) for path in self.by_digest[digest]]
        for verdict in verdicts:
            if isinstance(verdict, Proved) and verdict.claim == claim:
                return verdict
        if any(isinstance(verdict, NotJudged) for verdict in verdicts):
            raise NotJudged("a file that it cites was not judged")
        raise Rejected("no verified file has a claim that it assumes")


def built_in_terms(proved: list[Proved]) -> dict[str, Terms]:
    found = {}
    whole = {p.setup: p.claim for p in proved if p.claim[:2] == (WIN, ())}
    values = {p.setup: p.claim for p in proved if p.claim[:2] == (VALUE, ())}
    whole.update(values)
    for name, (game, prefix, least, first_wins) in SEQUENCES.items():
        claims = values if first_wins is None else whole
        terms = []
        k = least
        while claim := claims.get(Setup(game, 1, f"{prefix}{k}", None)):
            if first_wins is None:
                terms.append(claim.value)
            elif first_wins == (claim.tag == WIN or claim.value != 0):
                terms.append(k)
            k += 1
        is_list = first_wins is not None
        found[name] = Terms(range(least, k), 1 if is_list else least, terms, is_list)
    for p in proved:
        if p.setup.game == "wythoff" and p.claim.tag == TABLE:
            for name, offset, terms in wythoff_terms(p.table, *p.claim.line):
                if name not in found or len(terms) > len(found[name].terms):
                    found[name] = Terms(range(offset, offset + len(terms)), offset, terms)
    return {name: terms for name, terms in found.items() if terms.ks}


def wythoff_terms(table: list[int], last_x: int, last_y: int) -> list[tuple[str, int, list[int]]]:
    rows = [table[x * (last_y + 1) : (x + 1) * (last_y + 1)] for x in range(last_x + 1)]
    values = [rows[x][s - x] for s in range(min(last_x, last_y) + 1) for x in range(s + 1)]
    lost = {}
    for x in range(1, last_x + 1):
        if 0 not in rows[x]:
            break
        if x <= rows[x].index(0):
            lost[x] = rows[x].index(0)
    return [("A004481", 0, values), ("A000201", 1, list(lost)), ("A001950", 1, [*lost.values()])]


def in_words(verdict: Proved | list[Section]) -> str:
    if not isinstance(verdict, Proved):
        more = sum(len(section.claims) or 1 for section in verdict) - 1
        return verdict[-1].last_claim_in_words() + (f"; and {more} more" if more else "")
    (game, _, parameters, start), (tag, line, value), _ = verdict
    subject = f"{game} {parameters}".strip() + ("" if start is None else f" from {list(start)}")
    if tag == TABLE:
        return f"{subject}: all values up to {list(line)}"
    subject += f" after the moves {list(line)}" if line else ""
    return f"{subject}: " + ("the player to move wins" if tag == WIN else f"Grundy value {value}")


class BFile:
    """Its rows, and the k of a comment `# complete through k = 41`, or else -1."""

    def __init__(self, path: Path) -> None:
        self.rows: list[Numbers] = []
        self.complete = -1
        for place, line in enumerate(path.read_text("utf-8-sig", "replace").splitlines(), 1):
            text, _, comment = line.partition("#")
            row = text.split()
            if len(row) not in (0, 2) or not all(re.fullmatch("-?[0-9]+", word) for word in row):
                raise NotJudged(f"{path}, line {place}: expected an index and a term, in UTF-8")
            self.rows += [tuple(map(int, row))] if row else []
            opening = r'(?:^|[#;,.:(])\s*"?complete\s+(?:through|up to)\s+[kn]\s*(?:<?=)?\s*'
            for rest in re.split(opening, comment, flags=re.IGNORECASE)[1:]:
                through = re.match(r'([0-9]+)[.:;,)"]*($|\s+[^0-9\s*^]|\s+$)', rest)
                if not through:
                    raise NotJudged(f"{path}, line {place}: write `# complete through k = 41`")
                self.complete = max(self.complete, int(through[1]))
        if not self.rows:
            raise NotJudged(f"{path} has no terms")

    def last_k(self, is_list: bool) -> int:
        return max(self.complete, *(term if is_list else index for index, term in self.rows))

    def compare(self, found: Terms) -> None:
        terms = dict(enumerate(found.terms, found.offset))
        for index, term in self.rows:
            need(terms.get(index, term) == term, f"a({index}) is {terms.get(index)}, not {term}")
            is_settled = found.is_list and term in found.ks
            need(index in terms or not is_settled, f"a({index}) is not {term}")
        given = dict.fromkeys(index for index, _ in self.rows)
        first = min(given)
        for index, term in terms.items():
            is_claimed = index >= first and (term if found.is_list else index) <= self.complete
            need(index in given or not is_claimed, f"the b-file leaves out a({index}) = {term}")
        for index in given:
            if index not in terms:
                raise NotJudged(f"the b-file's a({index}) is not proved")
        if self.complete >= found.ks.stop:
            raise NotJudged(f"it is not proved that the b-file is complete through {self.complete}")
        print(f"The b-file's {len(self.rows)} terms are all proved.")


def report(run: Run, options: argparse.Namespace) -> None:
    b_file = BFile(options.b_file) if options.b_file else None
    if not run.paths:
        raise NotJudged("no certificate was found")
    for path in run.paths:
        verdict = run.judge(path)
        if isinstance(verdict, Exception):
            print(f"{'rejected' if isinstance(verdict, Rejected) else 'error'} {path}: {verdict}")
        elif isinstance(verdict, list) and any(s.setup.game == "rules-file" for s in verdict):
            print(f"deferred {path}: it is checked as far as the rules file's questions need it")
        else:
            print(f"verified {path}: {in_words(verdict)}", flush=True)
    good = [verdict for verdict in run.verdicts.values() if not isinstance(verdict, Exception)]
    if options.rules:
        found = {options.rules.name: run_rules(options.rules, good, options.through, b_file)}
    else:
        found = built_in_terms([verdict for verdict in good if isinstance(verdict, Proved)])
    for name, (ks, offset, terms, _) in found.items():
        print(f"{name}, k = {ks[0]}..{ks[-1]}, from a({offset}): {', '.join(map(str, terms))}")
    if b_file or options.through is not None:
        named = re.match("b([0-9]{6})", options.b_file.name) if b_file else None
        meant = None if options.rules else options.sequence or (named and f"A{named[1]}")
        meanings = [terms for name, terms in found.items() if meant in (None, name)]
        if len(meanings) != 1:
            advice = "give --sequence, or --rules for the terms of a rules file"
            raise NotJudged(f"no term of {meant} is proved" if meant else advice)
        if b_file:
            b_file.compare(meanings[0])
        if options.through is not None and options.through not in meanings[0].ks:
            raise NotJudged(f"not every k through {options.through} is settled")
    if len(good) < len(run.paths):
        raise NotJudged(f"{len(run.paths) - len(good)} of {len(run.paths)} files NOT verified")


def command_line() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("paths", type=Path, nargs="+", help="certificates, or folders of them")
    parser.add_argument("--b-file", type=Path, help="demand that its terms are proved")
    parser.add_argument("--through", type=int, metavar="K", help="demand every k up to this")
    parser.add_argument("--sequence", help="the A-number, if the b-file's name does not give it")
    parser.add_argument("--rules", type=Path, help="run this Python file, so read it first")
    return parser.parse_args()


def main() -> int:
    options = command_line()
    sys.setrecursionlimit(21_000)  # Two calls for each position in a line of play.
    getattr(sys, "set_int_max_str_digits", int)(0)  # Terms may have any number of digits.
    faults: list[object] = []
    try:
        run = Run(options.paths, bool(options.rules))
        try:
            report(run, options)
        finally:
            faults += run.verdicts.values()
    except (Rejected, NotJudged, OSError) as fault:
        print(f"NOT confirmed: {fault}", file=sys.stderr)
        return 1 if any(isinstance(each, Rejected) for each in (fault, *faults)) else 2
    return 0


# PART 3. The other games on items: format-games.md §3 and §4.


def numbers(text: str, most: int = 256) -> Numbers:
    found = () if text == "-" else tuple(map(number, text.split(",")))
    need(len(found) <= most, "a list is too long")
    return found


def rising(text: str, most: int = 256) -> Numbers:
    found = numbers(text, most)
    need(all(map(operator.lt, found, found[1:])), "a list does not rise")
    return found


def listed(text: str, most: int = 4096) -> list[str]:
    found = [] if text == "-" else text.split("/")
    need(len(found) <= most, "a list of lists is too long")
    return found


def pairs(text: str, vertices: Sequence[int], most: int = 4096) -> list[Numbers]:
    """Pairs of vertices, each given by its place among them."""
    places = {vertex: i for i, vertex in enumerate(vertices)}
    found = [numbers(member) for member in listed(text, most)]
    need(all(len(p) == 2 and p[0] in places and p[1] in places for p in found), "a bad pair")
    return [(places[u], places[v]) for u, v in found]


class Removal(Picking):
    """Move i needs the set needs[i], and removes the set removes[i], which includes it."""

    def __init__(self, items: Sequence[int], needs: list[int], removes: list[int]) -> None:
        linked = [0] * len(items)
        for needed, gone in zip(needs, removes):
            for i in members(needed):
                linked[i] |= gone
        super().__init__(items, linked)
        self.needs = needs
        self.keeps = [~gone for gone in removes]
        self.moves = lambda p: [i for i, needed in enumerate(needs) if p & needed == needed]

    def paired(self, p: int, a: int, b: int) -> int | None:
        return None if self.needs[a] & ~self.keeps[b] else b

    def trim(self, p: int) -> int:
        """Drop the items that no legal move would remove."""
        return p & ~reduce(operator.and_, [self.keeps[a] for a in self.moves(p)], -1)

    def split(self, p: int) -> tuple[int, list[int]]:
        return super().split(self.trim(p))


class Cram(Removal):
    def __init__(self, rows: int, cols: int) -> None:
        grid = board(rows, cols)
        self.sides = [near ^ 1 << cell for cell, near in enumerate(grid.links)]
        dominoes = [1 << a | 1 << b for a in grid.items for b in members(self.sides[a]) if a < b]
        super().__init__(grid.items, dominoes, dominoes)
        self.normal_form = grid.normal_form

    def split(self, p: int) -> tuple[int, list[int]]:
        hubs = kept = 0
        for cell in members(p):  # Rising, so a hub meets its leaves above, left, right and below.
            near = self.sides[cell] & p
            if near & near - 1 == 0 and near & ~hubs:
                hubs |= near
                kept |= 1 << cell
        spare = sum(1 << cell for cell in members(p & ~kept) if not self.sides[cell] & p & ~hubs)
        return super().split(p ^ spare)


class Annihilation:
    has_parts = False

    def __init__(self, n: int, arcs: list[Numbers]) -> None:
        self.items = range(n)
        self.arcs = arcs
        while arcs:
            tails = {u for u, _ in arcs}
            rest = [(u, v) for u, v in arcs if v in tails]
            need(len(rest) < len(arcs), "the arcs form a cycle")
            arcs = list(rest)

    def start(self, given: Numbers | None) -> int:
        return subset(self.items if given is None else given, self.items)

    def moves(self, p: int) -> list[int]:
        return [i for i, (u, _) in enumerate(self.arcs) if p >> u & 1]

    def after(self, p: int, a: int) -> int:
        return p ^ 1 << self.arcs[a][0] ^ 1 << self.arcs[a][1]

    def paired(self, p: int, a: int, b: int) -> int | None:
        is_legal = p >> self.arcs[b][0] & 1 and self.after(p, b) >> self.arcs[a][0] & 1
        return self.arcs.index(self.arcs[b]) if is_legal else None

    def split(self, p: int) -> tuple[int, list[int]]:
        return 0, [p]


def other_item_game(name: str, parameters: str) -> Any:
    if name == "cram":
        return Cram(*(number(side, 0, 256) for side in fields(parameters, "rows", "cols")))
    if name == "annihilation":
        n, arcs = fields(parameters, "n", "arcs")
        return Annihilation(number(n, 0, 256), pairs(arcs, range(int(n))))
    if name == "own-graph":
        vertices, text = fields(parameters, "vertices", "edges")
        edges = pairs(text, rising(vertices), 32_640)
        need(all(u != v for u, v in edges), "an edge is a loop")
        return graph(rising(vertices), edges)
    text, moves = fields(parameters, "items", "moves")
    items = rising(text)
    sets = [[subset(numbers(half), items) for half in move.split("+")] for move in listed(moves)]
    need(all(len(move) <= 2 and all(move) for move in sets), "a move is misspelled")
    return Removal(items, [move[0] for move in sets], [move[0] | move[-1] for move in sets])


# PART 4. Games on heaps: format-games.md §2.

# The names of each game's parameters.
HEAP_GAMES = {
    "nim": "",
    "nim-adjoined": "vectors",
    "own-heaps": "heaps take multiples",
    "subtraction-pass": "n",
    "slow-nim": "n a",
    "chocolate-triangle": "k",
    "chocolate-step": "k",
    "lexicode": "d",
    "wythoff": "",
    "wythoff-w": "k",
    "wythoff-t": "k",
    "wythoff-pass": "",
    "wythoff-terminal": "k",
    "wythoff-heaps": "k",
    "wythoff-st": "s t",
    "invariant": "alpha",
    "invariant-star": "alpha",
    "chromatic-nim": "red",
    "mouse": "",
    "rat": "",
    "large-rat": "d",
    "octal": "code",
    "subtraction": "amounts",
}


class Heaps(NamedTuple):
    heaps: int
    options: Callable[[Numbers], Iterable[Numbers]]
    is_position: Callable[[Numbers], bool] = lambda p: True

    def values(self) -> Values:
        known: dict[Numbers, int] = {}

        def value_of(p: Numbers) -> int:
            if not self.is_position(p):
                return 0
            known[p] = least_missing({known[q] for q in self.options(p)})
            return known[p]

        return value_of


def least_missing(values: set[int]) -> int:
    return next(value for value in count() if value not in values)


def take(p: Numbers, amounts: Iterable[Sequence[int]]) -> list[Numbers]:
    rests = (tuple(map(operator.sub, p, each)) for each in amounts)
    return [q for q in rests if min(q) >= 0 and q != p]


def nim(p: Numbers) -> list[Numbers]:
    return [(*p[:i], rest, *p[i + 1 :]) for i, heap in enumerate(p) for rest in range(heap)]


def diagonal(p: Numbers) -> list[Numbers]:
    return [(p[0] - i, p[1] - i, *p[2:]) for i in range(1, min(p[:2]) + 1)]


def below(p: Numbers) -> list[Numbers]:
    """What is left after taking any amounts."""
    return list(product(*(range(heap + 1) for heap in p)))[:-1]


def taken(p: Numbers, q: Numbers) -> Numbers:
    return tuple(map(operator.sub, p, q))


def is_sorted(p: Numbers) -> bool:
    return list(p) == sorted(p)


def vectors(text: str, heaps: int) -> list[Numbers]:
    found = [numbers(member) for member in listed(text)]
    need(1 <= heaps <= 16 and all(len(v) == heaps and any(v) for v in found), "a bad vector")
    return found


def beatty(alpha: str) -> Callable[[int], list[Numbers]]:
    """Gives the pairs from n = 1 up to some n."""
    need(alpha in ("phi", "sqrt2", "sqrt3"), "an unknown alpha")

    def pair(n: int) -> Numbers:
        if alpha == "phi":
            a = (n + isqrt(5 * n * n)) // 2
            return a, a + n
        a = isqrt((2 if alpha == "sqrt2" else 3) * n * n)
        return a, a + 2 * n if alpha == "sqrt2" else (a + 3 * n) // 2

    return lambda last: [pair(n) for n in range(1, last + 1)]


def redness(red: str) -> Callable[[int], bool]:
    kind, _, detail = red.partition("-")
    if kind == "beatty":
        pairs_to = beatty(detail)
        return lambda heap: any(b == heap for _, b in pairs_to(heap))
    if kind == "multiples":
        step = number(detail, 1)
        return lambda heap: heap % step == 0
    need(red == "evil", "an unknown red set")
    return lambda heap: len(members(heap)) % 2 == 0


def mouse(p: Numbers) -> Iterator[Numbers]:
    for q in below(p):
        i, j = taken(p, q)
        if i == 0 or j == 0 or abs(i - j) < (2 if (p[1] - p[0]) % 3 == 0 else 1):
            yield tuple(sorted(q))


def rat(p: Numbers) -> Iterator[Numbers]:
    a = 2 if (p[1] - p[0]) % 7 == 0 else 1
    for q in below(p):
        i, j, k = taken(p, q)
        u, v, w = sorted(q)
        b = 3 if w == u else 6 if (w - u) % 7 == 4 else 5
        is_first_way = q[:2] in ((u, v), (v, w)) and abs(i - j) < a
        if 0 in (i, j, k) or is_first_way or (q == (u, v, w) and abs(i - k) < b):
            yield u, v, w


def large_rat(p: Numbers) -> Iterator[Numbers]:
    m = 2 ** len(p) - 1
    for q in below(p):
        s = taken(p, q)
        errors = {2 * amount - following for amount, following in zip(s, s[1:])}
        is_barred = s[-1] % m == 2 ** (len(p) - 1) and errors <= {0, 1}
        if not is_barred and not (s[-1] % m == 0 and errors <= {-1, 0, 1}):
            yield q


def heap_game(name: str, given: list[str], lost: list[Numbers]) -> Heaps:
    """§2.3, but for nim. `lost` has the cells of value 0 in the table that invariant-star cites."""
    if name == "nim-adjoined":
        heaps = len(numbers(given[0].split("/")[0]))
        extra = vectors(given[0], heaps)
        return Heaps(heaps, lambda p: nim(p) + take(p, extra))
    if name == "own-heaps":
        heaps = number(given[0])
        once, often = (vectors(text, heaps) for text in given[1:])

        def own(p: Numbers) -> list[Numbers]:
            multiples = ([i * x for x in v] for v in often for i in range(1, max(p) + 1))
            return take(p, once) + take(p, multiples)

        return Heaps(heaps, own)
    if name == "subtraction-pass":
        n = number(given[0], 1, 10**9)
        plain = [(2, 0), (4 * n, 0), (4 * n + 2, 0)]
        return Heaps(2, lambda p: take(p, plain + [(0, 1)] * (p[0] >= 2)), lambda p: p[1] <= 1)
    if name == "slow-nim":
        n = number(given[0], 1, 16)
        counts = rising(given[1])
        need(all(1 <= c <= n for c in counts), "a count is out of range")
        ones = [v for v in product((0, 1), repeat=n) if sum(v) in counts]
        return Heaps(n, lambda p: take(p, ones))
    if name in ("chocolate-triangle", "chocolate-step"):
        k = number(given[0], 1)

        def cut(p: Numbers) -> Numbers:  # y is the last heap but one.
            return (*p[:-2], min(p[-2], (sum(p) - p[-2]) // k), p[-1])

        heaps = 2 if name == "chocolate-step" else 3
        return Heaps(heaps, lambda p: map(cut, nim(p)), lambda p: cut(p) == p)
    if name == "lexicode":
        d = number(given[0], 1)
        return Heaps(1, lambda p: [(x,) for x in range(p[0]) if len(members(x ^ p[0])) < d])
    if name.startswith("wythoff"):
        return wythoff_variant(name, *map(number, given))
    if name == "invariant":
        pairs_to = beatty(given[0])
        return Heaps(2, lambda p: take(p, (v[::way] for v in pairs_to(min(p)) for way in (1, -1))))
    if name == "invariant-star":
        return Heaps(2, lambda p: take(p, lost))
    if name == "chromatic-nim":
        is_red = redness(given[0])
        return Heaps(2, lambda p: nim(p) if any(h > 0 and is_red(h) for h in p) else below(p))
    if name == "large-rat":
        return Heaps(number(given[0], 2, 16), large_rat)
    return Heaps(2, mouse, is_sorted) if name == "mouse" else Heaps(3, rat, is_sorted)


def wythoff_variant(name: str, k: int = 0, t: int = 0) -> Heaps:
    """In wythoff-st, k stands for s."""

    def is_close(p: Numbers, q: Numbers) -> bool:
        return min(q) > 0 and abs(max(p) // min(p) - max(q) // min(q)) <= k

    def is_st(amounts: Numbers) -> bool:
        return min(amounts) == 0 or max(amounts) < k * min(amounts) + t

    def spares_or_evens(amounts: Numbers) -> bool:
        return min(amounts) in (0, max(amounts))

    if name == "wythoff-w":
        return Heaps(2, lambda p: nim(p) + [q for q in diagonal(p) if min(q) >= k])
    if name == "wythoff-t":
        return Heaps(2, lambda p: nim(p) + [q for q in diagonal(p) if is_close(p, q)])
    if name == "wythoff-pass":
        return Heaps(3, lambda p: nim(p) + diagonal(p) if any(p[:2]) else [], lambda p: p[2] <= 1)
    if name == "wythoff-heaps":
        need(3 <= k <= 16, "a bad number")
        return Heaps(k, lambda p: [q for q in below(p) if spares_or_evens(taken(p, q))])
    if name == "wythoff-st":
        need(k >= 1 and t >= 1, "a bad number")
        return Heaps(2, lambda p: [q for q in below(p) if is_st(taken(p, q))])
    return Heaps(2, lambda p: nim(p) + diagonal(p) if sum(p) > k else [])  # k is 0 in wythoff.


def digits_of(setup: Setup) -> dict[int, int]:
    """§2.4: the digit of each amount of an octal or subtraction game, by rising amounts."""
    (text,) = fields(setup.parameters, HEAP_GAMES[setup.game])
    if setup.game == "octal":
        need(re.fullmatch(r"4\.|[04]\.[0-7]{0,255}[1-7]", text), "a bad octal code")
        return dict(enumerate(map(int, text.replace(".", ""))))
    need(not text.startswith("0"), "an amount is 0")
    return dict.fromkeys(rising(text, 2**20), 3)


def leavings(digits: dict[int, int], heap: int) -> Iterator[Numbers]:
    for amount, digit in digits.items():
        rest = heap - amount
        if rest < 0:
            break
        if digit & 1 and rest == 0:
            yield ()
        if digit & 2 and rest > 0:
            yield (rest,)
        if digit & 4:
            yield from ((less, rest - less) for less in range(1, rest // 2 + 1))


def xor(values: Iterable[int]) -> int:
    return reduce(operator.xor, values, 0)


def one_heap(digits: dict[int, int]) -> Values:
    known: list[int] = []

    def value_of(p: Numbers) -> int:
        options = leavings(digits, p[0])
        values = {known[q[0]] ^ known[q[1]] if q[1:] else known[q[0]] if q else 0 for q in options}
        known.append(least_missing(values))
        return known[-1]

    return value_of


def check_heaps(setup: Setup, claim: Claim, cited: list[Proved], proof: Proof) -> list[int]:
    """§2.2. Returns the table."""
    need(setup.game in HEAP_GAMES, "this game has no such claim")
    given = fields(setup.parameters, *HEAP_GAMES[setup.game].split())
    start = setup.start
    need(claim.tag == TABLE if start is None else claim[:2] == (VALUE, ()), "no such claim")
    is_split = setup.game in ("nim", "octal", "subtraction")
    corner = claim.line if start is None else (max(start, default=0),) if is_split else start
    need(len(cited) == (setup.game == "invariant-star"), "a wrong number of assumptions")
    lost = []
    for other in cited:
        wanted = Setup("invariant", 1, setup.parameters, None), Claim(TABLE, corner, 0)
        need(other[:2] == wanted, "the wrong table is assumed")
        cells = product(*(range(size + 1) for size in corner))
        lost = [cell for cell, value in zip(cells, other.table) if value == 0]
    if setup.game in ("octal", "subtraction"):
        need(len(corner) == 1, "the table must have one heap")
        table = proof.table(corner, one_heap(digits_of(setup)), xors=True)
    else:
        game = Heaps(len(corner), nim) if is_split else heap_game(setup.game, given, lost)
        need(len(corner) == game.heaps <= 16, "a wrong number of heaps")
        need(start is None or game.is_position(start), "the start is no position")
        table = proof.table(corner, game.values())
    if start is not None:
        value = xor(table[heap] for heap in start) if is_split else table[-1]
        need(value == claim.value, "the table gives another value")
    return table


# PART 5. Collections: format-collections.md.

Parts = tuple[Any, ...]
VALUES, TABLES, PERIOD, WINS, BOUND = range(5)


class Section:
    """`goal` has the fields before any list of claims; `claims` has (start, field) pairs."""

    def __init__(self, reader: Reader) -> None:
        def flag() -> bool:
            return bool(reader.number(1, most=1))

        def start() -> Parts:
            return reader.many(reader.string)

        self.setup = reader.setup()
        self.tag = reader.number(most=BOUND)
        self.goal: Numbers = ()
        self.claims: tuple[tuple[Parts, Any], ...] = ()
        if self.tag == VALUES:
            self.claims = reader.many(lambda: (start(), reader.number() if flag() else None))
        elif self.tag == TABLES:
            self.goal = reader.many(reader.number)
        elif self.tag == PERIOD:
            self.goal = reader.number(), reader.number()
        elif self.tag == WINS:
            self.goal = flag(), flag()
            self.claims = reader.many(lambda: (start(), flag()))
        else:
            self.goal = flag(), int.from_bytes(reader.take(8), "little", signed=True)
            self.claims = reader.many(lambda: (start(), False))
        self.counts = reader.number(8), reader.number(8)
        self.length = reader.number(8)
        self.body = b""
        self.table: list[int] = []
        self.board: Board | None = None

    def last_claim_in_words(self) -> str:
        game, _, parameters, _ = self.setup
        subject = game if game == "board" else f"{game} {parameters}".strip()
        if self.tag == TABLES:
            return f"{subject}: all values up to {list(self.goal)}"
        if self.tag == PERIOD:
            return f"{subject}: the values have period {self.goal[1]} from {self.goal[0]} on"
        start, field = self.claims[-1]
        if self.tag == VALUES:
            says = "the player to move wins" if field is None else f"Grundy value {field}"
        elif self.tag == WINS:
            says = f"the {'first' if field else 'second'} player"
            says += " can avoid losing" if self.goal[1] else " wins"
            says += " in misere play" if self.goal[0] else ""
        else:
            says = f"the score is at {'least' if self.goal[0] else 'most'} {self.goal[1]}"
        return f"{subject} from ({' + '.join(start)}): {says}"


def read_collection(version: int, reader: Reader) -> list[Section]:
    need(version > 0, "there is no version 0")
    if version > 2:
        raise NotJudged(f"format {version} is newer than this program")
    sections = list(reader.many(lambda: Section(reader)))
    need(sections and reader.at - 12 <= 2**28, "the header is empty or too long")
    for section in sections:
        section.body = reader.take(section.length)
    need(reader.at == len(reader.data), "bytes are left over")
    return sections


class GameOfParts:
    """§2. A position is a sorted tuple of parts, and a move is the position that it leaves."""

    has_parts = True

    def __init__(
        self,
        read: Callable[[str], Any],
        options: Callable[[Any], Iterable[Parts]],
        arrange: Callable[[Iterable[Parts]], list[Parts]] = lambda found: sorted(set(found)),
    ) -> None:
        self.read = read
        self.options = lru_cache(2**12)(lambda p: arrange(tuple(sorted(q)) for q in options(p)))

    def moves(self, p: Parts) -> list[Parts]:
        if len(p) == 1:
            return self.options(p[0])
        options = ((i, option) for i, part in enumerate(p) for option in self.options(part))
        return [tuple(sorted(p[:i] + option + p[i + 1 :])) for i, option in options]

    def after(self, p: Parts, a: Parts) -> Parts:
        return a

    def paired(self, p: Parts, a: Parts, b: Parts) -> None:
        return None

    def split(self, p: Parts) -> tuple[int, list[Parts]]:
        return 0, [(part,) for part in p]

    def is_known_to_differ(self, q: Parts, n: int, memory: dict[Parts, int]) -> bool:
        """§3."""
        value = 0
        for part in q:
            if (part,) not in memory:
                return False
            value ^= memory[part,]
        need(value != n, "a position has an option of its own value")
        return True


def digraph(parameters: str) -> GameOfParts:
    size, text = fields(parameters, "n", "arcs")
    vertices = range(number(size, 0, 256))
    arcs = pairs(text, vertices)

    def read(part: str) -> tuple[bool, int]:
        if part.startswith("*"):
            return True, number(part[1:], 0, 256)
        return False, subset(numbers(part), vertices)

    def options(part: tuple[bool, int]) -> list[Parts]:
        is_heap, p = part
        left = range(p) if is_heap else [p ^ 1 << u ^ 1 << v for u, v in arcs if p >> u & 1]
        return [((is_heap, q),) for q in left]

    return GameOfParts(read, options)


class WholeSums(Removal):
    """§5: a state of sum-removal has all its numbers, even those that are in no legal move."""

    def trim(self, p: int) -> int:
        return p


def check_collection(sections: list[Section], has_rules: bool) -> None:
    """With a rules file, its sections wait until a question gives their functions."""
    boards: dict[tuple[Setup, int, Numbers], Board] = {}
    for section in sections:
        need(section.setup.start is None, "a section gives a start in its setup")
        need(section.claims or section.tag in (TABLES, PERIOD), "a section claims nothing")
        need_known(section.setup, "board", "rules-file")
        if section.setup.game == "board":
            judgement = section.setup, section.tag, section.goal
            if judgement not in boards:
                boards[judgement] = Board(section.setup.parameters)
            boards[judgement].check(section)
            section.board = boards[judgement] if has_rules else None
        elif section.setup.game != "rules-file":
            check_section(section)
        elif not has_rules:
            raise NotJudged("this is about a rules file: give --rules")


def check_section(section: Section) -> None:
    name, _, parameters, _ = setup = section.setup
    proof = Proof(None, *section.counts, section.body)
    is_octal = name in ("octal", "subtraction")
    if section.tag == TABLES:
        section.table = check_heaps(setup, Claim(TABLE, section.goal, 0), [], proof)
    elif section.tag == PERIOD:
        since, period = section.goal
        need(is_octal and period >= 1, "there is no such period")
        end = 2 * max(since, 1) + period + max(digits_of(setup), default=0)
        table = section.table = check_heaps(setup, Claim(TABLE, (end + period - 1,), 0), [], proof)
        need(table[since:end] == table[since + period :], "the values do not have this period")
    else:
        need(section.tag != BOUND, "this game has no scores")
        if is_octal:
            digits = digits_of(setup)
            proof.game = GameOfParts(number, lambda heap: leavings(digits, heap))
        else:
            need(name not in HEAP_GAMES, "this game has only tables")
            proof.game = digraph(parameters) if name == "digraph" else item_game(name, parameters)
        if name == "sum-removal" and section.tag == WINS:
            proof.game = WholeSums(proof.game.items, proof.game.sums, proof.game.sums)
        for claim in section.claims:
            check_claim(section, claim, proof)
    proof.finish()


def check_claim(
    section: Section,
    claim: tuple[Parts, Any],
    proof: Proof,
    maximises: Any = None,
    result: Any = None,
) -> None:
    """§3 and §5, for the section's next claim. A bound needs the functions, which take a part."""
    game = proof.game
    marks = proof.memory  # In forcing: False while a state is open, and True once it is done.
    trim: Callable[[Any], Any] = game.trim if isinstance(game, Removal) else lambda p: p

    def next_states(p: Any, flag: bool) -> Iterator[tuple[Any, bool]]:
        moves = game.moves(p)
        if section.tag == WINS:
            need(moves or flag == section.goal[0], "play can end in a loss")
            chooses = flag
            flag = not flag
        else:
            at_least, score = section.goal
            need(len(p) == 1, "a position with a score is a sum")
            if not moves:
                end = result(p[0])
                need(end >= score if at_least else end <= score, "play can end beyond the bound")
            chooses = bool(moves) and bool(maximises(p[0])) == at_least
        if moves and chooses:
            proof.replies -= 1
            moves = [moves[proof.choose(len(moves))]]
        return ((trim(game.after(p, a)), flag) for a in moves)

    def force(start: tuple[Any, bool]) -> None:
        stack: list[tuple[Any, Iterator[tuple[Any, bool]]]] = [(None, iter([start]))]
        while stack:
            state = next(stack[-1][1], None)
            if state is None:
                marks[stack.pop()[0]] = True
            elif state in marks:
                is_endless = section.tag == WINS and section.goal[1]
                need(marks[state] or is_endless, "play can go round in a circle")
            else:
                proof.positions -= 1
                need(proof.positions >= 0, "the declared counts are wrong")
                marks[state] = False
                stack.append((state, next_states(*state)))

    start, claimed = claim
    need(game.has_parts or len(start) == 1, "the start must be one string")
    p = tuple(sorted(map(game.read, start))) if game.has_parts else game.start(numbers(*start))
    if section.tag == VALUES:
        proof.claim(p, claimed)
    else:
        force((trim(p), claimed))


# PART 6. Boards: format-boards.md.

# §2: the number of operands, and the value. Where that is undefined, Python raises an error.
STEPS: dict[str, tuple[int, Callable[..., int]]] = {
    "add": (2, operator.add),
    "sub": (2, operator.sub),
    "mul": (2, operator.mul),
    "div": (2, operator.floordiv),
    "mod": (2, operator.mod),
    "and": (2, operator.and_),
    "or": (2, operator.or_),
    "xor": (2, operator.xor),
    "shl": (2, lambda a, b: a << min(b, 64)),  # That is out of range already, unless a is 0.
    "shr": (2, operator.rshift),
    "lt": (2, operator.lt),
    "eq": (2, operator.eq),
    "min": (2, min),
    "max": (2, max),
    "count": (1, lambda a: bin(a % 2**64).count("1")),
    "select": (3, lambda c, a, b: a if c else b),
    "get": (2, operator.getitem),
}


def integer(text: str) -> int:
    is_spelled = re.fullmatch("0|-?[1-9][0-9]{0,18}", text)
    need(is_spelled and -(2**63) <= int(text) < 2**63, "a bad integer")
    return int(text)


# A line's first word, the name of its value if it is a step, and the names of its operands.
Rule = list[tuple[str, str, list[str]]]


class Board:
    """A board, and what one file's sections of one judgement have shown about it."""

    def __init__(self, text: str) -> None:
        """§1."""
        need(len(text) <= 2**24 and not re.search("[^ -~\n]", text), "a board is not plain text")
        grammar = "fields (.+)\nshape (.+)\n((?:table .+\n)*)"
        head = re.match(grammar, text)
        if not head or not text.endswith("\n"):
            raise Rejected("a board is misspelled")
        self.fields = [f"p{i}" for i in range(number(head[1], 1, 256))]
        self.shape = head[2]
        self.values: dict[str, Any] = dict.fromkeys(self.fields)  # Of each operand, by its name.
        for k, line in enumerate(head[3].splitlines()):
            self.values[f"table {k}"] = dict(enumerate(map(integer, line.split(" ")[1:])))
        before, *rest = re.split("(?m)^(move .+|maximises|result)\n", text[head.end() :])
        kinds = "".join(heading[:2] for heading in rest[::2])
        need(not before and re.fullmatch("(mo)*(mare)?", kinds), "a board's lines are misplaced")
        lists = [self.read_rules(lines.splitlines()) for lines in rest[1::2]]
        self.moves = lists[: kinds.count("mo")]
        self.scoring = lists[len(self.moves) :]
        gives = ([len(rule[-1][2]) for rule in rules] for rules in lists)
        for i, sizes in enumerate(gives):
            fit = (n % len(self.fields) == 0 if i < len(self.moves) else n == 1 for n in sizes)
            need(all(fit), "a rule gives a wrong number of values")
        self.passed_on: dict[Any, int] = {}  # §4
        self.listed: set[Numbers] = set()  # The set S of §6.

    def read_rules(self, lines: list[str]) -> list[Rule]:
        rules: list[Rule] = [[]]
        steps: set[str] = set()
        for line in lines:
            word, *operands = line.split(" ")
            sizes = {"if": 1, "unless": 1, "give": len(operands)}
            size = STEPS[word][0] if word in STEPS else sizes.get(word)
            need(len(operands) == size, "a line is no step, guard or `give`")
            for operand in operands:
                if operand not in steps and operand not in self.values:
                    self.values[operand] = integer(operand)
            if word == "get":
                operands[0] = f"table {operands[0]}"
                need(operands[0] in self.values, "there is no such table")
            rules[-1].append((word, f"t{len(steps)}", operands))
            if word in STEPS:
                steps.add(f"t{len(steps)}")
            elif word == "give":
                rules.append([])
                steps = set()
        need(not rules.pop(), "a rule does not end with `give`")
        return rules

    def run(self, rules: list[Rule]) -> Numbers | None:
        """§2: what the rules give, once the fields are among the values."""
        values = self.values
        value_of = values.__getitem__
        for rule in rules:
            for word, name, operands in rule:
                if word in STEPS:
                    try:
                        value = values[name] = STEPS[word][1](*map(value_of, operands))
                    except (ZeroDivisionError, ValueError, KeyError):
                        raise Rejected(f"a step `{word}` is undefined") from None
                    if not -(2**63) <= value < 2**63:
                        raise NotJudged(f"a step `{word}` passes the limit of 64 bits")
                elif word == "give":
                    return tuple(map(value_of, operands))
                elif (word == "if") == (values[operands[0]] == 0):
                    break
        return None

    def play(self, part: Numbers) -> list[Parts | None]:
        """§3: the parts that each move leaves, or None where it is not legal."""
        self.values.update(zip(self.fields, part))
        size = len(part)
        return [
            given and tuple(given[at : at + size] for at in range(0, len(given), size))
            for given in map(self.run, self.moves)
        ]

    def score(self, which: int, part: Numbers) -> int:
        """What `maximises` (0) or `result` (1) gives."""
        self.values.update(zip(self.fields, part))
        given = self.run(self.scoring[which])
        if given is None:
            raise Rejected("the scoring gives nothing")
        return given[0]

    def read(self, text: str) -> Numbers:
        part = tuple(map(integer, text.split(",")))
        need(len(part) == len(self.fields), "a start has a wrong number of fields")
        return part

    def options(self, part: Numbers) -> list[Parts]:
        self.listed.add(part)
        return [option for option in self.play(part) if option is not None]

    def check(self, section: Section) -> None:
        need(section.tag not in (TABLES, PERIOD), "a board has no tables")
        need(section.tag != BOUND or self.scoring, "this board has no scores")
        proof = Proof(GameOfParts(self.read, self.options, list), *section.counts, section.body)
        proof.memory.update(self.passed_on)
        for claim in section.claims:
            check_claim(section, claim, proof, partial(self.score, 0), partial(self.score, 1))
        proof.finish()
        for start, claimed in section.claims:
            p = tuple(sorted(map(self.read, start)))
            if section.tag != VALUES:
                self.passed_on[p, claimed] = True
            elif len(p) == 1 and claimed is not None:
                self.passed_on[p] = claimed


# PART 7. Rules files: format-rules.md. First the module `gamecert` that they import.


class Error(Exception):
    """A question has no answer."""


class Undecided(Error):
    """A term leaves itself open."""


class Sum:
    def __init__(self, *positions: Any) -> None:
        self.unsorted: Parts = tuple(part for p in positions for part in parts_of(p))

    @property
    def parts(self) -> Parts:
        by_text = sorted(self.unsorted, key=text_of)
        try:
            return tuple(sorted(by_text))
        except TypeError:
            return tuple(by_text)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sum) and texts(self) == texts(other)

    def __hash__(self) -> int:
        return hash(texts(self))


class Each:
    """Many starts in place of one."""

    def __init__(self, starts: Iterable[Any]) -> None:
        self.starts = list(unspent(starts))


class Move(NamedTuple):
    needs: Iterable[Any]
    also: Iterable[Any] = ()


class Game(NamedTuple):
    moves: Callable[[Any], Iterable[Any]]
    at: Any


def by_antidiagonals(index: int, first: int, *, corner: Any = None, upwards: bool = False) -> Any:
    top, left = (first, first) if corner is None else corner

    def antidiagonal(d: int) -> Sequence[int]:
        return range(d, -1, -1) if upwards else range(d + 1)

    d, i = by_rows(index, first, first_row=0, columns=antidiagonal)
    return top + i, left + d - i


def by_rows(index: int, first: int, *, first_row: Any = None, columns: Any = None) -> Any:
    top = first if first_row is None else first_row
    for n in count(top):
        row = range(top, n + 1) if columns is None else columns(n)
        if index < first or len(row) == 0:
            raise Error(f"the table has no term {index}")
        if index < first + len(row):
            return n, row[index - first]
        first += len(row)


def parts_of(p: Any) -> Parts:
    return p.unsorted if isinstance(p, Sum) else (p,)


def text_of(p: Any) -> str:
    """§2."""
    if isinstance(p, tuple):
        return f"[{','.join(map(text_of, p))}]"
    if isinstance(p, frozenset):
        return f'{{"set":[{",".join(sorted(map(text_of, p)))}]}}'
    if p is None or isinstance(p, str):
        return json.dumps(p)
    hash(p)  # A value that can change is no position.
    return str(int(operator.index(p)))


def texts(p: Any) -> Parts:
    return tuple(sorted(map(text_of, parts_of(p))))


ITERATORS: dict[int, Any] = {}


def unspent(given: Any) -> Any:
    """An iterator that a game has read is empty, and would make another game the next time."""
    if isinstance(given, Iterator):
        if id(given) in ITERATORS:
            raise Error("an iterator is given a second time: make a list of it")
        ITERATORS[id(given)] = given
    return given


def options(game: Game) -> list[Game]:
    parts = parts_of(game.at)
    found = {}
    for i, part in enumerate(parts):
        for option in game.moves(part):
            q = Sum(*parts[:i], option, *parts[i + 1 :]) if isinstance(game.at, Sum) else option
            found[texts(q), isinstance(q, Sum)] = q
    return [Game(game.moves, found[key]) for key in sorted(found)]


def spelled(items: Iterable[object], between: str = ",") -> str:
    return between.join(map(str, items)) or "-"


class HeapMoves:
    """§3: the moves of octal and subtraction."""

    def __init__(self, name: str, digits: dict[int, int]) -> None:
        self.name = name
        self.digits = digits

    def __call__(self, heap: int) -> list[Any]:
        return [Sum(*q) if q[1:] else sum(q) for q in leavings(self.digits, heap)]

    def is_played_as(self, other: dict[int, int], largest: int) -> bool:
        """Whether other digits give the same moves from all heaps up to the largest."""
        return all(amount > largest for amount, _ in self.digits.items() ^ other.items())


def octal(code: str, heap: Any) -> Game:
    if not re.fullmatch(r"[04]?\.[0-7]*", code):
        raise ValueError(f"{code!r} is no octal code")
    first, _, rest = code.partition(".")
    digits = (first or "0") + rest.rstrip("0")
    return Game(HeapMoves("octal", dict(enumerate(map(int, digits)))), heap)


def subtraction(amounts: Iterable[int], heap: Any) -> Game:
    rising_amounts = sorted(map(operator.index, unspent(amounts)))
    return Game(HeapMoves("subtraction", dict.fromkeys(rising_amounts, 3)), heap)


class ItemMoves:
    """§3: the moves of removal and node_kayles, as pairs of what is needed and what is removed."""

    def __init__(self, moves: list[tuple[frozenset[Any], frozenset[Any]]], is_graph: bool) -> None:
        self.moves = moves
        self.items = frozenset(item for _, gone in moves for item in gone)
        names = sorted(map(text_of, self.items), key=lambda text: (len(text), text))
        are_numbers = all(name.isdigit() and int(name) < 2**32 for name in names)
        self.numbers = {name: int(name) if are_numbers else i for i, name in enumerate(names)}
        items = spelled(self.numbered(self.items))
        rows = sorted(
            {(self.numbered(needs), self.numbered(gone - needs)) for needs, gone in moves}
        )
        if is_graph:
            edges = (f"{u},{v}" for (u,), near in rows for v in near if u < v)
            self.rules = "own-graph", f"vertices={items};edges={spelled(edges, '/')}"
        else:
            each = (spelled(needs) + (f"+{spelled(also)}" if also else "") for needs, also in rows)
            self.rules = "own-removal", f"items={items};moves={spelled(each, '/')}"

    def numbered(self, items: frozenset[Any]) -> Numbers:
        return tuple(sorted(self.numbers[text_of(item)] for item in items))

    def __call__(self, p: frozenset[Any]) -> list[frozenset[Any]]:
        return [p - gone for needs, gone in self.moves if needs <= p]


def is_dict(given: Any) -> bool:
    return isinstance(given, Mapping) and not isinstance(given, Set)  # networkx's edges are both.


def removal(moves: Iterable[Any]) -> Game:
    if is_dict(moves):
        raise Error("the moves of a removal game cannot be a dict")
    given = (move if isinstance(move, Move) else Move(move) for move in unspent(moves))
    sets = [(frozenset(needs), frozenset(also)) for needs, also in given]
    function = ItemMoves([(needs, needs | also) for needs, also in sets], is_graph=False)
    return Game(function, function.items)


def node_kayles(edges: Any, vertices: Iterable[Any] = ()) -> Game:
    near = {v: {v} for v in unspent(vertices)}
    if hasattr(edges, "nodes"):
        edges = edges.adj
    if is_dict(edges):
        keys = set(edges)
        edges = [(u, v) for u in edges for v in (u, *edges[u])]
        has_pairs = all(isinstance(u, (tuple, frozenset)) and len(u) == 2 for u in keys)
        if has_pairs and any(v not in keys for _, v in edges):
            raise Error("the keys of this dict may be vertices or edges")
    for u, v in unspent(edges):
        near.setdefault(u, {u}).add(v)
        near.setdefault(v, {v}).add(u)
    function = ItemMoves([(frozenset([v]), frozenset(near[v])) for v in near], is_graph=True)
    return Game(function, function.items)


class BoardMoves:
    def __init__(self, play: Callable[[Any, Any], Any], moves: Iterable[Any]) -> None:
        self.play = play
        self.moves = list(unspent(moves))

    def __call__(self, p: Any) -> list[Any]:
        return [q for move in self.moves if (q := self.play(p, move)) is not None]


def own_board(play: Callable[[Any, Any], Any], moves: Iterable[Any], start: Any) -> Game:
    return Game(BoardMoves(play, moves), start)


@lru_cache(2**10)
def layout(shape: str) -> Callable[[Any], Numbers]:
    """format-boards.md §5: gives the fields of a real part. Nothing rests on their being right."""

    def compact(data: Any) -> str:
        return json.dumps(data, separators=(",", ":"))

    data = json.loads(shape)
    if isinstance(data, list):
        inner = [layout(compact(member)) for member in data]
        return lambda p: tuple(field for i, member in enumerate(p) for field in inner[i](member))
    if isinstance(data, str):
        return lambda p: (operator.index(p),)
    rows = data["set"]
    places = {compact(x): 64 * f + i for f, row in enumerate(rows) for i, x in enumerate(row)}
    worth = lru_cache(None)(lambda item: 1 << places[text_of(item)])
    words = struct.Struct(f"<{len(rows)}q")
    return lambda p: words.unpack(sum(map(worth, p)).to_bytes(words.size, "little"))


def classes_of(p: Any) -> list[Any]:
    """The file's own classes in a position, each in its place."""
    members = sorted(p, key=text_of) if isinstance(p, frozenset) else p
    inner = map(classes_of, members) if isinstance(p, (tuple, frozenset)) else ()
    return [None if type(p).__module__ in PURE else type(p), *inner]


class Functions:
    """The file's own functions for a question, and what has been verified with them.

    They get only the starts that the file gave, and what they have returned themselves.
    """

    def __init__(self) -> None:
        self.moves: Any = None
        self.scoring: Parts = ()  # `maximises`, `result`, and whether that is a goal.
        self.starts: dict[str, Any] = {}  # The parts of all starts that were given with this code.
        self.known: dict[str, Any] = {}  # The positions met so far, by their texts.
        self.used_starts: set[str] = set()
        self.proofs: dict[Section, tuple[Proof, int, Iterator[str]]] = {}  # And how far each is.
        self.pairs: dict[Board, dict[Numbers, Any]] = {}

    def has(self, text: str) -> bool:
        return text in self.known or text in self.starts

    def part(self, text: str) -> Any:
        if text not in self.known:
            self.known[text] = self.starts[text]
            self.used_starts.add(text)
        return self.known[text]

    def need_alike(self, text: str, part: Any) -> None:
        """A function may tell `Row(3)` from `Ring(3)`, so one cannot stand for the other."""
        if text in self.known:
            is_alike = classes_of(self.known[text]) == classes_of(part)
            need(is_alike, f"{part!r} is equal to a position of another class")

    def options(self, text: str) -> list[Parts]:
        found = []
        for option in self.moves(self.part(text)):
            found.append(tuple(map(text_of, parts_of(option))))
            for its_text, part in zip(found[-1], parts_of(option)):
                if its_text in self.used_starts:
                    self.need_alike(its_text, part)
                self.known.setdefault(its_text, part)
        return found

    def result(self, part: Any) -> int:
        _, function, is_goal = self.scoring
        end = int(bool(function(part))) if is_goal else operator.index(function(part))
        need(-(2**63) <= end < 2**63, "a result has more than 64 bits")
        return end

    def walk(self, section: Section) -> Iterator[str]:
        """Lists options, breadth first, below those starts of the section that the file gave."""
        queue = [text for start, _ in section.claims for text in start if text in self.starts]
        seen = set(queue)
        for text in islice(queue, 100 * sum(section.counts) + 10**4):
            for option in self.options(text):
                queue += [part for part in dict.fromkeys(option) if part not in seen]
                seen.update(option)
            yield text

    def verify(self, section: Section, place: int, look_ahead: Callable[[], None]) -> None:
        """Verify a section of rules-file up to its claim in this place, or raise."""
        if section in self.proofs:
            proof, done, walk = self.proofs.pop(section)
        else:
            proof = Proof(GameOfParts(str, self.options), *section.counts, section.body)
            done, walk = 0, self.walk(section)
        scoring = (lambda p: self.scoring[0](self.part(p))), (lambda p: self.result(self.part(p)))
        for claim in section.claims[done : place + 1]:
            # An earlier claim may be about a later term's start, or a position below one.
            for text in claim[0]:
                if not self.has(text):
                    look_ahead()
                while not self.has(text):
                    need(next(walk, None), f"the file has produced no position {text:.80}")
            check_claim(section, claim, proof, *scoring)
        if place + 1 == len(section.claims):
            proof.finish()
        self.proofs[section] = proof, max(done, place + 1), walk

    def compare(self, board: Board, is_bound: bool, start: Any) -> None:
        """format-boards.md §6: the board is the real game wherever its proofs have looked."""
        fields_of = layout(board.shape)
        pairs = self.pairs.pop(board, {})
        todo = []

        def pair(real: Any) -> list[Numbers]:
            found = [fields_of(part) for part in parts_of(real)]
            for part, fields in zip(parts_of(real), found):
                if fields in pairs:
                    need(pairs[fields] == part, "two positions have the same fields")
                elif fields in board.listed:
                    hash(part)  # A value that can change is no position.
                    pairs[fields] = part
                    todo.append(fields)
            return sorted(found)

        pair(start)
        while todo:
            fields = todo.pop()
            part = pairs[fields]
            options = board.play(fields)
            for move, option in zip(self.moves.moves, options):
                real = self.moves.play(part, move)
                if option is None or real is None:
                    is_same = option is real
                else:
                    is_same = pair(real) == sorted(option)
                if not is_same:
                    raise Rejected(f"the board has another move {move!r} from {part!r}")
            if is_bound and any(option is not None for option in options):
                is_same = bool(self.scoring[0](part)) == bool(board.score(0, fields))
                need(is_same, "the board has another player to move")
            elif is_bound:
                need(self.result(part) == board.score(1, fields), "the board has another result")
        self.pairs[board] = pairs


Fact = tuple[int, Numbers, Any]  # A section's tag and goal, and what it claims of one start.
Meaning = Callable[..., Any]  # It turns a fact into an answer, into a `Half`, or into None.


class Answers:
    """§4 and §5: the questions of a rules file, answered from verified claims alone."""

    def __init__(self, path: Path, verdicts: list[Proved | list[Section]]) -> None:
        self.path = path
        self.verdicts = verdicts
        self.has_looked_ahead = False
        self.facts: dict[tuple[str, str], dict[Parts, list[Fact]]] = {}
        self.tables: list[tuple[str, dict[int, int], list[int], Numbers]] = []
        # Claims that count only once the file's functions bear them out. The key is the texts of a
        # start, or a board's number of moves and shape and the fields of a start.
        self.offers: dict[Parts, deque[tuple[Section, int]]] = defaultdict(deque)
        self.shapes: dict[int, dict[str, None]] = defaultdict(dict)
        self.starts: dict[str, dict[str, Any]] = defaultdict(dict)
        self.shared = Shared()
        self.unanswered = 0  # Once a question is left without an answer, no term counts any more.
        self.failure = ""
        self.why = ""
        for verdict in verdicts:
            if isinstance(verdict, Proved):
                self.add_file(*verdict)
            else:
                for section in verdict:
                    self.add_section(section)
        self.digits = {
            rules: digits_of(Setup(rules[0], 1, rules[1], None))
            for rules in self.facts
            if rules[0] in ("octal", "subtraction")
        }

    def add(self, setup: Setup, start: Iterable[str], fact: Fact) -> None:
        by_start = self.facts.setdefault((setup.game, setup.parameters), {})
        by_start.setdefault(tuple(sorted(start)), []).append(fact)

    def add_file(self, setup: Setup, claim: Claim, table: list[int]) -> None:
        if setup.game in ("octal", "subtraction"):
            self.tables.append((setup.game, digits_of(setup), table, ()))
        elif setup.game in ("own-graph", "own-removal") and not claim.line:
            everything = setup.parameters.split(";")[0].partition("=")[2]
            start = everything if setup.start is None else spelled(setup.start)
            self.add(setup, [start], (VALUES, (), claim.value if claim.tag == VALUE else None))

    def add_section(self, section: Section) -> None:
        setup = section.setup
        if section.table and setup.game in ("octal", "subtraction"):
            period = section.goal if section.tag == PERIOD else ()
            self.tables.append((setup.game, digits_of(setup), section.table, period))
        for place, (start, claimed) in enumerate(section.claims):
            if board := section.board:
                self.shapes[len(board.moves)][board.shape] = None
                key = len(board.moves), board.shape, *sorted(map(board.read, start))
                self.offers[key].append((section, place))
            elif setup.game == "rules-file":
                self.offers[tuple(sorted(start))].append((section, place))
            else:
                self.add(setup, start, (section.tag, section.goal, claimed))

    def about_data(self, moves: Any, at: Any) -> Iterator[Fact]:
        if isinstance(moves, ItemMoves) and isinstance(at, frozenset) and at <= moves.items:
            yield from self.facts.get(moves.rules, {}).get((spelled(moves.numbered(at)),), [])
        if isinstance(moves, HeapMoves) and all(text.isdigit() for text in texts(at)):
            heaps = [int(text) for text in texts(at)]
            largest = max(heaps, default=0)
            for name, digits, table, period in self.tables:
                is_covered = period or largest < len(table)
                if name == moves.name and is_covered and moves.is_played_as(digits, largest):
                    since, step = period or (len(table), 1)
                    places = (min(heap, since + (heap - since) % step) for heap in heaps)
                    yield VALUES, (), xor(table[place] for place in places)
            for rules, digits in self.digits.items():
                facts = self.facts[rules].get(texts(at))
                if facts and rules[0] == moves.name and moves.is_played_as(digits, largest):
                    yield from facts

    def keys_of(self, moves: Any, at: Any) -> Iterator[Parts]:
        if isinstance(moves, BoardMoves):
            for shape in self.shapes[len(moves.moves)]:
                try:
                    fields = sorted(map(layout(shape), parts_of(at)))
                except Exception:  # It is the shape of another game.
                    continue
                yield len(moves.moves), shape, *fields
        yield texts(at)

    def about_functions(self, functions: Functions, at: Any, meaning: Meaning) -> Iterator[Fact]:
        """Many games may have one start, so the search goes on where it ended the last time."""
        functions.starts.update((text_of(part), part) for part in parts_of(at))
        for key in self.keys_of(functions.moves, at):
            offers = self.offers.get(key, deque())
            for _ in range(len(offers)):
                section, place = offers[0]
                fact = section.tag, section.goal, section.claims[place][1]
                if meaning(*fact) is not None and self.holds(functions, section, place, at):
                    yield fact
                offers.rotate(-1)

    def holds(self, functions: Functions, section: Section, place: int, at: Any) -> bool:
        try:
            if section.board:
                functions.compare(section.board, section.tag == BOUND, at)
            else:
                functions.verify(section, place, self.look_ahead)
                for part in parts_of(at):
                    functions.need_alike(text_of(part), part)
        except Exception as fault:  # The section may be right for other functions.
            self.why = f"; a proof with that start failed: {fault!r}"
            return False
        return True

    def look_ahead(self) -> None:
        """Gets the starts of later terms from another process, so that no answer leaks back."""
        from concurrent.futures import ProcessPoolExecutor
        from multiprocessing import get_context

        if not self.has_looked_ahead:
            self.has_looked_ahead = True
            with ProcessPoolExecutor(1, get_context("spawn")) as pool:
                found = pool.submit(all_starts, self.path, self.verdicts).result()
            for code, starts in found.items():
                self.starts[code].update({**starts, **self.starts[code]})

    def ask(self, game: Game, meaning: Meaning, *scoring: Any) -> Any:
        moves, at = game
        starts = at.starts if isinstance(at, Each) else [at]
        answers = [answer_of(self.about_data(moves, start), meaning) for start in starts]
        if None in answers:
            reach = moves, scoring, list(behind(starts).values())
            functions = self.shared.take(reach) or Functions()
            functions.moves, functions.scoring = moves, scoring
            functions.starts = self.starts[code_of(moves)]
            for i, start in enumerate(starts):
                self.why = ""
                if answers[i] is None:
                    answers[i] = answer_of(self.about_functions(functions, start, meaning), meaning)
                if answers[i] is None:
                    raise Error(f"no proof answers its question about {start!r:.200}{self.why}")
            self.shared.keep(reach, functions)
        return answers if isinstance(at, Each) else answers[0]

    def counted(self, question: Callable[..., Any]) -> Callable[..., Any]:
        """However a question fails, and whatever the file catches, it stays unanswered."""

        def ask(*arguments: Any, **named: Any) -> Any:
            self.unanswered += 1
            try:
                if self.unanswered > 1:
                    raise Error("a question was asked outside a term, or inside another question")
                answer = question(*arguments, **named)
            except BaseException as fault:
                self.failure = self.failure or str(fault) or repr(fault)
                raise
            self.unanswered -= 1
            return answer

        return ask

    def grundy(self, game: Game) -> Any:
        return self.ask(game, lambda tag, goal, claimed: claimed if tag == VALUES else None)

    def wins(self, game: Game, misere: bool = False) -> Any:
        return self.ask(game, lambda *fact: first_wins(fact, bool(misere)))

    def outcome(self, game: Game) -> Any:
        def meaning(tag: int, goal: Numbers, claimed: Any) -> Any:
            if (tag, goal) == (WINS, (False, True)):
                return Half("D", claimed)
            return {True: "N", False: "P", None: None}[first_wins((tag, goal, claimed), False)]

        return self.ask(game, meaning)

    def score(self, game: Game, maximises: Any, result: Any) -> Any:
        def meaning(tag: int, goal: Numbers, _: Any) -> Half | None:
            return Half(goal[1], bool(goal[0])) if tag == BOUND else None

        return self.ask(game, meaning, maximises, result, False)

    def can_force(self, game: Game, chooses: Any, goal: Any) -> Any:
        meanings = {(BOUND, (True, 1)): True, (BOUND, (False, 0)): False}
        return self.ask(game, lambda *fact: meanings.get(fact[:2]), chooses, goal, True)


class Credulous(Answers):
    """It believes every claim, and serves only to learn which starts the file will ask about."""

    def holds(self, functions: Functions, section: Section, place: int, at: Any) -> bool:
        return True


def all_starts(path: Path, verdicts: list[Proved | list[Section]]) -> dict[str, dict[str, Any]]:
    """Runs the terms for as long as there are claims about their questions."""
    answers = Credulous(path, verdicts)
    with suppress(Exception), redirect_stdout(io.StringIO()):
        names = load_rules(answers)
        claims = sum(map(len, answers.offers.values()))
        for k in islice(count(names["FIRST"]), claims + 10_000):
            terms_at(names, k)
    return answers.starts


def code_of(moves: Any) -> str:
    """Where a function is defined. A start is given only to the code that it was meant for."""
    source = getattr(moves, "__wrapped__", getattr(moves, "func", moves))
    code = getattr(source, "__code__", None)
    return f"{code.co_filename}:{code.co_firstlineno}" if code else type(source).__name__


class Half(NamedTuple):
    """A draw and a score need a proof for each side."""

    answer: Any
    side: bool


def answer_of(facts: Iterable[Fact], meaning: Meaning) -> Any:
    halves = set()
    for fact in facts:
        answer = meaning(*fact)
        if isinstance(answer, Half):
            halves.add(answer)
            answer = answer.answer if Half(answer.answer, not answer.side) in halves else None
        if answer is not None:
            return answer
    return None


def first_wins(fact: Fact, misere: bool) -> bool | None:
    tag, goal, claimed = fact
    if tag == VALUES and not misere:
        return bool(claimed != 0)  # A win is claimed as None.
    return bool(claimed) if (tag, goal) == (WINS, (misere, False)) else None


def load_rules(answers: Answers) -> dict[str, Any]:
    """Runs the file, with the module `gamecert` that it expects, and returns its names."""
    module = sys.modules["gamecert"] = ModuleType("gamecert")
    classes = Error, Undecided, Sum, Each, Move, Game
    tables = by_antidiagonals, by_rows
    for each in (*classes, options, octal, subtraction, removal, node_kayles, *tables):
        setattr(module, each.__name__, each)
    for question in answers.grundy, answers.wins, answers.outcome, answers.score, answers.can_force:
        setattr(module, question.__name__, answers.counted(question))
    vars(module).update(position=lambda moves, start: Game(moves, start), board=own_board)
    rules = sys.modules[RULES] = ModuleType(RULES)
    path = answers.path
    rules.__file__ = str(path.resolve())
    sys.path.insert(0, str(path.resolve().parent))
    sys.dont_write_bytecode = True
    answers.unanswered += 1  # No question may be asked meanwhile.
    exec(compile(path.read_bytes(), path, "exec", dont_inherit=True), vars(rules))
    answers.unanswered -= 1
    return vars(rules)


RULES = "gamecert_rules"


def is_beside_rules(module: str) -> bool:
    """Whether it is the rules file, or was imported from that file's folder."""
    top = sys.modules.get(module.partition(".")[0])
    places = getattr(top, "__path__", None) or [getattr(top, "__file__", None) or ""]
    folder = os.path.dirname(sys.modules[RULES].__file__ or "")
    return module != __name__ and any(os.path.dirname(place) == folder for place in places)


def terms_at(names: dict[str, Any], k: int) -> list[int]:
    """What the rules file adds to the sequence at k."""
    if "term" in names:
        return [int(operator.index(names["term"](k)))]
    return [k] if names["listed"](k) else []


def repeat(earlier: Answers, found: dict[int, list[int]], ks: Iterable[int]) -> None:
    """§1: these terms must be the same in a new copy of the file, which has run no earlier one."""
    answers = Answers(earlier.path, earlier.verdicts)
    answers.has_looked_ahead = True
    answers.shared.has_warned = True
    try:
        starts = pickle.dumps(earlier.starts)
    except Exception:  # Without them a proof that is there might not be found.
        print("No term is run again, as the starts cannot be copied.")
        return
    for name in [name for name in sys.modules if is_beside_rules(name)]:
        del sys.modules[name]
    try:
        names = load_rules(answers)
        answers.starts = pickle.loads(starts)
        for k in ks:
            need(terms_at(names, k) == found[k] and not answers.unanswered, f"k = {k} differs")
    except (Exception, SystemExit) as fault:
        raise NotJudged(f"a term depends on earlier terms, since without them: {fault}") from fault


def run_rules(
    path: Path, verdicts: list[Proved | list[Section]], through: int | None, b_file: BFile | None
) -> Terms:
    """§1. The terms stop at the first that is not confirmed, and by default at k = 10,000."""
    answers = Answers(path, verdicts)
    found: dict[int, list[int]] = {}
    times = [time.process_time()]
    try:
        names = load_rules(answers)
        first = operator.index(names["FIRST"])
        is_list = "term" not in names
        offset = operator.index(names.get("OFFSET", 1)) if is_list else first
        ends = [] if through is None else [through]
        ends += [b_file.last_k(is_list)] if b_file else []
        for k in range(first, max(ends, default=max(first, 10_000)) + 1):
            terms = terms_at(names, k)
            if answers.unanswered:
                break
            found[k] = terms
            times.append(time.process_time())
    except Undecided as reason:
        answers.failure = answers.failure or f"the file leaves it undecided: {reason}"
    except (Exception, SystemExit) as fault:
        if not answers.failure:
            raise NotJudged(f"{path} failed: {fault!r}") from fault
    for name, module in list(sys.modules.items()):
        if name != RULES and is_beside_rules(name) and getattr(module, "__file__", None):
            print(f"The terms also rest on {module.__file__}, which the rules file imports.")
    if not found:
        why = answers.failure or "none was asked for"
        raise NotJudged(f"no term of {path} is confirmed: {why}")
    ks = range(first, first + len(found))
    if answers.failure:
        print(f"k = {ks.stop} is not confirmed: {answers.failure}")
    # The last ten terms that ended within a tenth of the time, or within a second, are run again.
    soon = times[0] + max((times[-1] - times[0]) / 10, 1)
    if again := ks[1 : max(sum(end <= soon for end in times[1:]), 2)]:
        repeat(answers, found, again[::-1][:10])
    return Terms(ks, offset, [term for terms in found.values() for term in terms], is_list)


# PART 8. A question is about the functions as they are when it is asked. So what was verified for
# one question serves another only if all that they can reach is exactly as the first one left it.
# If `Shared.take` always returned None, the terms would be the same, and only come more slowly.

# The code of these modules reads nothing but its arguments.
PURE = {"abc", "array", "bisect", "builtins", "collections", "copyreg", "dataclasses", "enum"}
PURE |= {"fractions", "functools", "heapq", "itertools", "math", "operator", "re", "reprlib"}
PURE |= {"string", "types", "typing", "networkx", "numpy", "sympy", "gamecert"}
PURE |= {"gmpy2", "more_itertools", "scipy"}
# With these names a function can reach what it does not name.
UNBOUNDED = {"eval", "exec", "globals", "input", "__import__", "__globals__", "__subclasses__"}
# pickle refuses these types, but they hold nothing but references to other objects.
HOLDERS = {"cell", "classmethod", "staticmethod", "property", "mappingproxy", "_lru_list_elem"}
HOLDERS |= {"getset_descriptor", "dict_keys", "dict_values", "dict_items"}
CACHE = type(lru_cache(len))


def behind(positions: Iterable[Any]) -> dict[int, Any]:
    """What a function can reach through positions, beyond their texts: methods and attributes."""
    found: dict[int, Any] = {}
    for part in (part for p in positions for part in parts_of(p)):
        if isinstance(part, (tuple, frozenset)):
            found.update(behind(part))
        if type(part).__module__ not in PURE:
            is_bare = isinstance(part, tuple) and not getattr(part, "__dict__", None)
            reached = type(part) if is_bare else part
            found[id(reached)] = reached
    return found


def is_pure(module: str) -> bool:
    """False for the user's own code, which must be followed. Any other cannot be compared."""
    if is_beside_rules(module) or module not in sys.modules:
        return False
    if module != __name__ and (module.split(".")[0].lstrip("_") not in PURE or "random" in module):
        raise TypeError(f"they use the module {module}")
    return True


@lru_cache(2**10)
def names_in(code: CodeType) -> tuple[list[str], list[str]]:
    """The globals and attributes that it names, and the modules that it imports."""
    names = list(code.co_names)
    imports = [step.argval for step in dis.get_instructions(code) if step.opname == "IMPORT_NAME"]
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            names += names_in(inner)[0]
            imports += names_in(inner)[1]
    return names, imports


class Snapshot(pickle.Pickler):
    """Writes out all that an object can reach, or raises. It is compared and never loaded."""

    def __init__(self, file: io.BytesIO, shared: Shared, is_after_question: bool) -> None:
        super().__init__(file, 4)
        self.shared = shared
        self.is_after_question = is_after_question

    def reducer_override(self, x: Any) -> Any:
        """pickle writes numbers, strings and plain containers itself, and asks about the rest."""
        return NotImplemented if x is tuple else (tuple, (), self.contents(x))

    def identity(self, x: Any) -> int:
        self.shared.alive[id(x)] = x  # So no later object gets this number.
        return id(x)

    def contents(self, x: Any) -> list[Any]:
        if isinstance(x, FunctionType):
            own = [self.identity(x.__code__), x.__defaults__, x.__kwdefaults__, x.__closure__]
            is_fixed = is_pure(x.__globals__.get("__name__", ""))
            return [*own, vars(x), [] if is_fixed else self.named_by(x)]
        if isinstance(x, BuiltinFunctionType):
            if x.__name__ in UNBOUNDED:
                raise TypeError(f"they use {x.__name__}")
            return [x.__qualname__, x.__self__]
        if isinstance(x, ModuleType):
            held = {} if is_pure(x.__name__) else vars(x)
            return [self.identity(x), {**held, "__builtins__": 0, "__loader__": 0, "__spec__": 0}]
        if isinstance(x, type):
            is_fixed = is_pure(x.__module__)
            return [self.identity(x), [] if is_fixed else [type(x), x.__bases__, dict(vars(x))]]
        if isinstance(x, CACHE) and self.is_private(x):
            return [vars(x)]  # That has its function.
        # An object's own way of pickling may leave out attributes, so they are added.
        state = None if type(x).__name__ in HOLDERS else x.__reduce_ex__(4)
        return [type(x), state, gc.get_referents(x)]

    def is_private(self, cache: Any) -> bool:
        """Whether only questions have used this @cache, so that no term can alter its results."""
        uses = self.shared.uses_of_caches
        now = cache.cache_info()[:2]
        last = uses.get(self.identity(cache), (0, 0))
        is_private = last is not None and (self.is_after_question or now == last)
        uses[id(cache)] = now if is_private else None
        return is_private

    def named_by(self, function: FunctionType) -> list[Any]:
        """Its globals, the modules that it imports, and the attributes that it names of either."""
        names, imports = names_in(function.__code__)
        if unbounded := UNBOUNDED.intersection(names):
            raise TypeError(f"they use {min(unbounded)}")
        found = [function.__globals__.get(name, vars(builtins).get(name)) for name in names]
        found += [sys.modules[name.partition(".")[0]] for name in imports]
        modules = [each for each in found if isinstance(each, ModuleType)]
        return found + [vars(module).get(name) for module in modules for name in names]


class Shared:
    """What was verified for the last few states of the file's functions."""

    def __init__(self) -> None:
        self.kept: dict[bytes, Functions] = {}
        self.alive: dict[int, Any] = {}
        self.uses_of_caches: dict[int, Numbers | None] = {}  # Hits and misses, while it is private.
        self.has_warned = False

    def state_of(self, reach: Any, is_after_question: bool) -> bytes:
        file = io.BytesIO()
        try:
            need(sys.implementation.name == "cpython", "this Python does not show what they reach")
            Snapshot(file, self, is_after_question).dump(reach)
        except Exception as fault:
            if not self.has_warned:
                print(f"Each question is checked afresh, as its functions may change: {fault}")
            self.has_warned = True
            return b""
        return file.getvalue()

    def take(self, reach: Any) -> Functions | None:
        return self.kept.pop(self.state_of(reach, is_after_question=False), None)

    def keep(self, reach: Any, functions: Functions) -> None:
        if state := self.state_of(reach, is_after_question=True):
            self.kept[state] = functions
        if len(self.kept) > 8:
            del self.kept[next(iter(self.kept))]


if __name__ == "__main__":
    if command_line().rules and "PYTHONHASHSEED" not in os.environ:
        # As under gamecert, a set of strings then has the same order in every run.
        environment = {**os.environ, "PYTHONHASHSEED": "0"}
        sys.exit(subprocess.call([sys.executable, *sys.argv], env=environment))
    sys.exit(main())
elif __name__ == "__mp_main__":  # A worker of the rules file's process pool needs its functions.
    load_rules(Answers(command_line().rules, []))
