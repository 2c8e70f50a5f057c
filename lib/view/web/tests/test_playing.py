"""The board, in a report and in the verifier."""

import re

import referee
from harness import (
    FIREFOX,
    PHONE,
    REPOSITORY,
    WON,
    click,
    close,
    history,
    item,
    open_other,
    open_tile,
    run,
    tap,
    tile,
    wait_for_board,
    wait_for_reply,
)
from playwright.sync_api import expect
from referee import assert_replies_are_the_proofs, play_out, sum_removal

OWN_EDGES = [(1, 2), (2, 3), (2, 4), (3, 4), (4, 5), (5, 60)]


def test_whole_games_by_mouse(show, proofs):
    page = show(proofs)
    for sequence, k, rules, edges in [
        ("A361457", 3, sum_removal(3), 0),
        ("A361457", 22, sum_removal(22), 0),
        ("A361457", 29, sum_removal(29), 0),
        ("A393927", 12, referee.picking(range(2, 13), lambda a, b: a % b == 0), 0),
        ("A002187", 14, referee.grid(1, 14), 13),
        ("A316533", 8, referee.petersen(8), 24),
        ("A316632", 5, referee.grid(3, 5), 22),
        ("A344227", 6, referee.queens(6), 0),
    ]:
        open_tile(page, k, sequence)
        expect(page.locator("#rules")).to_contain_text("Whoever cannot move loses.")
        expect(page.locator("#board path")).to_have_count(edges)
        play_out(page, rules, click)
        assert_replies_are_the_proofs(page, proofs / sequence / f"k{k:03}.gcert")
        close(page)

    open_other(page, "graph of 6 vertices")
    expect(page.locator("#board path")).to_have_count(len(OWN_EDGES))
    play_out(page, referee.graph(OWN_EDGES), click)
    close(page)

    open_other(page, "Cram")
    boxes = [item(page, cell).bounding_box() for cell in (0, 3, 4)]
    assert boxes[0]["y"] == boxes[1]["y"] < boxes[2]["y"] and boxes[0]["x"] == boxes[2]["x"]
    play_out(page, referee.cram(3, 4), click)


def test_moves_that_need_the_same_items_are_offered(show, proofs):
    page = show(proofs)
    open_other(page, "removal game on 4 items")
    assert history(page) == []
    click(page, 1)
    expect(page.locator("#choices button")).to_have_text(
        ["Play 1: remove 1", "Play 1#2: remove 1, 2"]
    )
    page.locator("#choices button").last.click()
    wait_for_reply(page)
    assert history(page) == [("you", "1#2"), ("certificate", "3#2")]
    expect(page.locator("#status")).to_contain_text(WON)


def test_a_whole_game_by_keyboard_keeps_the_focus_and_the_page_still(show, proofs):
    page = show(proofs, viewport={"width": 900, "height": 420})

    def focused():
        return page.evaluate("document.activeElement.textContent")

    def press(page, number):
        while not focused().isdigit():
            page.keyboard.press("Tab")
        page.keyboard.type(str(number))
        before = [page.evaluate("scrollY"), item(page, number).bounding_box()]
        page.keyboard.press("Space" if number % 2 else "Enter")
        wait_for_reply(page)
        expect(item(page, number)).to_be_focused()
        assert [page.evaluate("scrollY"), item(page, number).bounding_box()] == before

    tile(page, "A361457", 25).press("Enter")
    wait_for_board(page)
    item(page, 1).focus()
    for key, number in [("Right", "2"), ("Down", "12"), ("Left", "11"), ("Up", "1"), ("Up", "1")]:
        page.keyboard.press(f"Arrow{key}")
        assert focused() == number
    play_out(page, sum_removal(25), press)
    page.keyboard.press("Escape")
    expect(tile(page, "A361457", 25)).to_be_focused()


def test_on_a_phone_the_board_comes_into_view_and_nothing_is_too_wide(show, proofs):
    page = show(proofs, **PHONE)
    tap(page.locator("#given summary"))
    assert page.evaluate("document.documentElement.scrollWidth") <= 360

    for sequence, k, rules in [
        ("A361457", 30, sum_removal(30)),
        ("A316533", 7, referee.petersen(7)),
    ]:
        tap(tile(page, sequence, k))
        wait_for_board(page)
        for part in ["#board", "#status", "#undo"]:
            expect(page.locator(part)).to_be_in_viewport(ratio=1)
        assert item(page, 1).bounding_box()["width"] >= 32
        play_out(page, rules, lambda page, number: tap(item(page, number)))
        close(page)


