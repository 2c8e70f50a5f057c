#!/usr/bin/env python3
"""Benchmarks of the games other than A361457's winners, in CPU seconds. Unix only.

Run `cargo build --release` first. Every figure includes writing and checking the certificate.
"""

import argparse
import csv
import itertools
import json
import os
import re
import resource
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parents[2]
BIN = Path(os.environ.get("GAMECERT_BIN", ROOT / "target" / "release"))

# The arguments before K, and the first K.
SERIES = {
    "A316533": (["--game=A316533"], 5),
    "A316632": (["--game=A316632"], 1),
    "A344227": (["--game=A344227"], 0),
    "A361457-grundy": (["--game=A361457", "--grundy"], 1),
    "cram-4": (["--game=cram", "--params=rows=4", "--grundy"], 4),
    "cram-5": (["--game=cram", "--params=rows=5", "--grundy"], 5),
    "cram-6": (["--game=cram", "--params=rows=6", "--grundy"], 6),
    "A393927": (["--game=A393927"], 2),
}


class Run(NamedTuple):
    output: str
    succeeded: bool
    seconds: float
    mebibytes: float
    elapsed: float


def run(command: Sequence[object], cap: int = 600) -> Run:
    """Runs a command, which is stopped after `cap` CPU seconds."""
    started = time.perf_counter()
    with subprocess.Popen(
        [str(word) for word in command],
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_CPU, (cap, cap)),
    ) as child:
        assert child.stdout is not None
        output = child.stdout.read().strip()
        _, status, usage = os.wait4(child.pid, 0)
    unit = 1 << 20 if sys.platform == "darwin" else 1 << 10
    seconds = usage.ru_utime + usage.ru_stime
    return Run(output, status == 0, seconds, usage.ru_maxrss / unit, time.perf_counter() - started)


def prove_afresh(arguments: Sequence[str]) -> Run:
    with tempfile.TemporaryDirectory() as out:
        proved = run([BIN / "gamecert", "prove", "--out", out, *arguments])
    if not proved.succeeded:
        sys.exit(proved.output)
    return proved


def cram(_: argparse.Namespace) -> bool:
    """Cram beside igs's default solver, which gives no proof. The least elapsed times."""
    crate = ROOT / "tests/bench" / "games-igs"
    subprocess.run(["cargo", "build", "--release", "--quiet"], cwd=crate, check=True)
    print("board\tigs s\t1 thread s\t2 threads s\tas fast as igs\ton two\tnodes")
    for rows, cols, rounds in [(5, 7, 5), (4, 9, 5), (5, 8, 2)]:
        board = ["--game=cram", f"--params=rows={rows}", "--grundy", "--json", f"{cols}"]
        times = []
        for _round in range(rounds):
            theirs = run([crate / "target" / "release" / "cram-igs", rows, cols])
            one, two = (prove_afresh([*board, f"--threads={threads}"]) for threads in (1, 2))
            result = json.loads(one.output.splitlines()[-1])
            if str(result["grundy"]) != theirs.output:
                sys.exit(f"the values differ: {one.output}, but igs says {theirs.output}")
            times.append([ran.elapsed for ran in (theirs, one, two)])
        igs, alone, together = map(min, zip(*times))
        figures = (f"{x:.2f}" for x in (igs, alone, together, igs / alone, igs / together))
        print(f"{rows}x{cols}", *figures, result["nodes"], sep="\t", flush=True)
    return True


