"""What a report and the verifier say of a folder."""

import re
import shlex
import shutil

from harness import SHIPPED, copy_shipped, damage, run, run_as_typed, tile
from playwright.sync_api import expect

NAME = "<!--<script><img src=x onerror=alert(1)>\"&'$(x) {{7}}.gcert"


def test_terms_links_and_commands(show, proofs, kind):
    page = show(proofs)
    # From https://oeis.org/A361457 (CC BY-SA 4.0).
    expect(page.locator("#A361457 .terms")).to_contain_text("3, 4, 6, 7, 8, 10, 11, 12, 14, 15, 16")
    second = page.locator("#A361457 .tiles .second").all_text_contents()
    assert second == ["1", "2", "5", "9", "13", "18", "22", "25"]
    expect(page.locator("#A361457")).to_contain_text("k = 31..41: no certificate.")
    checked = run(proofs, "gamecert-check", ".").stdout
    for sequence in ["A361457", "A393927", "A002187", "A000201"]:
        terms = page.locator(f"#{sequence} .terms").text_content()
        assert re.search(f"^{sequence} terms for .*: {terms}$", checked, re.MULTILINE)
        link = page.locator(f"#{sequence} h2 a")
        expect(link).to_have_attribute("href", f"https://oeis.org/{sequence}")
        expect(link).to_have_attribute("target", "_blank")

    tile(page, "A361457", 22).click()
    command = page.locator("#sheet .command").text_content()
    checked = run_as_typed(proofs if kind == "report" else proofs.parent, command)
    assert "A361457 k=22: the second player wins" in checked

    claims_a_check = "verified in this browser" in page.locator("body").inner_text().lower()
    assert claims_a_check == (kind == "verifier")


def test_each_dot_stands_at_the_logarithm_of_its_size(show, proofs):
    plot = show(proofs).locator("#A361457 .plot")
    heights = [float(plot.get_by_text(s, exact=True).get_attribute("y")) for s in ("1 kB", "10 kB")]
    read = "all => all.map(dot => [dot.cy.baseVal.value, dot.textContent])"
    dots = plot.locator("circle").evaluate_all(read)
    assert len(dots) == 31
    for height, title in dots:
        size = int(re.search(r"([0-9,]+) bytes", title)[1].replace(",", ""))
        shown = 1000 * 10 ** ((height - heights[0]) / (heights[1] - heights[0]))
        assert abs(shown / size - 1) < 0.05, title


def test_no_title_is_raw_text(show, tmp_path):
    edges = "/".join(f"{vertex},{vertex + 1}" for vertex in range(1000, 1030))
    path = f"vertices={','.join(map(str, range(1000, 1031)))};edges={edges}"
    for game, parameters in [("cram", "rows=2;cols=2"), ("own-graph", path)]:
        run(tmp_path, "gamecert", "prove", "--game", game, f"--params={parameters}", check=True)
    page = show(tmp_path / "out")
    titles = ["Cram on a board of 2 × 2", "Node-Kayles on a graph of 31 vertices"]
    expect(page.locator("#others a")).to_have_text(titles)
    page.locator("#others a").first.click()
    expect(page.locator("#sheet-title")).to_have_text(f"{titles[0]}: the second player wins")
    expect(page.locator("#rules")).to_contain_text("domino")
    assert "=" not in page.locator("#rules").text_content()


def test_a_damaged_file_is_named_and_its_k_is_rejected(show, tmp_path):
    damage(copy_shipped(tmp_path, "A361457", range(1, 10))[4])
    page = show(tmp_path / "A361457")
    expect(page.locator("#verdict.bad h2")).to_contain_text("8 of 9 certificates")
    expect(page.locator("#failed")).to_contain_text("k005.gcert: damaged")
    expect(page.locator("#A361457 .terms")).to_have_text("3, 4")
    expect(page.locator("#A361457")).to_contain_text("k = 5: its certificate is rejected.")
    assert "no certificate" not in page.locator("#A361457").inner_html()
    tile(page, "A361457", 5).click()
    expect(page.locator("#sheet-title")).to_have_text("Rejected: A361457, k = 5")
    expect(page.locator("#sheet-facts")).to_contain_text("damaged")
    expect(page.locator("#game")).to_be_hidden()


def test_file_names_stay_text(show, tmp_path):
    folder = tmp_path / "named"
    folder.mkdir()
    shutil.copy(SHIPPED / "A361457/k001.gcert", folder / NAME)
    (folder / f"bad{NAME}").write_text("<script>alert(1)</script>")
    page = show(folder)
    expect(page.locator("#failed")).to_contain_text(f"bad{NAME}: not a certificate")
    tile(page, "A361457", 1).click()
    assert shlex.split(page.locator("#sheet .command").text_content())[1].endswith(NAME)
    expect(page.locator("img")).to_have_count(0)
