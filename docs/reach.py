"""Prints reach.md from the published terms, the ledger and the shipped lists of terms.

python3 docs/reach.py > docs/reach.md
"""

from __future__ import annotations

import csv
import re
from collections.abc import Sequence
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
Row = dict[str, str]
Terms = dict[int, int]

# How far others are said to have gone, outside the entry as read.
REPORTED = {
    "A278587": "k <= 32",
    "A316632": "k <= 34",
    "A344227": "k <= 17",
    "A389618": "k <= 250",
    "A395126": "4316097 terms",
}

PAGE = """\
# Reach

This page sets what gamecert certifies beside the entries of the [OEIS](https://oeis.org) as they
were read. The copies that were read may be years old, so others may have these terms already.
`python3 docs/reach.py > docs/reach.md` writes the page.

## Published terms that are wrong

| sequence | term | the entry as read | certified |
|---|---|--:|--:|
{wrong}

## Terms beyond the entries as read

| sequence | the entry ends at | certified after it |
|---|---|---|
{beyond}

[games.md](games.md#reach) has those of the built-in games, and the [README](../README.md#results)
those of A361457.

## All sequences

The argument k is the index n of a term, or in a list of numbers the candidate for that list. CI
proves a short range afresh, and compares it with the entry. *Reported* values are second-hand, and
are not compared.

| rules file | terms in the entry | reported | k proved in CI | greatest k with a shipped proof |
|---|--:|---|---|--:|
{every}"""


def rows(path: str) -> list[Row]:
    lines = (ROOT / path).read_text().splitlines()
    return list(csv.DictReader((line for line in lines if line[:1] != "#"), delimiter="\t"))


def terms_in(text: str, first: int = 0) -> Terms:
    """Terms from the index `first`, or each written as n:term."""
    pieces = [piece.rpartition(":") for piece in text.split(",")]
    return {int(n or i): int(term) for i, (n, _, term) in enumerate(pieces, first)}


def b_file(name: str) -> Terms:
    path = ROOT / "certificates" / name / f"b{name[1:]}.txt"
    lines = path.read_text().splitlines() if path.exists() else []
    return {int(n): int(term) for n, term in (line.split() for line in lines if line[:1] != "#")}


def spelled(terms: Terms) -> str:
    first, last = min(terms), max(terms)
    if len(terms) <= last - first:
        return f"a({first}) = {terms[first]}, and {len(terms) - 1} more up to a({last})"
    span = f"a({first})" if first == last else f"a({first}) to a({last})"
    return f"{span}: {', '.join(map(str, terms.values()))}"


def page() -> str:
    listed = {row["rules"]: terms_in(row["terms"]) for row in rows("sequences/proofs/terms.tsv")}
    shipped = {name: max(terms) for name, terms in listed.items()}
    for row in rows("certificates/ledger.tsv"):
        if found := re.match(r"(\w+)/k(?:\d+-)?(\d+)", row["file"]):
            shipped[found[1]] = max(shipped.get(found[1], 0), int(found[2]))

    wrong: list[Sequence[object]] = []
    beyond: list[Sequence[object]] = []
    every: list[Sequence[object]] = []
    for row in rows("sequences/published.tsv"):
        name = row["rules"]
        file = f"[{name}](../sequences/{name}.py)"
        cells = [
            file,
            row["in_entry"],
            REPORTED.get(name, "-"),
            row["proved_in_ci"],
            str(shipped.get(name, "-")),
        ]
        every.append(cells)
        ours = listed.get(name) or b_file(name)
        if not ours:
            continue
        entry = f"[{name}](https://oeis.org/{name})"
        for n, term in terms_in(row["terms"], int(row["offset"])).items():
            if ours.get(n, term) != term:
                wrong.append([entry, f"a({n})", term, ours[n]])
        end = int(row["offset"]) + int(row["in_entry"]) - 1
        if later := {n: term for n, term in ours.items() if n > end}:
            beyond.append([entry, f"a({end})", spelled(later)])

    tables = {"wrong": wrong, "beyond": beyond, "every": every}
    lines = {
        key: (f"| {' | '.join(map(str, r))} |" for r in table) for key, table in tables.items()
    }
    return PAGE.format(**{key: "\n".join(table) for key, table in lines.items()})


if __name__ == "__main__":
    print(page())
