"""Times `gamecert prove --rules`, check included, against a plain search that proves nothing.

    python3 tests/bench/rules.py [--program PATH] [--reference PATH] [--runs N] [NAME ...]

The reference takes a rules file and the ends of a range, and prints the terms with commas. Both
sides run in turn, and each keeps its best time. The exit code is 1 if a target is missed.
"""

from __future__ import annotations

import argparse
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parents[2]


class Case(NamedTuple):
    last: int
    # The least ratio of the reference's time to gamecert's.
    target: float
    rules: str
    # The reference stops here, if it is too slow for all terms. The ratio is then a lower bound.
    reference_last: int | None = None


CASES = {
    "chomp": Case(8, 1, """
def moves(rows):
    return [rows[:i] + tuple(min(r, c) for r in rows[i:])
            for i, row in enumerate(rows) for c in range(i == 0, row)]
def term(n): return grundy(position(moves, (n + 1,) * 8))"""),
    "chomp-winner": Case(9, 1, """
def moves(rows):
    return [rows[:i] + tuple(min(r, c) for r in rows[i:])
            for i, row in enumerate(rows) for c in range(i == 0, row)]
def term(n): return sum(not wins(o) for o in options(position(moves, (n + 1,) * 8)))"""),
    "splitting": Case(1000, 1, """
def moves(n): return [Sum(a, n - a) for a in range(1, (n + 1) // 2)]
def term(n): return grundy(position(moves, n))"""),
    "two-options": Case(0, 1, """
def moves(p):
    x, y = p
    return [q for q in ((x - 1, y), (x, y - 1)) if min(q) >= 0 and q[0] * q[1] % 7 != 3]
def term(n): return grundy(position(moves, (500, 500)))"""),
    "cram-winner": Case(5, 1, """
def moves(free):
    return [free - {(r, c), other} for r, c in free
            for other in ((r + 1, c), (r, c + 1)) if other in free]
def term(n):
    return wins(position(moves, frozenset((r, c) for r in range(4) for c in range(n))))"""),
    "misere-nim": Case(16, 1, """
def moves(p):
    return [tuple(sorted(p[:i] + (h,) + p[i + 1:])) for i in range(len(p)) for h in range(p[i])]
def term(n): return wins(position(moves, tuple(range(n, n + 5))), misere=True)"""),
    "coins-score": Case(11, 1, """
def moves(p):
    coins, lead, side = p
    return [(coins - {c}, lead + side * c, -side if (lead + side * c) * side >= 0 else side)
            for c in coins]
def term(n):
    start = (frozenset(range(1, n + 3)), 0, 1)
    return score(position(moves, start), lambda p: p[2] > 0, lambda p: p[1])"""),
    "one-step-terms": Case(50_000, 1, """
def moves(n): return [n - 1, n // 2] if n else []
def term(n): return wins(position(moves, n), misere=True)"""),
    "kayles": Case(9999, 20, """
def term(n): return grundy(octal("0.77", n))""", 1999),
    "subtract-a-square": Case(9999, 20, """
from math import isqrt
def term(n): return grundy(subtraction([a * a for a in range(1, isqrt(n) + 1)], n))""", 999),
}  # fmt: skip


class Timing(NamedTuple):
    wall: float
    cpu: float
    terms: list[str]


def timed(command: list[str | Path]) -> Timing:
    began = time.perf_counter()
    cpu = sum(os.times()[2:4])
    printed = subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout
    wall = time.perf_counter() - began
    return Timing(wall, sum(os.times()[2:4]) - cpu, printed.replace(",", " ").split())


def compare(case: Case, program: Path, reference: Path) -> tuple[Timing, Timing]:
    with tempfile.TemporaryDirectory() as folder:
        rules = Path(folder, "rules.py")
        rules.write_text("from gamecert import *\nFIRST = 0" + case.rules)
        plain = timed(
            [sys.executable, reference, rules, "0", str(case.reference_last or case.last)]
        )
        span = f"0..{case.last}"
        ours = timed([program, "prove", "--rules", rules, span, "--out", folder, "--format=text"])
    expected = [{"True": "1", "False": "0"}.get(term, term) for term in plain.terms]
    if ours.terms[: len(expected)] != expected:
        sys.exit("the terms differ")
    return plain, ours


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(CASES))
    parser.add_argument("--program", type=Path, default=ROOT / "target/release/gamecert")
    parser.add_argument("--reference", type=Path, default=ROOT / "python/tests/plain_search.py")
    parser.add_argument("--runs", type=int, default=1)
    args = parser.parse_args()
    os.environ["GAMECERT_PYTHON"] = sys.executable

    missed = False
    print(f"{'game':18}  terms  plain s  gamecert s  ratio  in CPU time  target")
    for name in args.names or CASES:
        case = CASES[name]
        runs = [compare(case, args.program, args.reference) for _ in range(args.runs)]
        plain, ours = (min(side) for side in zip(*runs))
        ratio = plain.wall / ours.wall
        missed |= ratio < case.target
        bound = ">" if case.reference_last else " "
        print(
            f"{name:18} {case.last + 1:6} {bound}{plain.wall:7.2f} {ours.wall:11.2f} {ratio:6.1f} "
            f"{plain.cpu / ours.cpu:12.1f} {case.target:7}",
            flush=True,
        )
    sys.exit(missed)


if __name__ == "__main__":
    main()
