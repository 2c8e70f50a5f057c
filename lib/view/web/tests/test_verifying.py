"""The verifier, against the command line."""

import re
import shutil
import struct

import pytest
from blake3 import blake3
from harness import (
    FIREFOX,
    REPOSITORY,
    SHIPPED,
    VERIFIER,
    b_file,
    click,
    copy_shipped,
    damage,
    fates,
    finish,
    give,
    notice,
    open_tile,
    run,
    submit,
    transcript,
)
from playwright.sync_api import expect
from referee import play_out, sum_removal


def checker_says(path):
    said = run(path.parent, "gamecert-check", "--max-memory", "2G", path.name).stdout
    return sorted(re.findall(r"^(?:verified|rejected|error) .*", said, re.MULTILINE))


def chain(depth):
    """A proof that heap 2 * depth is lost when a move takes one. It holds no choice."""

    def text(string):
        return struct.pack("<Q", len(string)) + string.encode()

    setup = text("subtraction") + struct.pack("<I", 1) + text("amounts=1") + b"\0"
    claims = struct.pack("<IQQ", 0, 1, 1) + text(str(2 * depth)) + struct.pack("<BI", 1, 0)
    section = setup + claims + struct.pack("<QQQ", depth, depth, 0)
    content = b"\x89GCT\r\n\x1a\n" + struct.pack("<IQ", 2, 1) + section
    return content + blake3(content).digest()


@pytest.mark.parametrize("vectors", ["vectors", "board-vectors"])
def test_every_vector_gets_the_command_lines_words(verifier, vectors):
    def comparable(lines):
        # With 32 bits a huge count in a header is refused a step earlier, for another reason.
        return sorted(line.split("malformed header")[0] for line in lines)

    give(verifier, REPOSITORY / "tests" / vectors)
    expected = checker_says(REPOSITORY / "tests" / vectors)
    assert len(expected) > 150
    assert comparable(transcript(verifier)) == comparable(expected)


def test_every_game_gets_the_command_lines_words(verifier, tmp_path):
    def all_but_a_few(folder, names):
        small = [it for it in sorted(names) if (SHIPPED / folder / it).stat().st_size < 20_000]
        return [it for it in names if (SHIPPED / folder / it).is_file() and it not in small[-2:]]

    folder = shutil.copytree(SHIPPED, tmp_path / "small", ignore=all_but_a_few)
    give(verifier, folder)
    assert sorted(transcript(verifier)) == checker_says(folder)


def test_a_deep_proof_is_verified_or_not_judged_and_harms_no_other(verifier, tmp_path):
    folder = tmp_path / "deep"
    copy_shipped(folder, "A361457", [1, 25])
    for depth in (500, 10_000, 10_001):
        (folder / f"{depth}.gcert").write_bytes(chain(depth))
    give(verifier, folder)
    native = checker_says(folder)
    assert any(line.startswith("verified deep/10000.gcert") for line in native)
    excuse = r"error deep/1000[01].gcert: this browser cannot check it: it is nested too deeply"
    verdicts = [line for line in transcript(verifier) if ".gcert" in line]
    assert len(verdicts) == 5
    for line in verdicts:
        assert line in native or re.fullmatch(excuse, line), line


def test_a_b_file_is_audited_in_the_command_lines_words(verifier, tmp_path):
    give(verifier, *copy_shipped(tmp_path, "A361457", range(1, 11)))
    for name, terms, heading in [
        ("b361457.txt", [3, 4, 6, 7, 8, 10], "b361457.txt is confirmed"),
        ("<i>wrong.txt", [3, 4, 6, 8], "<i>wrong.txt is contradicted"),
        ("long.txt", [3, 4, 6, 7, 8, 10, 11], "long.txt is not wholly confirmed"),
        ("prose.txt", ["three"], "prose.txt is no certificate, and cannot be read as terms"),
    ]:
        give(verifier, b_file(tmp_path / name, terms))
        said = run(tmp_path, "gamecert", "audit", name, "--certificates", ".")
        lines = (said.stdout + said.stderr).split("to prove what is missing")[0].splitlines()
        expect(notice(verifier, heading).locator("p")).to_have_text(lines)
    expect(notice(verifier, "contradicted")).to_contain_text("line 4: term 8 at index 4 is wrong")


