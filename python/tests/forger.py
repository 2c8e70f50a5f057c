"""Writes certificates, true or false, whose body and counts fit, so only a rule can refuse them.

It takes the games from check_certificates.py, so each true file also holds that program's moves,
splitting and normal forms against those of the other checkers.
"""

import struct
import sys
from contextlib import suppress
from functools import cache
from itertools import product
from pathlib import Path
from unittest import mock

sys.path.insert(0, str(Path(__file__).parents[1]))
import check_certificates as checker

MAGIC = b"\x89GCT\r\n\x1a\n"


def u32(*values):
    return struct.pack(f"<{len(values)}I", *values)


def u64(*values):
    return struct.pack(f"<{len(values)}Q", *values)


def many(items, each=u32):
    return u64(len(items)) + b"".join(map(each, items))


def string(text):
    return u64(len(text.encode())) + text.encode()


def setup(game, parameters, start=None):
    given = b"\0" if start is None else b"\1" + many(start)
    return string(game) + u32(1) + string(parameters) + given


class Body:
    def __init__(self):
        self.bits = ""
        self.positions = 0
        self.replies = 0

    def put(self, index, choices):
        width = choices.bit_length() - 1
        short = (2 << width) - choices
        code = (1 << width) + index if index < short else (2 << width) + index + short
        self.bits += bin(code)[3:]
        return index

    def bytes(self):
        padded = self.bits + "0" * (-len(self.bits) % 8)
        return int(padded or "0", 2).to_bytes(len(padded) // 8, "big")


def single(subject, claim, body):
    """A file of format 1, without its digest."""
    return MAGIC + u32(1) + subject + claim + u64(0, body.positions, body.replies) + body.bytes()


def collection(*sections):
    """A file of format 2, without its digest. A section is (setup, claims, body)."""

    def header(section):
        subject, claims, body = section
        return subject + claims + u64(body.positions, body.replies, len(body.bytes()))

    return MAGIC + u32(2) + many(sections, header) + b"".join(s[2].bytes() for s in sections)


def table(corner, value_of, xors=False, wrong_cell=None):
    body = Body()
    greatest = 0
    for p in product(*(range(size + 1) for size in corner)):
        choices = (1 << greatest.bit_length() if xors else greatest + 1) + 1
        value = body.put((value_of(p) + (body.positions == wrong_cell)) % choices, choices)
        greatest = max(greatest, value)
        body.positions += 1
    return body


class Values(Body):
    """The value rule, with right choices where there are any, and else as if each step held."""

    def __init__(self, game, random):
        super().__init__()
        self.game = game
        self.random = random
        self.memory = {}
        self.part_value = cache(lambda p: checker.least_missing(set(self.option_values(p))))

    def option_values(self, p):
        return [self.value(self.game.after(p, a)) for a in self.game.moves(p)]

    def value(self, p):
        known, parts = self.game.split(p)
        return known ^ checker.xor(map(self.part_value, parts))

    def pick(self, values, wanted):
        right = [i for i, value in enumerate(values) if value == wanted]
        return self.put(self.random.choice(right or [0]), max(len(values), 1))

    def prove(self, p, n):
        known, parts = self.game.split(p)
        missing = n ^ known
        for place, part in enumerate(parts, 1):
            if part not in self.memory:
                choices = len(self.game.moves(part)) + 1
                is_last = place == len(parts)
                self.part(part, missing if is_last else self.put(self.part_value(part), choices))
            missing ^= self.memory[part]

    def part(self, p, n):
        game = self.game
        self.positions += 1
        moves = game.moves(p)
        answered = set()
        for lower in range(n if moves else 0):
            self.replies += 1
            a = moves[self.pick(self.option_values(p), lower)]
            self.prove(game.after(p, a), lower)
            answered.add(a)
        for a in moves:
            if a in answered or (game.has_parts and all((part,) in self.memory for part in a)):
                continue
            self.replies += 1
            q = game.after(p, a)
            replies = game.moves(q)
            if self.value(q) < n:
                self.put(len(replies) + self.value(q), len(replies) + n)
                self.prove(q, self.value(q))
            elif replies:
                b = replies[self.pick(self.option_values(q) + [None] * n, n)]
                self.prove(game.after(q, b), n)
                answered.add(game.paired(p, a, b))
        self.memory[p] = n

    def claim(self, p, value):
        moves = self.game.moves(p)
        if value is None and moves:
            p = self.game.after(p, moves[self.pick(self.option_values(p), 0)])
        self.prove(p, value or 0)


class Strategy(Body):
    """The forcing rule with random choices, going on past any bad end or circle."""

    def __init__(self, game, random, tag, goal, claims, *scoring, marks=()):
        super().__init__()
        self.game = game
        self.memory = dict(marks)
        self.choose = lambda choices: self.put(random.randrange(choices), choices)
        with mock.patch.object(checker, "need"):
            for claim in claims:
                checker.check_claim(mock.Mock(tag=tag, goal=goal), claim, self, *scoring)
        self.positions *= -1  # The checker counts down.
        self.replies *= -1


def start(parts):
    return many(parts, string)


def value_claims(claims):
    def each(claim):
        return start(claim[0]) + (b"\0" if claim[1] is None else b"\1" + u32(claim[1]))

    return u32(0) + many(claims, each)


def wins_claims(misere, endless, claims):
    return u32(3) + bytes([misere, endless]) + many(claims, lambda c: start(c[0]) + bytes([c[1]]))


def bound_claims(at_least, score, starts):
    return u32(4) + struct.pack("<?q", at_least, score) + many(starts, start)


def header_fields(data):
    """Where each number and string of a valid file's header lies, and where the header ends."""
    found = []

    class Noting(checker.Reader):
        def number(self, size=4, most=2**64):
            found.append((self.at, size, None))
            return super().number(size, most)

        def string(self):
            at = self.at
            text = super().string()
            found.append((at, self.at - at, text))
            return text

    stop = mock.Mock(side_effect=StopIteration)
    with mock.patch.multiple(checker, Reader=Noting, need_known=stop), suppress(StopIteration):
        checker.check_file(data + bytes(32), stop)
    return found


def mutate(data, random):
    """One change to a valid file without its digest: a bit, a number, a string or the length."""
    fields = header_fields(data)
    kind = random.randrange(8)
    if kind == 0:
        return random.choice([data[:-1], data + b"\0", data[: random.randrange(len(data))]])
    if kind <= 2:
        at = random.randrange(
            min(max(at + size for at, size, _ in fields), len(data) - 1), len(data)
        )
        return data[:at] + bytes([data[at] ^ 1 << random.randrange(8)]) + data[at + 1 :]
    at, size, text = random.choice([f for f in fields if (f[2] is None) == (kind <= 5)])
    if text is None:
        value = int.from_bytes(data[at : at + size], "little") + random.choice([-1, 1, 2])
        new = (abs(value) % 256**size).to_bytes(size, "little")
    elif text in (games := [*checker.ITEM_GAMES, *checker.HEAP_GAMES, "digraph", "board"]):
        new = string(random.choice([*games, "rules-file", "go"]))
    else:
        i = random.choice([i for i, c in enumerate(text) if not c.isalpha()] + [len(text)])
        letter = random.choice([*"01234560123456,/+-;=* ", ""])
        new = string(text[:i] + letter + text[i + (random.random() < 0.8) :])
    return data[:at] + new + data[at + size :]
