"""Measures the prover of removal games and its checker, as ratios within one run.

    python3 tests/bench/run.py speed [--through K]
    python3 tests/bench/run.py long-runs [--k K]
    python3 tests/bench/run.py packs [--through K]
    python3 tests/bench/run.py release [--program FILE] [CASE ...]
    python3 tests/bench/run.py instructions [--ks RANGE]
    python3 tests/bench/run.py rules-file [--ks RANGE]

Needs g++, cargo, git, Linux and an otherwise idle machine. docs/performance.md has the results.
"""

from __future__ import annotations

import argparse
import csv
import json
import os
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PROVER = ROOT / "target/release/gamecert"
CHECKER = ROOT / "target/release/gamecert-check"
RELEASE = "77ffdb5"
FIRST_K = 39
MIB = 1 << 20
UNPACK_TARGET = 0.4
# The range of each sequence, and the numbers of threads.
CASES = {
    "A361457": ("39..47", [1, 2]),
    "A344227": ("14", [1]),
    "A393927": ("117", [1]),
    "A316632": ("33", [1]),
}


@dataclass
class Run:
    seconds: float
    cpu_seconds: float
    peak_bytes: int
    output: str


def run(*command: object) -> Run:
    """Runs a command to its end, and fails unless it succeeds."""
    started = time.perf_counter()
    with tempfile.TemporaryFile("w+") as output:
        child = subprocess.Popen([str(word) for word in command], stdout=output, stderr=output)
        _, status, usage = os.wait4(child.pid, 0)
        seconds = time.perf_counter() - started
        child.returncode = os.waitstatus_to_exitcode(status)
        output.seek(0)
        text = output.read()
    if child.returncode != 0:
        sys.exit(f"{command} failed:\n{text}")
    return Run(seconds, usage.ru_utime + usage.ru_stime, usage.ru_maxrss * 1024, text)


def certificate(out: Path, k: int) -> Path:
    return out / f"A361457/k{k:03}.gcert"


def measure(k: int, baseline: Path, work: Path) -> dict[str, float]:
    reference = run(baseline, k)
    one = run(PROVER, "prove", k, "--threads", 1, "--out", work / "one")
    two = run(PROVER, "prove", k, "--threads", 2, "--out", work / "two")
    check = run(CHECKER, "--json", "--threads", 1, certificate(work / "one", k))
    verdict = json.loads(check.output)
    if f"winner={verdict['winner']}" not in reference.output:
        sys.exit(f"k={k}: the baseline disagrees: {reference.output}")
    with open(ROOT / "tests/bench/baseline/sizes.tsv") as table:
        sizes = {int(row["k"]): int(row["bytes"]) for row in csv.DictReader(table, delimiter="\t")}
    return {
        "baseline s": reference.seconds,
        "1 thread s": one.seconds,
        "2 threads s": two.seconds,
        "check s": check.seconds,
        "baseline bytes": sizes[k],
        "bytes": certificate(work / "one", k).stat().st_size,
        "2-thread bytes": certificate(work / "two", k).stat().st_size,
        "check MiB": check.peak_bytes / MIB,
        "bound MiB": 32 + 32 * verdict["positions"] / MIB,
    }


def speed(through: int, work: Path) -> None:
    baseline = work / "baseline"
    run("g++", "-O3", "-march=native", ROOT / "tests/bench/baseline/baseline.cpp", "-o", baseline)
    rows: list[dict[str, float]] = []
    for k in range(FIRST_K, through + 1):
        rows.append(measure(k, baseline, work))
        if k == FIRST_K:
            print("k", *rows[0], sep="\t")
        print(k, *(round(value, 2) for value in rows[-1].values()), sep="\t", flush=True)
    for last in sorted({min(through, 47), through}):
        total = {name: sum(row[name] for row in rows[: last - FIRST_K + 1]) for name in rows[0]}
        print(f"\nk={FIRST_K}..{last}, against {total['baseline s']:.1f} s of the baseline")
        for name in ("1 thread s", "2 threads s", "check s"):
            print(f"  {name}: {total[name]:.1f}, {total['baseline s'] / total[name]:.2f}x as fast")
        for name in ("bytes", "2-thread bytes"):
            print(f"  {name}: {total[name] / total['baseline bytes']:.3f} of the baseline's")


