"""The programs under test, and a visitor's ways with the two pages."""

import os
import re
import shutil
import subprocess
from pathlib import Path

from playwright.sync_api import expect

REPOSITORY = Path(__file__).resolve().parents[4]
SHIPPED = REPOSITORY / "certificates"
PROGRAMS = Path(os.environ.get("GAMECERT_BIN", REPOSITORY / "target/release")).resolve()
VERIFIER = Path(os.environ.get("GAMECERT_PAGE", REPOSITORY / "target/site/index.html")).resolve()
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
WON = "You have no move, so the certificate wins."

expect.set_options(timeout=30_000)


def launch(playwright):
    chromium = os.environ.get("CHROMIUM") or shutil.which("chromium")
    assert chromium, "put chromium on the PATH, or its path in $CHROMIUM"
    quiet = ["--disable-quic", "--disable-background-networking", "--disable-component-update"]
    return playwright.chromium.launch(executable_path=chromium, args=quiet)


def run(folder, program, *arguments, **options):
    command = [PROGRAMS / program, *map(str, arguments)]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True, **options)


def copy_shipped(folder, sequence, ks):
    (folder / sequence).mkdir(parents=True, exist_ok=True)
    return [Path(shutil.copy(SHIPPED / sequence / f"k{k:03}.gcert", folder / sequence)) for k in ks]


def damage(file):
    content = bytearray(file.read_bytes())
    content[-1] ^= 1
    file.write_bytes(content)


def give(page, *paths, wait=True):
    """Choose one folder or some files."""
    page.set_input_files("#folder" if paths[0].is_dir() else "#files", list(paths))
    if wait:
        finish(page)


def finish(page):
    page.wait_for_selector("body[data-state=done]", timeout=120_000)


def transcript(page):
    return page.locator("#transcript pre").text_content().splitlines()


def tile(page, sequence, k):
    return page.locator(f'.tiles a[href="#{sequence}-k{k}"]')


def wait_for_board(page):
    expect(page.locator("#game")).to_be_visible()


def item(page, number):
    return page.locator("#board button").filter(has_text=re.compile(f"^{number}$"))


def click(page, *numbers):
    for number in numbers:
        # Playwright would wait for an item that is gone to be enabled.
        item(page, number).click(force=True)
    wait_for_reply(page)


def wait_for_reply(page):
    expect(page.locator("#status")).not_to_contain_text("Waiting")


def history(page):
    """Who has played which move."""
    return [tuple(entry.split()) for entry in page.locator("#history li").all_text_contents()]
