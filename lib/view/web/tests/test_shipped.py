"""The verifier on a server, with the certificates that lie beside it."""

import re

import pytest
from harness import (
    SHIPPED,
    TERMS,
    VERIFIER,
    b_file,
    close,
    finish,
    give,
    notice,
    open_tile,
    tile,
    words,
)
from playwright.sync_api import expect


@pytest.fixture
def page(visit, site):
    page = visit(site)
    page.fetched = []
    page.on("request", lambda it: page.fetched.extend(it.url.split("/certificates/A361457/")[1:]))
    finish(page)
    return page


def show(page, name="A361457"):
    page.get_by_role("button", name=name, exact=True).click()
    finish(page)


def test_every_claim_is_shown_as_such_before_a_proof_is_fetched(page):
    show(page)
    count = len(list((SHIPPED / "A361457").glob("*.gcert")))
    expect(page.locator("#verdict.open h2")).to_contain_text(f"0 of {count} certificates verified")
    expect(page.locator(".tiles .claimed")).to_have_count(count)
    label = "k=48: the second player wins; claimed, but not yet verified here"
    expect(tile(page, "A361457", 48)).to_have_attribute("aria-label", label)
    expect(page.locator(".terms .proved")).to_be_empty()
    expect(page.locator(".terms .claimed")).to_contain_text(", ".join(map(str, TERMS)))
    assert page.fetched == []

    open_tile(page, 13)
    assert page.fetched == ["k013.gcert"]
    close(page)
    page.reload()
    finish(page)
    expect(page.locator(".tiles .verified")).to_have_text(["13"])
    assert page.fetched == ["k013.gcert"]


def test_packs_and_unfinished_searches_are_listed_as_such(page):
    show(page)
    expect(tile(page, "A361457", 54)).to_have_class("packed")
    assert words(page)["certificates/A361457/k054.gpack"] == "pack"
    assert words(page)["certificates/A361457/k056.gpack"] == "unfinished search"
    expect(tile(page, "A361457", 56)).to_have_class("unfinished")
    tile(page, "A361457", 54).click()
    expect(page.locator("#sheet .command")).to_contain_text(
        "unpack certificates/A361457/k054.gpack"
    )
    expect(page.locator("#sheet")).to_contain_text("cargo install")


def test_a_b_file_stays_and_gets_just_the_proofs_that_it_needs(page, tmp_path):
    give(page, b_file(tmp_path / "b361457.txt", [3, 4, 6, 8]))
    show(page)
    expect(notice(page, "b361457.txt is contradicted")).to_be_visible()
    expect(page.locator("#verdict.bad")).to_be_visible()
    assert sorted(page.fetched) == [f"k{k:03}.gcert" for k in range(1, 9)]


def test_a_clicked_k_and_a_b_file_wait_for_no_other_proof(page, tmp_path):
    page.evaluate("Object.defineProperty(navigator, 'hardwareConcurrency', { value: 3 })")
    show(page)
    give(page, b_file(tmp_path / "b361457.txt", TERMS))
    held = []
    page.route(re.compile(r"k0(1[89]|[23].).gcert"), lambda route: held.append(route))
    page.get_by_role("button", name="Verify all").click()
    page.wait_for_function("() => document.querySelectorAll('#jobs li').length === 3")
    open_tile(page, 40)
    close(page)
    expect(notice(page, "b361457.txt is confirmed")).to_be_visible()
    expect(page.locator("#jobs li")).to_have_count(3)
    assert len(held) == 3
    page.get_by_role("button", name="Cancel").click()
    finish(page)


def test_the_verdict_is_on_the_file_that_comes_and_not_on_its_listing(page):
    other = VERIFIER.parent / "certificates/A361457/k003.gcert"
    page.route("**/k005.gcert", lambda route: route.fulfill(path=other))
    show(page)
    tile(page, "A361457", 5).click()
    expect(page.locator(".tiles .verified")).to_have_text(["3"])
    expect(page.locator("#A361457")).to_contain_text("k = 5: no certificate.")


def test_nine_keys_reach_a_k(page):
    for key in ["Tab", "Tab", "Tab", "3", "6", "Enter"]:
        page.keyboard.press(key)
    expect(tile(page, "A361457", 1)).to_be_focused()
    page.keyboard.type("13\n")
    expect(page.locator("#sheet-title")).to_have_text("A361457, k = 13: the second player wins")
    page.keyboard.press("Escape")
    expect(tile(page, "A361457", 13)).to_be_focused()
    page.keyboard.press("Tab")
    expect(page.locator(".tiles :focus")).to_have_count(0)


def test_a_click_before_the_checker_has_started_is_not_lost(page):
    page.add_init_script(
        """addEventListener("DOMContentLoaded", () =>
            document.querySelector("[data-target=A361457]").click())"""
    )
    page.reload()
    expect(tile(page, "A361457", 13)).to_be_visible()
