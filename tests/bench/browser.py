"""Time the page that verifies against gamecert-check, and see that it stays responsive.

It needs Playwright, Chromium, target/release and the page of `lib/view/web/build.sh target/site`.
The exit code is 1 if the page takes over 3 times as long, or ever stalls for over 200 ms.
"""

import argparse
import os
import shutil
import statistics
import subprocess
import sys
import time
from pathlib import Path
from typing import Any

from playwright.sync_api import sync_playwright  # type: ignore[import-not-found, unused-ignore]

MAX_RATIO = 3
MAX_STALL_MS = 200

# A timer that is late shows how long the page could not have answered a click.
WATCH = """() => {
    let last = performance.now();
    window.stall = 0;
    setInterval(() => {
        window.stall = Math.max(window.stall, performance.now() - last);
        last = performance.now();
    }, 20);
}"""


def native(checker: Path, file: Path) -> tuple[float, float]:
    """Seconds on the clock, and CPU seconds."""
    before = os.times()
    began = time.perf_counter()
    subprocess.run([checker, file], check=True, stdout=subprocess.DEVNULL)
    after = os.times()
    cpu = (
        after.children_user + after.children_system - before.children_user - before.children_system
    )
    return time.perf_counter() - began, cpu


def cpu_seconds(browser: Any) -> float:
    """Of all the browser's processes."""
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    return float(sum(process["cpuTime"] for process in processes))


def in_browser(browser: Any, page: Any, file: Path) -> tuple[float, float]:
    """As `native`, from choosing the file to its verdict."""
    page.evaluate(WATCH)
    before = cpu_seconds(browser)
    began = time.perf_counter()
    page.set_input_files("#files", file)
    page.wait_for_function("() => document.body.dataset.state === 'done'", timeout=0, polling=50)
    seconds = time.perf_counter() - began
    assert page.locator("#verdict.good").count() == 1, page.inner_text("body")
    return seconds, cpu_seconds(browser) - before


def play(page: Any) -> None:
    """Take the first item that some move can use, until the game is over."""
    began = time.perf_counter()
    page.locator(".tiles a, #others a").last.click()
    page.wait_for_selector("#game", timeout=0)
    print(f"the board is ready after {time.perf_counter() - began:.1f} s")
    while "You have no move" not in page.inner_text("#status"):
        page.locator('#board button[class=""][aria-pressed=false]').first.click()
        page.locator("#status").filter(has_not_text="Waiting").wait_for()
    print(", ".join(page.locator("#history li").all_inner_texts()))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path, nargs="?", default="certificates/A361457/k048.gcert")
    parser.add_argument("--checker", type=Path, default="target/release/gamecert-check")
    parser.add_argument("--page", type=Path, default="target/site/index.html")
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--play", action="store_true", help="also play a game against the proof")
    arguments = parser.parse_args()

    ratios = []
    stall = 0.0
    with sync_playwright() as playwright:
        chromium = os.environ.get("CHROMIUM") or shutil.which("chromium")
        browser = playwright.chromium.launch(executable_path=chromium)
        print(f"Chromium {browser.version}, {arguments.file}; seconds on the clock (and of CPU)")
        for run in range(arguments.runs):
            page = browser.new_page(offline=True)
            page.goto(arguments.page.resolve().as_uri())
            clock, cpu = native(arguments.checker, arguments.file)
            page_clock, page_cpu = in_browser(browser, page, arguments.file)
            print(f"native {clock:.1f} ({cpu:.1f}), page {page_clock:.1f} ({page_cpu:.1f})")
            ratios.append(page_clock / clock)
            if arguments.play and run == 0:
                play(page)
            stall = max(stall, page.evaluate("window.stall"))
            page.close()
    ratio = statistics.median(ratios)
    print(f"median ratio {ratio:.2f}; longest stall {stall:.0f} ms")
    return int(ratio > MAX_RATIO or stall > MAX_STALL_MS)


if __name__ == "__main__":
    sys.exit(main())