def test_a_proof_that_cannot_be_played_says_why(show, proofs, kind):
    page = show(proofs)
    tile(page, "A361457", 42).click()
    if kind == "verifier":
        wait_for_board(page)
        play_out(page, sum_removal(42), click)
    else:
        expect(page.locator(".why-not")).to_contain_text("no room for this strategy")
        expect(page.locator("#sheet")).to_contain_text("gamecert play A361457/k042.gcert")
        expect(page.locator("#game")).to_be_hidden()


def test_a_game_without_a_drawing_is_played_by_the_names_of_its_moves(show, proofs):
    page = show(proofs)
    open_other(page, "Annihilation")
    (file,) = (proofs / "annihilation").glob("*.gcert")
    referee.play_by_names(page, file)
    expect(page.locator("#status")).to_contain_text(WON)


def test_back_and_forward_show_the_k_that_is_played(show, proofs):
    page = show(proofs)

    def expect_k(k):
        expect(page.locator("#sheet-title")).to_contain_text(f"k = {k}:")
        expect(page.locator("#status")).to_contain_text(f"sum to {k}.")
        expect(page.locator("#board button")).to_have_count(k - 1)

    open_tile(page, 13)
    page.evaluate("location.hash = 'A361457-k18'")
    expect_k(18)
    page.evaluate("history.back()")
    expect_k(13)
    page.evaluate("history.back()")
    expect(page.locator("#sheet")).to_be_hidden()
    page.evaluate("history.forward()")
    expect_k(13)
    # Playwright does not notice when Firefox brings a page back from its cache.
    if not FIREFOX:
        page.goto("about:blank")
        page.go_back()
        expect_k(13)
    close(page)
    expect(page.locator("#sheet")).to_be_hidden()


def test_undo_takes_back_a_selection_before_a_turn(show, proofs):
    page = show(proofs)
    open_tile(page, 25)
    click(page, 1, 24)
    turn = history(page)
    rules = sum_removal(25)
    click(page, min(rules.moves[rules.legal(referee.left_now(page, rules))[0]][0]))
    expect(page.locator("#board [aria-pressed=true]")).to_have_count(1)
    page.click("#undo")
    expect(page.locator("#board [aria-pressed=true]")).to_have_count(0)
    assert history(page) == turn and len(turn) == 2
    page.click("#undo")
    assert history(page) == []
    click(page, 2, 23)
    assert_replies_are_the_proofs(page, proofs / "A361457/k025.gcert")


def test_illegal_moves_are_explained_as_in_the_terminal(show, proofs):
    page = show(proofs)
    open_tile(page, 18)
    for turns in [[(16, 15)], [(1, 2, 3)], [(4, 7)], [(1, 17), (17,)]]:
        page.click("#restart")
        for numbers in turns:
            click(page, *numbers)
        typed = "".join(" ".join(map(str, numbers)) + "\n" for numbers in turns)
        said = run(proofs, "gamecert", "play", "A361457/k018.gcert", input=typed).stdout
        expect(page.locator("#status")).to_contain_text(re.search(r"Illegal: [^.]*", said)[0])
    close(page)

    open_other(page, "Cram")
    page.click("#restart")
    free = sorted(referee.left_now(page, referee.cram(3, 4)))
    click(page, free[0], free[-1])
    expect(page.locator("#status")).to_contain_text("Illegal: the rules have no such move")


def test_a_board_is_played_by_its_labels_through_its_sections(show, tmp_path):
    (tmp_path / "boards").mkdir()
    file = tmp_path / "boards/halves.gcert"
    file.write_bytes((REPOSITORY / "tests/board-vectors/valid/parts-example.gcert").read_bytes())
    page = show(file.parent)
    open_other(page, "A board of 2 moves, from 3: the second player wins")
    expect(page.locator("#board button")).to_have_text(["'take'", "'halve'"])
    page.locator("#board button").last.click()
    expect(page.locator("#position")).to_have_text("Position: 1 + 1")
    page.click("#undo")
    expect(page.locator("#position")).to_have_text("Position: 3")
    referee.play_by_names(page, file)
    page.select_option("#claims", index=0)
    expect(page.locator("#sheet-title")).to_contain_text("from 1: the first player wins")
    expect(page.locator("#status")).to_have_text(f"The certificate opens with 'take'. {WON}")
