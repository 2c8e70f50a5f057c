"""Times boards, with proof and check, against the same games as functions in an older gamecert.

    python3 tests/bench/boards.py --older PATH [--program PATH] [games | threads | starts ...]

`games` runs seven games on one thread. `threads` runs two long searches on one thread and on two.
`starts` counts over a million starts that need no search. The exit code is 1 if a target is missed.
"""

from __future__ import annotations

import argparse
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import geometric_mean
from typing import NamedTuple

ROOT = Path(__file__).resolve().parents[2]
HEAD = "from itertools import product\nfrom gamecert import *\nFIRST = 0\n"


class Case(NamedTuple):
    """One game twice, with the same positions and the same question."""

    n: int
    as_board: str
    as_function: str


CASES = {
    "walk": Case(7, """
def term(n):
    def step(p, direction):
        visited, row, column, steps = p
        dy, dx = direction
        y, x = row + dy, column + dx
        if steps % 2 != abs(dy * dx) and 0 <= y < n and 0 <= x < n:
            if not visited >> n * y + x & 1:
                return visited | 1 << n * y + x, y, x, steps + 1
    directions = [d for d in product((-1, 0, 1), repeat=2) if any(d)]
    return score(board(step, directions, (1, 0, 0, 0)), lambda p: p[3] % 2 == 0, lambda p: p[3])
""", """
STEPS = [(-1, -1), (-1, 1), (1, -1), (1, 1)], [(-1, 0), (0, -1), (0, 1), (1, 0)]
def term(n):
    def moves(p):
        visited, row, column, steps = p
        cells = [(row + dy, column + dx) for dy, dx in STEPS[steps % 2]]
        bits = [(y, x, 1 << n * y + x) for y, x in cells if 0 <= y < n and 0 <= x < n]
        return [(visited | bit, y, x, steps + 1) for y, x, bit in bits if not visited & bit]
    return score(position(moves, (1, 0, 0, 0)), lambda p: p[3] % 2 == 0, lambda p: p[3])
"""),
    "toggle": Case(8, """
def flip(on, move):
    cell, near = move
    if cell in on and 2 * len(on & near) > len(near):
        return on ^ near
def term(n):
    cells = list(product(range(4), range(n)))
    near = [{(r, c) for r, c in cells if abs(r - y) + abs(c - x) <= 1} for y, x in cells]
    return grundy(board(flip, zip(cells, near), frozenset(cells)))
""", """
def term(n):
    cells = list(enumerate(product(range(4), range(n))))
    near = [sum(1 << w for w, (r, c) in cells if abs(r - y) + abs(c - x) <= 1)
            for _, (y, x) in cells]
    def moves(on):
        after = (on ^ flipped for v, flipped in enumerate(near) if on >> v & 1)
        return [option for option in after if bin(option).count("1") < bin(on).count("1")]
    return grundy(position(moves, 2 ** len(cells) - 1))
"""),
    "taxman": Case(32, """
def take(p, number):
    left, total = p
    divisors = {d for d in range(1, number) if number % d == 0}
    if number in left and left & divisors:
        return left - divisors - {number}, total + number
def term(n):
    game = board(take, range(2, n + 1), (frozenset(range(1, n + 1)), 0))
    return score(game, lambda p: True, lambda p: p[1])
""", """
def term(n):
    divisors = [sum(1 << d for d in range(1, x) if x % d == 0) for x in range(n + 1)]
    def moves(p):
        left, total = p
        return [(left & ~divisors[x] & ~(1 << x), total + x)
                for x in range(2, n + 1) if left >> x & 1 and left & divisors[x]]
    return score(position(moves, (2 ** (n + 1) - 2, 0)), lambda p: True, lambda p: p[1])
"""),
    "domineering": Case(7, """
def place(p, move):
    free, upright = p
    y, x, down = move
    domino = {(y, x), (y + down, x + 1 - down)}
    if upright == down and free >= domino:
        return free - domino, 1 - down
def term(n):
    moves = [(y, x, down) for y, x, down in product(range(n), range(5), (0, 1))
             if y + down < n and x + 1 - down < 5]
    return int(wins(board(place, moves, (frozenset(product(range(n), range(5))), 1))))
""", """
def term(n):
    def moves(p):
        free, step = p
        dominoes = ((1 | 1 << step) << cell for cell in range(6 * n))
        return [(free ^ domino, 7 - step) for domino in dominoes if free & domino == domino]
    return int(wins(position(moves, (sum(31 << 6 * y for y in range(n)), 6))))
"""),
    "chomp": Case(9, """
def bite(left, piece):
    corner, beyond = piece
    if corner in left:
        return left - beyond
def term(n):
    cells = list(product(range(n), repeat=2))[1:]
    pieces = [((y, x), {(r, c) for r, c in cells if r >= y and c >= x}) for y, x in cells]
    return grundy(board(bite, pieces, frozenset(cells)))
""", """
def moves(rows):
    cells = [(y, x) for y, length in enumerate(rows) for x in range(length) if x or y]
    return [rows[:y] + tuple(min(length, x) for length in rows[y:]) for y, x in cells]
def term(n): return grundy(position(moves, (n,) * n))
"""),
    "baskets": Case(12, """
def play(p, move):
    coins, is_named, sums = p
    kind, which = move
    if kind == "name" and not is_named and coins:
        return coins, 1, (sums[which], *sums[:which], *sums[which + 1:])
    if kind == "coin" and is_named and which in coins:
        return coins - {which}, 0, tuple(sorted((sums[0] + which, *sums[1:])))
def term(n):
    moves = [("name", i) for i in range(3)] + [("coin", coin) for coin in range(n, 0, -1)]
    game = board(play, moves, (frozenset(range(1, n + 1)), 0, (0, 0, 0)))
    return score(game, lambda p: p[1], lambda p: max(p[2]))
""", """
def moves(p):
    coins, named, sums = p
    if named:
        return [(coins - {c}, (), tuple(sorted((*sums, named[0] + c)))) for c in coins]
    return [(coins, (sums[i],), sums[:i] + sums[i + 1:]) for i in range(3) if coins]
def term(n):
    game = position(moves, (frozenset(range(1, n + 1)), (), (0, 0, 0)))
    return score(game, lambda p: bool(p[1]), lambda p: max(p[2]))
"""),
    "catch-up": Case(17, """
def take(p, number):
    left, lead, mover = p
    if number in left:
        lead += mover * number
        return left - {number}, lead, -mover if mover * lead >= 0 else mover
def term(n):
    game = board(take, range(n, 0, -1), (frozenset(range(1, n + 1)), 0, 1))
    return score(game, lambda p: p[2] == 1, lambda p: (p[1] > 0) - (p[1] < 0))
""", """
def moves(p):
    left, lead, mover = p
    for taken in left:
        after = lead + mover * taken
        yield left - {taken}, after, -mover if mover * after >= 0 else mover
def term(n):
    game = position(moves, (frozenset(range(1, n + 1)), 0, 1))
    return score(game, lambda p: p[2] == 1, lambda p: (p[1] > 0) - (p[1] < 0))
"""),
}  # fmt: skip
# The first is mostly search, and the second mostly writing and checking.
LONG_SEARCHES = [("toggle", 11), ("catch-up", 26)]

