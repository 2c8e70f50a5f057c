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
# The path of a Firefox, to test in that instead.
FIREFOX = os.environ.get("FIREFOX")
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
# From https://oeis.org/A361457 (CC BY-SA 4.0).
TERMS = [3, 4, 6, 7, 8, 10, 11, 12, 14, 15, 16, 17]
WON = "You have no move, so the certificate wins."
# Firefox lets no test choose a folder, so this makes the files that it would hand over.
CHOOSE_FOLDER = """named => {
    const chosen = new DataTransfer();
    for (const [path, hex] of named) {
        const file = new File([Uint8Array.fromHex(hex)], path.split("/").at(-1));
        chosen.items.add(Object.defineProperty(file, "webkitRelativePath", { value: path }));
    }
    const input = Object.assign(document.getElementById("folder"), { files: chosen.files });
    input.dispatchEvent(new Event("change"));
}"""

expect.set_options(timeout=30_000)


def launch(playwright):
    if FIREFOX:
        return playwright.firefox.launch(channel="moz-firefox", executable_path=FIREFOX)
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
    if FIREFOX and paths[0].is_dir():
        files = (file for file in paths[0].rglob("*") if file.is_file())
        named = [(str(it.relative_to(paths[0].parent)), it.read_bytes().hex()) for it in files]
        page.evaluate(CHOOSE_FOLDER, named)
    else:
        page.set_input_files("#folder" if paths[0].is_dir() else "#files", list(paths))
    if wait:
        finish(page)


def finish(page):
    page.wait_for_selector("body[data-state=done]", timeout=120_000)


def fates(page):
    """For each listed file its path, what became of it, and in what words."""
    read = """rows => rows.map(row =>
        [".path", "b", "small"].map(part => row.querySelector(part).textContent))"""
    return [tuple(row) for row in page.locator(".files li").evaluate_all(read)]


def words(page):
    return {path: word for path, word, _ in fates(page)}


def transcript(page):
    """The verdicts, as gamecert-check prints them."""
    status = {"verified": "verified", "rejected": "rejected", "not judged": "error"}
    return [f"{status[word]} {path}: {says}" for path, word, says in fates(page) if word in status]


def notice(page, text):
    return page.locator("#results .notice").filter(has=page.locator("h2", has_text=text))


def press(page, label):
    """Clicks a button of the list of files, even in a folder that is not open."""
    page.locator(f'#given button[aria-label="{label}"]').dispatch_event("click")


def b_file(path, terms):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("".join(f"{index} {term}\n" for index, term in enumerate(terms, 1)))
    return path


def submit(folder, *arguments):
    """Writes a submission of the certificates in `folder`, and returns its archive."""
    sent = folder.parent / "sent"
    run(
        folder.parent,
        "gamecert",
        "submit",
        folder,
        "--author=A",
        "--out",
        sent,
        *arguments,
        check=True,
    )
    (archive,) = sent.glob("*.tar.gz")
    return archive


def run_as_typed(folder, command):
    path = f"{PROGRAMS}{os.pathsep}{os.environ['PATH']}"
    options = {"env": {**os.environ, "PATH": path}, "capture_output": True, "text": True}
    done = subprocess.run(["sh", "-c", command], cwd=folder, **options)
    assert done.returncode == 0, (command, done.stdout, done.stderr)
    return done.stdout


def open_tile(page, k, sequence="A361457"):
    tile(page, sequence, k).click()
    wait_for_board(page)


def open_other(page, game):
    page.locator("#others li").filter(has_text=game).locator("a").click()
    wait_for_board(page)


def close(page):
    page.click("#close")
    page.wait_for_function("() => location.hash === ''")


def tile(page, sequence, k):
    return page.locator(f'.tiles a[href="#{sequence}-k{k}"]')


def tap(target):
    """Playwright cannot touch Firefox."""
    (target.click if FIREFOX else target.tap)()


def wait_for_board(page):
    expect(page.locator("#game")).to_be_visible()


def item(page, number):
    return page.locator("#board > button").filter(has_text=re.compile(f"^{number}$"))


def click(page, *numbers):
    for number in numbers:
        # Playwright would wait for an item that is gone to be enabled.
        item(page, number).click(force=True)
    wait_for_reply(page)


def wait_for_reply(page):
    expect(page.locator("#status")).not_to_contain_text("Waiting")


def history(page):
    """Who has played which move."""
    return [
        tuple(entry.split(maxsplit=1)) for entry in page.locator("#history li").all_text_contents()
    ]
