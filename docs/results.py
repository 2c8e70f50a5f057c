"""Prints results.md from the ledger, the published terms and the shipped lists of terms.

python3 docs/results.py > docs/results.md
"""

from __future__ import annotations

import csv
import re
from collections.abc import Iterable, Sequence

from pages import ROOT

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

# The terms of these are in the ledger itself.
BUILT_IN_VALUES = ("A002187", "A316533", "A316632", "A344227")

PAGE = """\
# Results

This page is generated from the [ledger](../certificates/ledger.tsv), which has a row for each
shipped proof with the command that made it. The comparisons are with entries of the
[OEIS](https://oeis.org) (CC BY-SA 4.0) as they were read. Those copies may be years old, so others
may have these terms already.

```sh
gamecert-check certificates/
gamecert unpack certificates/A361457/k054.gpack --out out
```

The first command verifies the shipped certificates. Large proofs are shipped as
[packs](long-runs.md#packs), and show as gaps until the second has rebuilt them.

## A361457

Up to k = {last}, the second player wins at {second}, and the first at every other k. In 2023 the
entry listed the 30 first-player wins up to 42.

- The Grundy values for k = 1, 2, ... are {grundy}.
- In misère play, up to k = {last_misere}, the second player wins at {misere}.
- If a move removes [two to four numbers](../sequences/sums_to_four.py), then up to k = {last_four}
  the second player wins at {four}.

## Published terms that are wrong

| sequence | term | the entry as read | certified |
|---|---|--:|--:|
{wrong}

## Terms beyond the entries as read

| sequence | the entry ends at | certified after it |
|---|---|---|
{beyond}

[A393927](https://oeis.org/A393927) lists second-player wins, and its entry ends at 125. After that
the first player wins at {divisors}.

## Other games

Cram is certified on the boards {cram}.
[Piotr Beling's table](https://github.com/beling/impartial-games) goes further. There are also
tables of {tables}.

## All sequences

CI proves a short range of each rules file afresh, and compares it with the entry. *Reported* values
are second-hand, and are not compared.

| rules file | terms in the entry | reported | k proved in CI | greatest k with a shipped proof |
|---|--:|---|---|--:|
{every}
"""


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
    return f"{span}: {joined(terms.values())}"


def joined(items: Iterable[object]) -> str:
    return ", ".join(map(str, items))


def by_k(ledger: list[Row], folder: str) -> dict[int, Row]:
    names = ((re.match(rf"{folder}/k(\d+)", row["file"]), row) for row in ledger)
    return dict(sorted((int(found[1]), row) for found, row in names if found))


def won_by(player: str, proofs: dict[int, Row]) -> list[int]:
    """Every k is needed, since the page gives those that it leaves out to the other player."""
    if len(proofs) != max(proofs) - min(proofs) + 1:
        raise ValueError(f"the ledger has a gap before {proofs[max(proofs)]['file']}")
    # A collection's row has its winner only in the words of the claim.
    return [k for k, row in proofs.items() if f"the {player} player wins" in row["claim"]]


def grundy_values(proofs: dict[int, Row]) -> Terms:
    return {k: int(row["grundy"]) for k, row in proofs.items() if row["grundy"] != "-"}


def games_in_words(ledger: list[Row]) -> dict[str, object]:
    sums, misere, four = (by_k(ledger, name) for name in ("A361457", "sum-removal", "sums_to_four"))
    # At k = 1 and 2 there is no move, so one proof serves both.
    four = dict(sorted({**four, 2: four[1]}.items()))
    claims = "\n".join(row["claim"] for row in ledger)
    boards = re.findall(r"cram rows=(\d+);cols=(\d+)", claims)
    tables = sorted(set(re.findall(r"(?m)^([\w-]+).*: all values up to", claims)))
    return {
        "last": max(sums),
        "second": joined(won_by("second", sums)),
        "grundy": joined(grundy_values(by_k(ledger, "A361457-grundy")).values()),
        "last_misere": max(misere),
        "misere": joined(won_by("second", misere)),
        "last_four": max(four),
        "four": joined(won_by("second", four)),
        "divisors": joined(k for k in won_by("first", by_k(ledger, "A393927")) if k > 125),
        "cram": joined("×".join(board) for board in sorted(boards, key=lambda b: [*map(int, b)])),
        "tables": joined(f"`{name}`" for name in tables),
    }


def page() -> str:
    ledger = rows("certificates/ledger.tsv")
    listed = {row["rules"]: terms_in(row["terms"]) for row in rows("sequences/proofs/terms.tsv")}
    shipped = {name: max(terms) for name, terms in listed.items()}
    for row in ledger:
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
        if name in BUILT_IN_VALUES:
            ours = grundy_values(by_k(ledger, name))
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
    cells_in_lines = {key: "\n".join(table) for key, table in lines.items()}
    return PAGE.format(**cells_in_lines, **games_in_words(ledger))


if __name__ == "__main__":
    print(page(), end="")