# Each start is at most one move from the end.
STARTS = 10**6
MANY_STARTS = """
def play(p, move):
    if p[1]:
        return 0, 0
def term(n): return sum(wins(board(play, [0], Each((i, i % 2) for i in range(n)))))
"""


def timed(program: Path, rules: str, n: int, threads: int = 1) -> tuple[float, str]:
    """Elapsed seconds, and the term."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "rules.py")
        path.write_text(HEAD + rules)
        options = [f"--out={folder}", f"--threads={threads}", "--format=text"]
        began = time.perf_counter()
        term = subprocess.check_output([program, "prove", "--rules", path, str(n), *options])
        return time.perf_counter() - began, term.decode().strip()


def games(program: Path, older: Path) -> bool:
    print(f"{'game':12}   n  function s  board s  ratio")
    ratios = []
    for name, case in CASES.items():
        before, expected = timed(older, case.as_function, case.n)
        after, term = min(timed(program, case.as_board, case.n) for _ in range(3))
        if term != expected:
            sys.exit(f"{name}: the terms differ")
        ratios.append(before / after)
        print(f"{name:12} {case.n:3} {before:11.2f} {after:8.2f} {ratios[-1]:6.0f}", flush=True)
    mean = geometric_mean(ratios)
    print(f"geometric mean {mean:.0f} (target 50), least {min(ratios):.0f} (target 10)")
    return mean >= 50 and min(ratios) >= 10


def threads(program: Path) -> bool:
    ratios = []
    for name, n in LONG_SEARCHES:
        rules = CASES[name].as_board
        (one, expected), (two, term) = (timed(program, rules, n, count) for count in (1, 2))
        if term != expected:
            sys.exit(f"{name}: the terms differ")
        ratios.append(one / two)
        print(f"{name} {n}: {one:.1f} s on one thread, {two:.1f} s on two: {one / two:.2f}")
    print("the target is 1.6")
    return min(ratios) >= 1.6


def starts(program: Path) -> bool:
    seconds, term = timed(program, MANY_STARTS, STARTS)
    if term != str(STARTS // 2):
        sys.exit("the count is wrong")
    each = 1e6 * seconds / STARTS
    print(f"{STARTS:,} starts: {each:.1f} microseconds each (target 10)")
    return each <= 10


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=["games", "threads", "starts"])
    parser.add_argument("--program", type=Path, default=ROOT / "target/release/gamecert")
    parser.add_argument("--older", type=Path, help="a gamecert that `games` runs the functions in")
    args = parser.parse_args()
    if "games" in args.parts and not args.older:
        parser.error("`games` needs --older")
    parts = {
        "games": lambda: games(args.program, args.older),
        "threads": lambda: threads(args.program),
        "starts": lambda: starts(args.program),
    }
    if unknown := set(args.parts) - set(parts):
        parser.error(f"no such part: {', '.join(unknown)}")
    sys.exit(not all([parts[name]() for name in args.parts]))


if __name__ == "__main__":
    main()
