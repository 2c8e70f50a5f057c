"""Counts the lines that each claim rests on, and writes the tables of docs/trust.md.

python3 .ci/trusted_lines.py            rewrites the tables
python3 .ci/trusted_lines.py --check    fails if they are out of date
"""

from __future__ import annotations

import argparse
import re
import sys
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parents[1]
PAGE = ROOT / "docs/trust.md"
FORMAL = "checker/formal/"
GAMES = "checker/src/verdict/games/"


class Piece(NamedTuple):
    """Files and folders, without the folders in `but`."""

    job: str
    paths: list[str]
    but: tuple[str, ...] = ()


def files(path: str) -> set[Path]:
    found = {
        file
        for match in ROOT.glob(path.rstrip("/"))
        for file in (match.rglob("*.*") if match.is_dir() else [match])
        if file.suffix != ".pyc"
    }
    if not found:
        sys.exit(f"{path} is gone: say in {Path(__file__).name} what took its place")
    return found


def count(*pieces: Piece) -> int:
    chosen: set[Path] = set()
    for piece in pieces:
        chosen |= set().union(*map(files, piece.paths)).difference(*map(files, piece.but))
    return sum(file.read_bytes().count(b"\n") for file in chosen)


def in_formal(job: str, paths: str) -> Piece:
    return Piece(job, [FORMAL + path for path in paths.split()])


DRIVER = in_formal(
    "builds the Coq checker, reads files and prints",
    "Makefile Assumptions.v assumptions.txt Extract.v *.ml",
)
SUMS = in_formal("A361457 in Coq", "spec/Game.v spec/Statement.v Theorems.v")
REMOVAL = in_formal(
    "the other games that remove items, in Coq",
    "spec/Statement.v spec/Impartial.v spec/Removal*.v spec/Families.v RemovalTheorems.v",
)
SECTIONS = in_formal("all games and questions in Coq, boards included", "spec/ SectionTheorems.v")

ITEMS = Piece("games that remove items, in Rust", [GAMES + "items/"])
HEAPS = Piece("games on heaps, in Rust", [GAMES + "heaps/"])
BOARDS = Piece("boards, in Rust", [GAMES + "board/"])
CHECKER = Piece("the rest of the Rust checker", ["checker/src/"], (GAMES + "*/*",))
TRACER = Piece("the tracer, which turns `play` into a board", ["python/gamecert/tracing/"])
RULES = Piece(
    "runs a rules file, and finds the claim that answers each question",
    ["rules/src/", "python/gamecert/"],
    tuple(TRACER.paths),
)
AUDIT = Piece(
    "reads a b-file, finds the certificates and says `confirmed`",
    ["lib/oeis/src/", "input/src/", "cli/src/audit.rs", "cli/src/main.rs"],
    ("lib/oeis/src/submission/", "input/src/graph/"),
)
PIECES = [SUMS, REMOVAL, SECTIONS, DRIVER, ITEMS, HEAPS, BOARDS, CHECKER, RULES, TRACER, AUDIT]


class Route(NamedTuple):
    program: str
    lines: int
    note: str = ""


def coq(definitions: Piece) -> Route:
    return Route("gamecert-verified", count(definitions, DRIVER))


def python(*parts: int) -> Route:
    source = (ROOT / "python/check_certificates.py").read_text(encoding="utf-8")
    pieces = re.split(r"(?m)^(?=# PART \d+\.)", source)
    lines = sum(pieces[part - 1].count("\n") for part in parts)
    return Route("check_certificates.py", lines, f", parts {', '.join(map(str, parts))}")


def rust(*games: Piece) -> Route:
    return Route("gamecert-check", count(CHECKER, *games))


def audit(*more: Piece) -> Route:
    return Route("gamecert audit", count(CHECKER, RULES, AUDIT, *more))


def claims() -> dict[str, tuple[Route | None, Route, Route]]:
    """The routes through Coq, Python and Rust."""
    alone = Route("check_a361457.py", count(Piece("", ["python/check_a361457.py"])))
    return {
        "a term of A361457": (coq(SUMS), alone, rust(ITEMS)),
        "a value or winner in Node-Kayles, Cram or the divisor game": (
            coq(REMOVAL),
            python(1, 2, 3),
            rust(ITEMS),
        ),
        "a table or period of an octal or subtraction game": (
            coq(SECTIONS),
            python(1, 2, 4, 5),
            rust(HEAPS),
        ),
        "a table of another game on heaps, such as Wythoff's": (None, python(1, 2, 4), rust(HEAPS)),
        "a value, winner or score on the board in a certificate": (
            coq(SECTIONS),
            python(1, 2, 5, 6),
            rust(BOARDS),
        ),
        "a term of a rules file with `board`": (
            None,
            python(1, 2, 5, 6, 7, 8),
            audit(BOARDS, TRACER),
        ),
        "a term of a rules file with `position`": (None, python(1, 2, 5, 7, 8), audit()),
        "a term of a rules file with another game": (
            None,
            python(1, 2, 3, 4, 5, 7, 8),
            audit(ITEMS, HEAPS),
        ),
    }


def rounded(lines: int) -> str:
    """Up, to two digits, so that a small change seldom changes the page."""
    unit = 10 ** max(1, len(str(lines)) - 2)
    return f"{-(-lines // unit) * unit:,}"


def table(head: str, rule: str, rows: list[list[str]]) -> str:
    return "".join(f"| {line} |\n" for line in [head, rule, *map(" | ".join, rows)])


def spelled(piece: Piece) -> str:
    def names(paths: list[str]) -> str:
        return ", ".join(f"`{path.removeprefix(FORMAL)}`" for path in paths)

    left_out = [path for path in piece.but if "*" not in path]
    return names(piece.paths) + (f", without {names(left_out)}" if left_out else "")


def tables() -> dict[str, str]:
    shortest, every = [], []
    for claim, routes in claims().items():
        best = min(filter(None, routes), key=lambda route: route.lines)
        shortest.append([claim, f"`{best.program}`{best.note}", rounded(best.lines)])
        every.append([claim, *(rounded(route.lines) if route else "" for route in routes)])
    pieces = [[piece.job, spelled(piece), rounded(count(piece))] for piece in PIECES]
    return {
        "shortest": table("claim | shortest route | lines", "--- | --- | --:", shortest),
        "every": table("claim | Coq | Python | Rust", "--- | --: | --: | --:", every),
        "pieces": table("piece | files | lines", "--- | --- | --:", pieces),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description="Write the tables of docs/trust.md.")
    parser.add_argument("--check", action="store_true", help="only fail if they are out of date")
    is_check = parser.parse_args().check
    page = before = PAGE.read_text(encoding="utf-8")
    for name, text in tables().items():
        head, marker, rest = page.partition(f"<!-- {name} -->\n\n")
        if not marker:
            sys.exit(f"docs/trust.md has no place for the table {name}")
        page = head + marker + text + re.sub(r"\A(\|.*\n)*", "", rest)
    if not is_check:
        PAGE.write_text(page, encoding="utf-8")
    elif page != before:
        sys.exit("The counts in docs/trust.md are out of date. Run: python3 .ci/trusted_lines.py")


if __name__ == "__main__":
    main()
