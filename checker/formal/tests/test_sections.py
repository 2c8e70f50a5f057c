"""The Coq and Rust checkers give the same verdicts on every kind of section."""

import csv
import random
import re
import subprocess
import sys
import tempfile
import unittest
from collections import Counter
from functools import reduce
from itertools import count, product
from operator import xor
from pathlib import Path

from encoding import collection, numbers, sealed, section, starts, text, u32
from forger import Proof
from programs import COQ, PROVER, ROOT, RUST

TAGS = ["values", "table", "period", "wins", "bound"]

# Arguments of `prove`. Each gives one section, or a file of format 1 about heaps.
BUILT_IN = [
    "--game sum-removal --params k=15 --misere",
    "--game cram --params rows=3;cols=4 --misere",
    "--game node-kayles --params graph=petersen;n=6 --misere",
    "--game divisor-removal --params k=12 --misere",
    "--game octal --params code=0.77 --misere --position 5,4",
    "--game octal --params code=4.07 --misere --position 9",
    "--game subtraction --params amounts=1,3,4 --misere --position 6,7",
    "--game octal --params code=0.137 --position 0..40",
    "--game octal --params code=4.06 --position 12,17,3 --grundy",
    "--game subtraction --params amounts=1,4,9 --position 0..30",
    "--game octal --params code=0.77 --period",
    "--game octal --params code=4.3 --period",
    "--game subtraction --params amounts=2,4,7 --period",
]

# Each term is proved alone.
RULES = """
from gamecert import *
FIRST = 0

def cut(heap, amount):
    if 0 < amount < heap - amount:
        return Sum(amount, heap - amount)

def turn(p, step):
    if p and p % 3 != step % 3:
        return (p * step + 1) % 11

def take(p, number):
    left, lead, mover = p
    if number in left:
        lead += mover * number
        return left - {number}, lead, -mover if mover * lead >= 0 else mover

def term(n):
    triples = removal([(a, b, a + b) for a in range(1, 9) for b in range(a + 1, 11 - a)])
    catch_up = board(take, range(1, 6), (frozenset(range(1, 6)), 0, 1))
    return [
        lambda: sum(map(grundy, options(triples))),
        lambda: sum(map(grundy, options(node_kayles([(v, 2 * v % 9) for v in range(9)])))),
        lambda: grundy(board(cut, range(7), 13)),
        lambda: wins(board(cut, range(5), Sum(7, 6)), misere=True),
        lambda: sum(outcome(board(turn, [1, 2, 5], p)) == "D" for p in range(11)),
        lambda: score(catch_up, lambda p: p[2] == 1, lambda p: p[1]),
    ][n]()
"""
TERMS = 6


