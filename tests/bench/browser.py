"""Benchmarks of the page that verifies. The exit code is 1 if one misses its target.

They need Playwright, Chromium and the site of `lib/view/web/build.sh target/site certificates`.
"""

import argparse
import gzip
import http.server
import mimetypes
import os
import shutil
import statistics
import subprocess
import sys
import threading
import time
from pathlib import Path
from typing import Any

from playwright.sync_api import sync_playwright  # type: ignore[import-not-found, unused-ignore]

MAX_BYTES_FETCHED = 1_000_000
MIN_SPEED_UP = 1.5
MAX_RATIO = 3
MAX_STALL_MS = 200
SEQUENCE = "A361457"

# A timer that is late shows how long the page could not have answered a click.
WATCH = """() => {
    let last = performance.now();
    window.stall = 0;
    setInterval(() => {
        window.stall = Math.max(window.stall, performance.now() - last);
        last = performance.now();
    }, 20);
}"""


def finish(page: Any) -> None:
    page.wait_for_function("() => document.body.dataset.state === 'done'", timeout=0, polling=50)


def proof(site: Path, k: int) -> Path:
    return site / "certificates" / SEQUENCE / f"k{k:03}.gcert"


def verify(browser: Any, site: Path, files: list[Path], cores: int) -> tuple[float, float]:
    """The seconds from choosing the files to their last verdict, and the longest stall in ms."""
    page = browser.new_page(offline=True)
    page.goto((site / "index.html").resolve().as_uri())
    page.evaluate(f"Object.defineProperty(navigator, 'hardwareConcurrency', {{value: {cores}}})")
    finish(page)
    page.evaluate(WATCH)
    began = time.perf_counter()
    page.set_input_files("#files", files)
    finish(page)
    seconds = time.perf_counter() - began
    assert page.locator("#verdict.good").count() == 1, page.inner_text("body")
    stall = float(page.evaluate("window.stall"))
    page.close()
    return seconds, stall


def claims(browser: Any, arguments: argparse.Namespace) -> bool:
    """Count the bytes that are fetched before every shipped claim of A361457 is on the screen."""
    sent: dict[str, int] = {}
    plain = []

    class Compressing(http.server.BaseHTTPRequestHandler):
        """It sends files as a web host does, compressed with gzip."""

        def do_GET(self) -> None:
            content = (arguments.site / self.path.lstrip("/")).read_bytes()
            packed = gzip.compress(content, compresslevel=6)
            sent[self.path] = sent.get(self.path, 0) + len(packed)
            plain.append(len(content))
            self.send_response(200)
            self.send_header("Content-Encoding", "gzip")
            self.send_header("Content-Type", mimetypes.guess_type(self.path)[0] or "")
            self.end_headers()
            self.wfile.write(packed)

    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), Compressing) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        page = browser.new_page()
        page.goto(f"http://127.0.0.1:{server.server_port}/index.html")
        finish(page)
        page.get_by_role("button", name=SEQUENCE, exact=True).click()
        finish(page)
        shown = page.locator(".tiles .claimed").count()
        server.shutdown()
    assert shown == len(list(proof(arguments.site, 1).parent.glob("*.gcert")))
    print(f"{shown} claims after {sum(sent.values()):,} bytes ({sum(plain):,} unpacked): {sent}")
    return sum(sent.values()) <= MAX_BYTES_FETCHED


def workers(browser: Any, arguments: argparse.Namespace) -> bool:
    """Time two workers against one."""
    first, last = map(int, arguments.ks.split(".."))
    files = [proof(arguments.site, k) for k in range(first, last + 1)]
    one, two = (verify(browser, arguments.site, files, cores)[0] for cores in (1, 2))
    print(f"k = {arguments.ks}: one worker {one:.1f} s, two {two:.1f} s, ratio {one / two:.2f}")
    return one / two >= MIN_SPEED_UP


def native(browser: Any, arguments: argparse.Namespace) -> bool:
    """Time the page against gamecert-check, and see that it stays responsive."""
    file = proof(arguments.site, arguments.k)
    ratios, stalls = [], []
    for _ in range(arguments.runs):
        began = time.perf_counter()
        subprocess.run([arguments.checker, file], check=True, stdout=subprocess.DEVNULL)
        own = time.perf_counter() - began
        seconds, stall = verify(browser, arguments.site, [file], cores=1)
        print(f"k = {arguments.k}: native {own:.1f} s, page {seconds:.1f} s")
        ratios.append(seconds / own)
        stalls.append(stall)
    print(f"median ratio {statistics.median(ratios):.2f}; longest stall {max(stalls):.0f} ms")
    return statistics.median(ratios) <= MAX_RATIO and max(stalls) <= MAX_STALL_MS


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--site", type=Path, default="target/site")
    commands = parser.add_subparsers(required=True)

    def command(benchmark: Any) -> argparse.ArgumentParser:
        own = commands.add_parser(benchmark.__name__, help=benchmark.__doc__)
        own.set_defaults(benchmark=benchmark)
        return own

    command(claims)
    command(workers).add_argument("--ks", default="39..53", metavar="FIRST..LAST")
    against_native = command(native)
    against_native.add_argument("--k", type=int, default=48)
    against_native.add_argument("--runs", type=int, default=3)
    against_native.add_argument("--checker", type=Path, default="target/release/gamecert-check")
    arguments = parser.parse_args()

    with sync_playwright() as playwright:
        chromium = os.environ.get("CHROMIUM") or shutil.which("chromium")
        quiet = ["--disable-quic", "--disable-background-networking", "--disable-component-update"]
        browser = playwright.chromium.launch(executable_path=chromium, args=quiet)
        print(f"Chromium {browser.version}")
        return int(not arguments.benchmark(browser, arguments))


if __name__ == "__main__":
    sys.exit(main())
