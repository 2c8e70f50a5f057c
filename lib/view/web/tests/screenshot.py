"""python3 screenshot.py FILE.png: the verifier on a submission's worth of proofs, in mid-game."""

import sys
import tempfile
from pathlib import Path

from harness import SHIPPED, VERIFIER, click, copy_shipped, give, launch, tile, wait_for_board
from playwright.sync_api import sync_playwright
from referee import left_now, sum_removal

LAST_K = 47
PLAYED_K = 41

with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
    b_file = Path(scratch) / "b361457.txt"
    rows = [line.split() for line in (SHIPPED / b_file.name).read_text().splitlines()]
    terms = [row for row in rows if row and row[0].isdigit() and int(row[1]) <= LAST_K]
    b_file.write_text("".join(f"{index} {term}\n" for index, term in terms))

    page = launch(playwright).new_page(viewport={"width": 1420, "height": 720})
    page.goto(VERIFIER.as_uri())
    give(page, *copy_shipped(Path(scratch), "A361457", range(1, LAST_K + 1)), b_file)
    tile(page, "A361457", PLAYED_K).click()
    wait_for_board(page)
    rules = sum_removal(PLAYED_K)
    for count in (3, 3, 1):
        legal = rules.legal(left_now(page, rules))
        click(page, *sorted(rules.moves[legal[len(legal) // 2]][0])[:count])
    page.evaluate("scrollTo(0, 0)")
    page.screenshot(path=sys.argv[1])