def heap_sections(game, parameters, digits, last):
    """A section of values and one with a table, which the prover does not write."""
    values, by_walk, by_table = [], Proof(None), Proof(None)
    for heap in range(last + 1):
        options = []
        for amount, digit in digits.items():
            rest = heap - amount
            options += [[]] * (rest == 0 and digit & 1) + [[rest]] * (rest > 0 and digit >> 1 & 1)
            options += [[x, rest - x] for x in range(1, rest // 2 + 1) if digit & 4]
        seen = [reduce(xor, (values[x] for x in option), 0) for option in sorted(options)]
        value = next(n for n in count() if n not in seen)
        for lower in range(value):
            by_walk.choose(seen.index(lower), len(seen))
        by_table.choose(value, (1 << max(values, default=0).bit_length()) + 1)
        values.append(value)
    claims = starts(*[([b"%d" % heap], b"\1" + u32(n)) for heap, n in enumerate(values)])
    return [
        section(game, parameters, u32(0) + claims, (last + 1, sum(values)), by_walk.body()),
        section(game, parameters, u32(1) + numbers([last]), (last + 1, 0), by_table.body()),
    ]


def run(*command, folder=None):
    return subprocess.run(command, cwd=folder, capture_output=True, text=True, timeout=300)


def verdicts(checker, folder):
    """For each file its first line that is not `verified`, or else its first."""
    lines = re.findall(
        r"^(\w+) (?:\./)?(\S+\.gcert): (.*)", run(checker, ".", folder=folder).stdout, re.M
    )
    found = {}
    for status, name, words in sorted(lines, key=lambda line: line[0] == "verified"):
        found.setdefault(name, (status, words))
    return found


def kind(content):
    """The game of a file's first section and the name of its tag, or `format 1`."""
    is_collection = content[8] == 2
    at = 20 if is_collection else 12
    game = content[at + 8 : at + 8 + content[at]]
    if not is_collection:
        return game.decode(), "format 1"
    at += len(text(game) + u32(1))
    at += 8 + int.from_bytes(content[at : at + 8], "little") + 1
    return game.decode(), TAGS[content[at]]


def rows(path):
    lines = (line for line in path.read_text().splitlines() if not line.startswith("#"))
    return list(csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE))


class Sections(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def prove(self, name, *arguments):
        out = self.folder / name
        done = run(PROVER, "prove", *arguments, "--out", out, "--threads=1", "--memory=256M")
        self.assertEqual(done.returncode, 0, (arguments, done.stderr))
        return out

    def judge(self, files):
        """For each file, the verdict on which both checkers agree."""
        with tempfile.TemporaryDirectory() as folder:
            for number, content in enumerate(files):
                Path(folder, f"{number}.gcert").write_bytes(content)
            in_coq, in_rust = verdicts(COQ, folder), verdicts(RUST, folder)
        agreed = []
        for number, content in enumerate(files):
            coq, rust = in_coq[f"{number}.gcert"], in_rust[f"{number}.gcert"]
            # Each checker has limits of its own, and the format lets either verdict stand there.
            is_limit = any(re.search("limit|too large", words) for _, words in (coq, rust))
            if "verified" in (coq[0], rust[0]) or not is_limit:
                self.assertEqual(coq[0], rust[0], (coq, rust, content))
            agreed.append(coq[0])
        return agreed

    def test_the_published_vectors(self):
        for folder in [ROOT / "tests/vectors", ROOT / "tests/board-vectors"]:
            cases = [row for row in rows(folder / "manifest.tsv") if row["needs"] != "digest"]
            self.assertGreater(len(cases), 100)
            for row in cases:
                allowed = [1, 2] if row["needs"] == "limits" else [int(row["exit"])]
                done = run(COQ, folder / row["path"])
                self.assertIn(done.returncode, allowed, done.stdout)

    def test_true_files_of_every_kind_and_their_mutations(self):
        for number, arguments in enumerate(BUILT_IN):
            self.prove(f"game-{number}", *arguments.split())
        (self.folder / "rules.py").write_text(RULES)
        for n in range(TERMS):
            self.prove(f"term-{n}", "--rules", self.folder / "rules.py", str(n))
        files = [path.read_bytes() for path in sorted(self.folder.rglob("*.gcert"))]
        for game in [
            (b"octal", b"code=4.137", {0: 4, 1: 1, 2: 3, 3: 7}),
            (b"subtraction", b"amounts=1,4,5", {1: 3, 4: 3, 5: 3}),
        ]:
            files += map(collection, heap_sections(*game, last=20))
        self.assertEqual(set(self.judge(files)), {"verified"})

        seeded = random.Random(5)
        kinds, mutated = [], []
        for content in files:
            for _ in range(120):
                changed = bytearray(content[:-32])
                first = seeded.choice([12, max(12, len(changed) - 60)])
                changed[seeded.randrange(first, len(changed))] ^= 1 << seeded.choice(
                    [0, 0, 1, 2, 7]
                )
                kinds.append(kind(content))
                mutated.append(sealed(bytes(changed)))
        counts = Counter(zip(kinds, self.judge(mutated)))
        for games, sections in [
            (["board"], ["values", "wins", "bound"]),
            (["own-removal", "own-graph"], ["values"]),
            (["sum-removal", "cram", "node-kayles", "divisor-removal"], ["wins"]),
            (["octal", "subtraction"], ["format 1", "table", "period", "values", "wins"]),
        ]:
            for pair in product(games, sections):
                self.assertGreater(counts[pair, "rejected"], 40, (pair, counts))

    def test_a_prefix_of_every_sequence_whose_game_is_data(self):
        for row in rows(ROOT / "sequences/published.tsv"):
            rules = ROOT / "sequences" / f"{row['rules']}.py"
            source = rules.read_text()
            if not re.search(r"\b(board|removal|node_kayles|octal|subtraction)\(", source):
                continue
            ks = [int(k) for k in re.findall(r"\d+", row["proved_in_ci"])]
            prefix = (
                f"{ks[0]}..{(ks[0] + ks[-1]) // 2}" if ".." in row["proved_in_ci"] else str(ks[0])
            )
            with self.subTest(row["rules"]):
                out = self.prove(row["rules"], "--rules", rules, prefix)
                for checker in [
                    [COQ],
                    [RUST],
                    [sys.executable, ROOT / "python/check_certificates.py"],
                ]:
                    done = run(*checker, out)
                    self.assertEqual(done.returncode, 0, done.stdout + done.stderr)