def test_a_submissions_archive_is_verified_audited_and_played(verifier, tmp_path):
    copy_shipped(tmp_path / "proofs", "A361457", range(1, 19))
    archive = submit(tmp_path / "proofs")
    give(verifier, archive)
    expect(verifier.locator("#verdict h2")).to_have_text("18 certificates verified in this browser")
    expect(notice(verifier, "b361457.txt in a361457.tar.gz is confirmed")).to_be_visible()

    cut = tmp_path / "cut.tar.gz"
    cut.write_bytes(archive.read_bytes()[:-6])
    give(verifier, cut)
    expect(notice(verifier, "cut.tar.gz cannot be unpacked")).to_be_visible()
    expect(verifier.locator("#verdict h2")).to_have_text("18 certificates verified in this browser")
    open_tile(verifier, 18)
    play_out(verifier, sum_removal(18), click)


@pytest.mark.parametrize("has_handles", [True, False])
@pytest.mark.skipif(FIREFOX is not None, reason="only Chromium lets a test drop files")
def test_dropped_files_and_folders(visit, site, tmp_path, has_handles):
    verifier = visit(VERIFIER.as_uri() if has_handles else site)
    if not has_handles:
        verifier.evaluate("delete DataTransferItem.prototype.getAsFileSystemHandle")
    files = copy_shipped(tmp_path, "A361457", range(1, 5))
    loose = files[3].rename(tmp_path / "proof.bin")
    (tmp_path / "A361457/._k001.gcert").write_text("hidden")
    (tmp_path / "A361457/notes.txt").write_text("not terms")
    session = verifier.context.new_cdp_session(verifier)
    data = {"items": [], "files": [str(tmp_path / "A361457"), str(loose)], "dragOperationsMask": 1}
    for step in ("dragEnter", "dragOver", "drop"):
        session.send("Input.dispatchDragEvent", {"type": step, "x": 400, "y": 200, "data": data})
    finish(verifier)
    expect(verifier.locator(".notice h2:visible")).to_have_text(
        ["4 certificates verified in this browser"]
    )
    unused = [path for path, word, _ in fates(verifier) if word == "not used"]
    assert unused == ["A361457/._k001.gcert", "A361457/notes.txt"]


@pytest.mark.skipif(FIREFOX is not None, reason="its folder is too large to hand over")
def test_what_the_browser_cannot_judge_gets_a_command(verifier, tmp_path):
    run(tmp_path, "gamecert", "prove", "18", "--parts", check=True)
    part = min((tmp_path / "out/A361457/k018.parts").glob("*.gcert"))
    digest = part.read_bytes()[-32:]
    with open(part, "r+b") as sparse:
        sparse.seek(3 << 30)
        sparse.write(digest)
    (tmp_path / "out/k54.gpack").write_text("hints")
    give(verifier, tmp_path / "out")
    failed = verifier.locator("#verdict.open #failed")
    expect(failed).to_contain_text(f"{part.name}: too large for a browser")
    expect(failed).to_contain_text("k018.gcert: needs a part")
    expect(failed).to_contain_text("gamecert-check out/A361457/k018.gcert")
    expect(notice(verifier, "is a pack")).to_contain_text("gamecert unpack out/k54.gpack --out")
    expect(verifier.locator("#A361457")).to_contain_text("k = 18: its certificate is not judged.")


def test_a_file_that_changes_on_the_disk_is_played_as_it_was_verified(verifier, tmp_path):
    (file,) = copy_shipped(tmp_path, "A361457", [9])
    give(verifier, file)
    damage(file)
    open_tile(verifier, 9)
    play_out(verifier, sum_removal(9), click)


def test_a_saved_copy_shows_no_old_verdict_and_verifies(verifier, visit, tmp_path):
    files = copy_shipped(tmp_path, "A361457", [1, 2])
    give(verifier, *files)
    saved = tmp_path / "saved.html"
    saved.write_text(verifier.content())
    page = visit(saved.as_uri())
    expect(page.locator("#verdict")).to_have_count(0)
    give(page, files[0])
    expect(page.locator("#verdict h2")).to_have_text("1 certificate verified in this browser")
