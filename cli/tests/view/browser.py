"""Open a report on A361457 in headless Chromium, and click through games on its board.

python3 cli/tests/view/browser.py GAMECERT [--certificates DIR] [--screenshot docs/report.png]
"""

import argparse
import itertools
import os
import random
import re
import shutil
import subprocess
import tempfile
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

OFFLINE = ["--disable-quic", "--disable-background-networking", "--disable-component-update"]
WON = "You have no move, so the certificate wins."


def legal_moves(k, left):
    sets = (s for size in (2, 3) for s in itertools.combinations(sorted(left), size))
    return sorted(s for s in sets if sum(s) == k)


def click(page, *numbers):
    for number in numbers:
        page.locator("#numbers button").nth(number - 1).click()


def history(page):
    entries = page.locator("#history li").all_inner_texts()
    return [(entry.split()[0], tuple(map(int, re.findall(r"\d+", entry)))) for entry in entries]


def numbers_left(k, page):
    """Referee the moves so far."""
    left = set(range(1, k))
    for _, move in history(page):
        assert move in legal_moves(k, left), (k, history(page))
        left -= set(move)
    return left


def play_game(page, k, chooser):
    page.select_option("#k", str(k))
    page.click("#restart")
    while moves := legal_moves(k, numbers_left(k, page)):
        move = chooser.choice(moves)
        click(page, *chooser.sample(move, len(move)))
        assert history(page)[-2] == ("you", move), (k, history(page))
    assert not history(page) or history(page)[-1][0] == "certificate"
    expect(page.locator("#status")).to_contain_text(WON)
    return history(page)


def test_games(page, gamecert, folder):
    """The board is legal, wins, and replies as `explain` does."""
    playable = [int(k) for k in page.locator("#k option").all_inner_texts()]
    assert playable[:30] == list(range(1, 31)), playable
    for k in [1, 3, 5, 9, 13, 16, 18, 22, 25, 29, *playable[-2:]]:
        game = play_game(page, k, random.Random(k))
        line = ",".join("+".join(map(str, move)) for who, move in game if who == "you")
        command = [gamecert, "explain", folder / f"k{k:03}.gcert", "--line", line]
        explained = subprocess.check_output(command, text=True)
        own = ["+".join(map(str, move)) for who, move in game if who == "certificate"]
        assert re.findall(r"(?:opens with|replies) ([0-9+]+)\.", explained) == own, (k, explained)


def test_controls(page):
    status = page.locator("#status")
    page.locator("#A361457 .strip li").nth(17).click()
    expect(status).to_have_text("You move first. Click two or three numbers that sum to 18.")
    click(page, 16, 15)
    expect(status).to_have_text("No legal move has 15 and 16. 16 needs 2 more.")
    click(page, 16, 1, 2)
    expect(status).to_have_text("1+2 needs 15 more.")
    click(page, 15)
    assert len(history(page)) == 2
    expect(page.locator("#numbers button").first).to_be_disabled()
    page.click("#undo")
    assert history(page) == []
    page.locator("#numbers button").nth(0).press("Enter")
    page.locator("#numbers button").nth(16).press("Space")
    assert history(page)[0] == ("you", (1, 17))


def test_figures(page):
    # From https://oeis.org/A361457 (CC BY-SA 4.0).
    expect(page.locator("#A361457 .terms")).to_contain_text("3, 4, 6, 7, 8, 10, 11, 12, 14, 15, 16")
    second = page.locator("#A361457 .strip .second").all_inner_texts()
    assert second[:8] == ["1", "2", "5", "9", "13", "18", "22", "25"], second

    # Against the labelled lines of the scale, each dot stands at the logarithm of its size.
    plot = page.locator("#A361457 svg")
    heights = [float(plot.get_by_text(s, exact=True).get_attribute("y")) for s in ("1 kB", "10 kB")]
    dots = plot.locator("circle").evaluate_all(
        "all => all.map(c => [c.cy.baseVal.value, c.textContent])"
    )
    assert len(dots) >= 42
    for height, title in dots:
        size = int(re.search(r"([0-9,]+) bytes", title)[1].replace(",", ""))
        shown = 1000 * 10 ** ((height - heights[0]) / (heights[1] - heights[0]))
        assert abs(shown / size - 1) < 0.05, title

    page.set_viewport_size({"width": 360, "height": 700})
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


def take_screenshot(page, path):
    page.set_viewport_size({"width": 1000, "height": 900})
    page.select_option("#k", "32")
    for _ in range(2):
        moves = legal_moves(32, numbers_left(32, page))
        click(page, *moves[len(moves) // 2])
    click(page, legal_moves(32, numbers_left(32, page))[0][0])
    page.mouse.move(0, 0)
    page.evaluate("scrollTo(0, 0)")
    box = page.locator("#A361457").bounding_box()
    clip = {"x": 0, "y": 0, "width": 1000, "height": box["y"] + box["height"] + 14}
    page.screenshot(path=path, clip=clip, full_page=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("gamecert")
    parser.add_argument("--certificates", type=Path, default=Path("certificates/A361457"))
    parser.add_argument("--screenshot", help="take a screenshot instead of testing")
    arguments = parser.parse_args()
    chromium = os.environ.get("CHROMIUM") or shutil.which("chromium")
    if not chromium:
        parser.error("put chromium on the PATH, or its path in $CHROMIUM")

    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        report = Path(scratch) / "report.html"
        subprocess.check_call(
            [arguments.gamecert, "report", arguments.certificates, "--out", report]
        )
        browser = playwright.chromium.launch(executable_path=chromium, args=OFFLINE)
        page = browser.new_page(offline=True)
        requests, complaints = [], []
        page.on("request", lambda request: requests.append(request.url))
        page.on("pageerror", complaints.append)
        page.on("console", complaints.append)
        page.goto(report.as_uri())
        if arguments.screenshot:
            take_screenshot(page, arguments.screenshot)
        else:
            test_games(page, arguments.gamecert, arguments.certificates)
            test_controls(page)
            test_figures(page)
        assert requests == [report.as_uri()] and complaints == [], (requests, complaints)
        print("The report works in Chromium", browser.version)


if __name__ == "__main__":
    main()
