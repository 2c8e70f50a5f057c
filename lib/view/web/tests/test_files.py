"""The verifier's list of files: what is added, replaced, removed, skipped and reloaded."""

import random
import shutil
import tarfile

import pytest
from harness import (
    SHIPPED,
    TERMS,
    b_file,
    copy_shipped,
    damage,
    fates,
    finish,
    give,
    notice,
    press,
    run,
    submit,
    tile,
    words,
)
from playwright.sync_api import expect

WRONG = [3, 4, 6, 8]
# Counts the proofs that are handed to a worker.
COUNT_CHECKS = """() => {
    const post = Worker.prototype.postMessage;
    window.checked = [];
    Worker.prototype.postMessage = function (message) {
        if (message.task === "verify") checked.push(message.files[0].path);
        post.call(this, message);
    };
}"""
# Keeps the checker from starting, as a slow machine does, until `release()` is called.
HOLD_THE_CHECKER = """{
    const held = new Promise((resolve) => (window.release = resolve));
    const compile = WebAssembly.compile;
    WebAssembly.compile = (bytes) => held.then(() => compile(bytes));
}"""
# Cancels at the moment that a file has been read, which is before the page has drawn it.
CANCEL_ONCE_READ = """() => {
    const put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = function (...row) {
        document.getElementById("cancel").click();
        return put.apply(this, row);
    };
}"""


@pytest.fixture(scope="module")
def archive(tmp_path_factory):
    folder = tmp_path_factory.mktemp("submission") / "proofs"
    copy_shipped(folder, "A361457", range(1, 13))
    return submit(folder)


def tone(page):
    return page.get_attribute("#verdict", "class").split()[1]


def test_no_python_file_hides_the_audit_of_an_unpacked_archive(verifier, archive, tmp_path):
    with tarfile.open(archive) as packed:
        for member in packed:
            (tmp_path / member.name.split("/")[-1]).write_bytes(packed.extractfile(member).read())
    terms = tmp_path / "b361457.txt"
    terms.write_text(terms.read_text().replace("\n3 6\n", "\n3 5\n"))
    give(verifier, *sorted(tmp_path.iterdir()))
    assert set(words(verifier)) == {file.name for file in tmp_path.iterdir()}
    expect(verifier.locator(".notice.bad h2")).to_have_text(
        ["12 certificates verified in this browser", "b361457.txt is contradicted"]
    )
    (tmp_path / "rules.py").write_text("def term(n): return n")
    give(verifier, tmp_path / "rules.py")
    assert (words(verifier)["b361457.txt"], tone(verifier)) == ("contradicted", "bad")


@pytest.mark.parametrize("as_folder", [True, False])
def test_all_that_submit_wrote_is_confirmed_without_a_warning(verifier, archive, as_folder):
    give(verifier, *([archive.parent] if as_folder else sorted(archive.parent.iterdir())))
    expect(verifier.locator("#results .notice:not(.good)")).to_have_count(0)
    expect(notice(verifier, "is confirmed")).to_have_count(2)
    expect(verifier.locator("#verdict h2")).to_have_text("12 certificates verified in this browser")
    with tarfile.open(archive) as packed:
        assert len(fates(verifier)) == len(packed.getnames()) + len(list(archive.parent.iterdir()))


def test_a_file_beside_an_archive_replaces_nothing_in_it(verifier, archive, tmp_path):
    give(verifier, b_file(tmp_path / "a361457/b361457.txt", WRONG).parent)
    give(verifier, archive)
    found = [word for path, word, _ in fates(verifier) if path == "a361457/b361457.txt"]
    assert (found, tone(verifier)) == (["contradicted", "confirmed"], "bad")


@pytest.mark.parametrize("in_folder", [True, False])
def test_a_corrected_file_replaces_the_wrong_one(verifier, tmp_path, in_folder):
    files = copy_shipped(tmp_path, "A361457", range(1, 11))
    terms = b_file(tmp_path / "A361457/b361457.txt", WRONG)
    damage(files[4])
    give(verifier, *([terms.parent] if in_folder else [*files, terms]))
    assert tone(verifier) == "bad"
    verifier.evaluate(COUNT_CHECKS)
    give(verifier, b_file(terms, TERMS[:6]), *copy_shipped(tmp_path, "A361457", [5]))
    expect(verifier.locator("#results .notice:not(.good)")).to_have_count(0)
    assert [word for _, word, _ in fates(verifier)].count("replaced") == 2
    assert verifier.evaluate("checked") == ["k005.gcert"]


def test_a_certificate_of_another_game_replaces_none_of_its_name(verifier, tmp_path):
    give(verifier, copy_shipped(tmp_path, "A361457", [5])[0].parent)
    give(verifier, SHIPPED / "A316533/k005.gcert")
    assert list(words(verifier).values()) == ["verified", "verified"]


def test_a_proof_follows_its_parts_as_they_come_and_go(verifier, tmp_path):
    run(tmp_path, "gamecert", "prove", "18", "--parts", check=True)
    give(verifier, tmp_path / "out/A361457/k018.gcert")
    expect(verifier.locator("#failed")).to_contain_text("incomplete")
    give(verifier, tmp_path / "out/A361457/k018.parts")
    assert tone(verifier) == "good"
    press(verifier, "Remove all k018.parts/")
    expect(verifier.locator("#failed")).to_contain_text("incomplete")