def scaling(_: argparse.Namespace) -> bool:
    """Tables at a usual size and with ten times the positions. Cost may grow as the moves do."""

    def wythoff(side: int) -> tuple[list[str], int]:
        moves = sum(x + y + min(x, y) for x in range(side + 1) for y in range(side + 1))
        return ["--game=wythoff", f"--position=0..{side},0..{side}"], moves

    def subtraction(heap: int) -> tuple[list[str], int]:
        return ["--game=subtraction-pass", "--params=n=3", f"--position={heap},1"], 7 * heap

    print("case\tseconds\tMiB\tgrowth of moves\tof time\tof memory")
    holds = True
    for sizes in [(wythoff(300), wythoff(950)), (subtraction(10**6), subtraction(10**7))]:
        costs = [
            min((prove_afresh(a) for _round in range(3)), key=lambda r: r.seconds)
            for a, _m in sizes
        ]
        for (arguments, moves), cost in zip(sizes, costs):
            allowed = moves / sizes[0][1]
            time, memory = cost.seconds / costs[0].seconds, cost.mebibytes / costs[0].mebibytes
            print(
                f"{' '.join(arguments)}\t{cost.seconds:.2f}\t{cost.mebibytes:.0f}"
                f"\t{allowed:.1f}\t{time:.1f}\t{memory:.1f}"
            )
            # The margin is for caches and a busy machine.
            holds &= max(time, memory) <= 1.5 * allowed
    return holds


def values(options: argparse.Namespace) -> bool:
    """The starts of values.tsv, slow ones too. One that is not proved is a failure."""
    with (ROOT / "prover" / "tests" / "values.tsv").open() as table:
        rows = [row for row in csv.DictReader(table, delimiter="\t") if row["position"] == "all"]
    left_out = re.compile(options.leave_out or "")
    rows = [row for row in rows if not left_out.fullmatch(f"{row['game']} {row['parameters']}")]
    agreed = 0
    for row in rows:
        game, parameters, expected = row["game"], row["parameters"], row["grundy"]
        arguments = [f"--game={game}", f"--params={parameters}", f"--out={options.out}"]
        arguments += ["--grundy"] if expected.isdigit() else []
        proved = run([BIN / "gamecert", "prove", "--json", *arguments], options.cap)
        if not proved.succeeded:
            cause = proved.output or "killed, or past the cap"
            print(f"{game} {parameters}: NOT PROVED in {proved.seconds:.1f} s: {cause}", flush=True)
            continue
        file = json.loads(proved.output.splitlines()[-1])["file"]
        claim = json.loads(run([BIN / "gamecert-check", "--json", file]).output)
        found = str(claim["grundy"]) if expected.isdigit() else "NP"[claim["winner"] == "second"]
        agreed += found == expected
        if found != expected or proved.seconds >= 1:
            print(
                f"{game} {parameters}: {found}, expected {expected}, {proved.seconds:.1f} s",
                flush=True,
            )
    print(f"{agreed} of {len(rows)} starts agree")
    return 0 < agreed == len(rows)


def reach(options: argparse.Namespace) -> bool:
    """Each series up to its first term past the cap. A new run goes on from the kept files."""
    for name in options.only or SERIES:
        arguments, first = SERIES[name]
        for k in itertools.count(first):
            command = [BIN / "gamecert", "prove", f"--out={options.out}", *arguments, k]
            proved = run(command, options.cap)
            # A long search prints its progress first.
            lines = [line for line in proved.output.splitlines() if line.endswith(".gcert)")]
            errors = [line for line in proved.output.splitlines() if line.startswith("error")]
            said = [*lines, *errors, f"stopped after {options.cap} s"][0]
            print(
                f"{name}\t{k}\t{proved.seconds:.1f} s\t{proved.mebibytes:.0f} MiB\t{said}",
                flush=True,
            )
            if not proved.succeeded:
                break
    return True


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(required=True)
    for benchmark in [cram, scaling, values, reach]:
        command = commands.add_parser(benchmark.__name__, help=benchmark.__doc__)
        command.set_defaults(benchmark=benchmark)
        if benchmark in (values, reach):
            command.add_argument("--cap", type=int, default=600, help="CPU seconds for a term")
            command.add_argument("--out", default="out", help="where the certificates go")
        if benchmark is values:
            command.add_argument("--leave-out", metavar="REGEX", help="matches 'GAME PARAMETERS'")
        if benchmark is reach:
            command.add_argument("--only", nargs="+", choices=SERIES)
    options = parser.parse_args()
    sys.exit(0 if options.benchmark(options) else 1)


if __name__ == "__main__":
    main()