def long_runs(k: int, work: Path) -> None:
    capped = run(PROVER, "prove", k, "--memory", "256M", "--out", work / "capped")
    print(
        f"--memory 256M: {capped.seconds:.1f} s, peak {capped.peak_bytes / MIB:.0f} MiB", flush=True
    )
    whole = run(PROVER, "prove", k, "--out", work / "whole")
    print(
        f"uninterrupted: {whole.seconds:.1f} s, peak {whole.peak_bytes / MIB:.0f} MiB", flush=True
    )

    command = [str(PROVER), "prove", str(k), "--out", str(work / "killed")]
    started = time.perf_counter()
    for _ in range(3):
        child = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        time.sleep(whole.seconds / 4)
        if child.poll() is not None:
            sys.exit(f"k={k} ended before it could be killed")
        child.kill()
        child.wait()
    run(*command)
    seconds = time.perf_counter() - started
    run(CHECKER, certificate(work / "capped", k), certificate(work / "killed", k))
    print(f"killed three times: {seconds:.1f} s, {seconds / whole.seconds:.2f}x; all verified")


def packs(through: int, work: Path) -> None:
    """Proves, packs and unpacks each k on one thread, and fails if that misses the target."""
    print("k", "positions", "bytes", "pack bytes", "prove s", "pack s", "unpack s", sep="\t")
    rows: list[list[float]] = []
    for k in range(FIRST_K, through + 1):
        pack = work / f"{k}.gpack"
        proving = run(PROVER, "prove", k, "--threads", 1, "--out", work / "proved")
        packing = run(PROVER, "pack", work / "proved", k, "--threads", 1, "--out", pack)
        unpacking = run(PROVER, "unpack", pack, "--threads", 1, "--out", work / "unpacked")
        proved, rebuilt = (
            json.loads(run(CHECKER, "--json", certificate(work / out, k)).output)
            for out in ("proved", "unpacked")
        )
        if proved["winner"] != rebuilt["winner"]:
            sys.exit(f"k={k}: the rebuilt proof has another winner")
        sizes = [file.stat().st_size for file in (certificate(work / "proved", k), pack)]
        times = [step.cpu_seconds for step in (proving, packing, unpacking)]
        rows.append([proved["positions"], *sizes, *times])
        print(k, *(round(value, 2) for value in rows[-1]), sep="\t", flush=True)
    positions, whole, packed, prove_s, _, unpack_s = (sum(column) for column in zip(*rows))
    print(f"\nk={FIRST_K}..{through}: the packs take {packed / whole:.4f} of the bytes")
    print(f"unpacking takes {unpack_s / positions * 1e6:.1f} CPU microseconds for each position,")
    print(f"and {unpack_s / prove_s:.2f} of the time of proving; the target is {UNPACK_TARGET}")
    if through == 48 and unpack_s > UNPACK_TARGET * prove_s:
        sys.exit("the target is missed")


def build_release() -> Path:
    """Builds the release below target/, once."""
    source = ROOT / "target" / RELEASE
    program = source / "target/release/gamecert"
    if not program.exists():
        source.mkdir(parents=True, exist_ok=True)
        run("git", "-C", ROOT, "archive", "--output", source / "source.tar", RELEASE)
        run("tar", "-xf", source / "source.tar", "-C", source)
        build = ["cargo", "build", "--release", "--locked", "--package", "gamecert"]
        run(*build, "--manifest-path", source / "Cargo.toml", "--target-dir", source / "target")
    return program