def give_a_long_proof(page, tmp_path):
    files = copy_shipped(tmp_path, "A361457", [1, 2, 3, 48])
    give(page, *files, SHIPPED / "b361457.txt", wait=False)
    expect(page.locator("#verdict h2")).to_have_text("3 of 4 certificates verified in this browser")
    expect(page.locator("#jobs")).to_contain_text("Verifying k048.gcert, 14 MB")
    expect(page.locator("#work-text")).to_contain_text("left")


def test_cancel_keeps_the_verdicts_and_is_not_undone_by_a_new_file(verifier, tmp_path):
    give_a_long_proof(verifier, tmp_path)
    verifier.evaluate(COUNT_CHECKS)
    verifier.get_by_role("button", name="Cancel").dblclick(delay=150)
    finish(verifier)
    give(verifier, *copy_shipped(tmp_path, "A361457", [4]))
    assert verifier.evaluate("checked") == ["k004.gcert"]
    expect(verifier.locator("#verdict.open h2")).to_contain_text("4 of 5 certificates")
    assert words(verifier)["k048.gcert"] == "not verified"
    assert words(verifier)["b361457.txt"] == "not audited yet"
    expect(tile(verifier, "A361457", 48)).to_have_class("second claimed")
    verifier.get_by_role("button", name="Verify all").click()
    expect(verifier.locator("#jobs")).to_contain_text("Verifying k048.gcert")


def test_buttons_work_before_the_checker_has_started(verifier, tmp_path):
    verifier.add_init_script(HOLD_THE_CHECKER)
    verifier.reload()
    first, second = copy_shipped(tmp_path, "A361457", [1, 2])
    give(verifier, first, wait=False)
    for button in ["#verify-all", "#cancel", "#clear"]:
        verifier.dispatch_event(button, "click")
    give(verifier, second, wait=False)
    verifier.dispatch_event("#cancel", "click")
    verifier.evaluate("release()")
    finish(verifier)
    assert words(verifier) == {"k002.gcert": "not verified"}


def test_cancel_stops_a_file_that_is_read_and_not_yet_drawn(verifier, tmp_path):
    give_a_long_proof(verifier, tmp_path)
    verifier.evaluate(CANCEL_ONCE_READ)
    give(verifier, *copy_shipped(tmp_path, "A361457", [4]))
    assert [words(verifier)[it] for it in ("k004.gcert", "k048.gcert")] == ["not verified"] * 2


def test_one_file_is_skipped_and_a_reload_loses_nothing(verifier, archive, tmp_path):
    give_a_long_proof(verifier, tmp_path)
    verifier.locator("#jobs").get_by_role("button", name="Skip k048.gcert").click()
    finish(verifier)
    give(verifier, archive)
    before = fates(verifier)
    assert ("k048.gcert", "not verified") in [row[:2] for row in before]
    verifier.add_init_script(f"({COUNT_CHECKS})()")
    verifier.reload()
    finish(verifier)
    assert fates(verifier) == before
    assert verifier.evaluate("checked") == []
    verifier.click("#clear")
    finish(verifier)
    verifier.reload()
    finish(verifier)
    assert fates(verifier) == []


@pytest.mark.parametrize("seed", range(4))
def test_any_order_of_changes_ends_as_the_audit_of_the_final_files(verifier, tmp_path, seed):
    chooser = random.Random(seed)
    final = tmp_path / "final"
    final.mkdir()

    def add(*files):
        # A browser reads a file after it is chosen, so each version is a file of its own.
        given = tmp_path / f"given{chooser.getrandbits(64)}"
        given.mkdir()
        give(verifier, *(given / shutil.copy(file, given) for file in files), wait=False)

    def certificates(ks, is_damaged=False):
        files = [final / shutil.copy(SHIPPED / f"A361457/k{k:03}.gcert", final) for k in ks]
        if is_damaged:
            damage(files[0])
        add(*files)

    def terms():
        listed = TERMS[: chooser.randint(2, 6)]
        if chooser.random() < 0.3:
            listed.pop(chooser.randrange(len(listed) - 1))
        add(b_file(final / "b361457.txt", listed))

    def remove():
        finish(verifier)
        file = chooser.choice(sorted(final.glob("*.gcert")))
        while verifier.locator(f'[aria-label="Remove {file.name}"]').count():
            verifier.locator(f'[aria-label="Remove {file.name}"]').first.dispatch_event("click")
            finish(verifier)
        file.unlink()

    changes = [
        lambda: certificates(chooser.sample(range(1, 13), 9)),
        lambda: certificates([chooser.randint(1, 12)], is_damaged=True),
        lambda: verifier.dispatch_event("#cancel", "click"),
        terms,
        remove,
    ]
    terms()
    certificates(range(1, 13))
    for _ in range(4):
        for change in chooser.choices(changes, weights=[3, 1, 3, 2, 1], k=4):
            change()
        finish(verifier)
        verifier.dispatch_event("#verify-all", "click")
        finish(verifier)
        said = run(final, "gamecert", "audit", "b361457.txt", "--certificates", ".")
        lines = said.stdout.replace("./", "").split("to prove what is missing")[0].splitlines()
        shown = notice(verifier, "b361457.txt is").locator("p").all_text_contents()
        assert sorted(shown) == sorted(lines)
        checked = run(final, "gamecert-check", ".").stdout.replace("./", "").splitlines()
        expected = {tuple(it.split(":")[0].split()[::-1]) for it in checked if ".gcert:" in it}
        standing = [row[:2] for row in fates(verifier) if row[1] != "replaced"]
        assert sorted(row for row in standing if row[0] != "b361457.txt") == sorted(expected)