def proved(program: Path, *arguments: object) -> tuple[Run, int]:
    """A run from an empty folder, and the bytes of its certificates."""
    with tempfile.TemporaryDirectory() as out:
        ran = run(program, "prove", *arguments, "--out", out)
        return ran, sum(file.stat().st_size for file in Path(out).rglob("*.gcert"))


def release(released: Path, cases: list[str]) -> None:
    print("sequence", "k", "threads", f"{RELEASE} s", "now s", "as fast", "of the bytes", sep="\t")
    for name in cases:
        ks, counts = CASES[name]
        for threads in counts:
            arguments = ("--game", name, ks, "--threads", threads)
            (old, old_size), (new, size) = (proved(it, *arguments) for it in (released, PROVER))
            if old.output.splitlines()[-1] != new.output.splitlines()[-1]:
                sys.exit(f"the release disagrees: {old.output}{new.output}")
            figures = (old.seconds, new.seconds, old.seconds / new.seconds, size / old_size)
            print(name, ks, threads, *(f"{x:.2f}" for x in figures), sep="\t", flush=True)


def instructions(ks: str) -> None:
    """The least of three runs on one thread. The processor must have AVX2."""
    seconds: dict[str, float] = {}
    for name in ["", "avx2", "portable", "plain"] * 3:
        os.environ.pop("GAMECERT_INSTRUCTIONS", None)
        os.environ.update({"GAMECERT_INSTRUCTIONS": name} if name else {})
        took = proved(PROVER, ks, "--threads", 1)[0].seconds
        seconds[name] = min(took, seconds.get(name, took))
    for name, took in seconds.items():
        print(f"{name or 'default'}: {took:.2f} s, {took / min(seconds.values()):.2f} of the best")


def as_rules_file(ks: str, work: Path) -> None:
    built_in = run(PROVER, "prove", ks, "--out", work / "built-in")
    own = run(PROVER, "prove", ks, "--rules", ROOT / "sequences/A361457.py", "--out", work / "own")
    print(
        f"k={ks}: built in {built_in.seconds:.1f} s, as a rules file {own.seconds:.1f} s,", end=" "
    )
    print(f"{own.seconds / built_in.seconds:.2f} times as long")


def main() -> None:
    parser = argparse.ArgumentParser(description="Benchmarks of removal games.")
    commands = parser.add_subparsers(dest="command", required=True)
    against = commands.add_parser("speed", help="time, size and memory beside the baseline")
    against.add_argument("--through", type=int, default=48, choices=range(FIRST_K, 49))
    long = commands.add_parser("long-runs", help="a memory cap, and three kills")
    long.add_argument("--k", type=int, default=48)
    packed = commands.add_parser("packs", help="the time of unpacking beside that of proving")
    packed.add_argument("--through", type=int, default=48, choices=range(FIRST_K, 49))
    beside = commands.add_parser("release", help=f"time and size beside {RELEASE}")
    beside.add_argument("cases", nargs="*", default=list(CASES), help=", ".join(CASES))
    beside.add_argument("--program", type=Path, help="its gamecert; by default that is built")
    sets = commands.add_parser("instructions", help="each instruction set beside the best")
    sets.add_argument("--ks", default="39..42")
    own = commands.add_parser("rules-file", help="A361457 from its rules file beside built in")
    own.add_argument("--ks", default="39..47")
    args = parser.parse_args()
    subprocess.run(["cargo", "build", "--quiet", "--release"], cwd=ROOT, check=True)
    with tempfile.TemporaryDirectory() as work:
        if args.command == "speed":
            speed(args.through, Path(work))
        elif args.command == "packs":
            packs(args.through, Path(work))
        elif args.command == "release":
            release(args.program or build_release(), args.cases)
        elif args.command == "instructions":
            instructions(args.ks)
        elif args.command == "rules-file":
            as_rules_file(args.ks, Path(work))
        else:
            long_runs(args.k, Path(work))


if __name__ == "__main__":
    main()
