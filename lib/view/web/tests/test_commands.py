"""What the verifier leaves to a terminal, with the commands run as they are shown."""

import re

import pytest
from harness import copy_shipped, give, notice, run, run_as_typed, submit, wait_for_board, words
from playwright.sync_api import expect
from referee import play_by_names

POSITION_GAME = """\
'''<b>Grundy's game</b>'''
from gamecert import Sum, grundy, position
FIRST = 1
def moves(heap):
    return [Sum(left, heap - left) for left in range(1, (heap + 1) // 2)]
def term(n):
    return grundy(position(moves, n))
"""


@pytest.fixture(scope="module")
def archive(tmp_path_factory):
    folder = tmp_path_factory.mktemp("it's a position game")
    (folder / "my.py").write_text(POSITION_GAME)
    run(folder, "gamecert", "prove", "--rules", "my.py", "1..8", check=True)
    return submit(folder / "out", "--rules", "my.py")


def test_a_position_game_gets_its_rules_and_the_archives_own_checker(verifier, archive):
    give(verifier, archive.parent)
    rules = notice(verifier, "rules.py in sent/")
    expect(rules.locator(".source")).to_have_text(POSITION_GAME)
    expect(rules).to_contain_text("Only running it can show that.")
    expect(verifier.locator("#results :is(.notice.good, .notice.bad)")).to_have_count(0)
    assert words(verifier)["axxxxxx/bxxxxxx.txt"] == "not audited"
    command = rules.locator(".command").text_content()
    assert "gamecert" not in command and "check_certificates.py" in command
    run_as_typed(archive.parent.parent, command)


def test_without_a_python_checker_the_command_is_gamecerts(verifier, archive):
    folder = archive.parent.parent
    give(verifier, folder / "out")
    give(verifier, folder / "my.py")
    expect(notice(verifier, "my.py defines")).to_contain_text("Add the b-file")
    (folder / "-terms.txt").write_bytes((archive.parent / "bxxxxxx.txt").read_bytes())
    give(verifier, folder / "-terms.txt")
    expect(notice(verifier, "my.py defines")).to_contain_text("cargo install")
    command = notice(verifier, "my.py defines").locator(".command").text_content()
    assert "confirmed: k=1..8" in run_as_typed(folder, command)


def test_a_pack_in_a_submission_gets_one_command(verifier, tmp_path):
    copy_shipped(tmp_path / "proofs", "A361457", range(1, 35))
    whole = submit(tmp_path / "proofs").stat().st_size
    archive = submit(tmp_path / "proofs", "--max-size", whole - 1000)
    give(verifier, archive)
    assert words(verifier)["a361457/b361457.txt"] == "not wholly confirmed"
    assert words(verifier)["a361457/certificates/b361457.txt"] == "confirmed"
    expect(verifier.locator(".tiles .packed").last).to_have_text("34")
    expect(notice(verifier, "is a pack")).to_contain_text("cargo install")
    command = notice(verifier, "is a pack").locator(".command").text_content()
    assert command.split(" && ")[1].startswith("python3 a361457/check_certificates.py")
    assert "confirmed: k=1..34" in run_as_typed(archive.parent, command)


BOARD = """\
from gamecert import board, score
FIRST = 1
def take(p, number):
    left, lead, mover = p
    if number in left:
        lead += mover * number
        return left - {number}, lead, -mover if mover * lead >= 0 else mover
def term(n):
    game = board(take, range(n, 0, -1), (frozenset(range(1, n + 1)), 0, 1))
    return score(game, lambda p: p[2] == 1, lambda p: p[1])
"""


def test_boards_are_verified_and_played_but_their_terms_are_left_to_the_rules(verifier, tmp_path):
    (tmp_path / "my.py").write_text(BOARD)
    run(tmp_path, "gamecert", "prove", "--rules", "my.py", "1..6", check=True)
    archive = submit(tmp_path / "out", "--rules", "my.py")
    give(verifier, archive)
    assert {word for path, word in words(verifier).items() if ".gcert" in path} == {"verified"}
    expect(verifier.locator("#results :is(.notice.good, .notice.bad)")).to_have_count(0)
    rules = notice(verifier, "defines the terms")
    expect(rules).to_contain_text("are true of the games that they carry")
    run_as_typed(archive.parent, rules.locator(".command").text_content())

    row = verifier.locator("#others li").filter(has_text="from ({1, 2, 3, 4, 5, 6}, 0, 1)")
    file = archive.parent / re.search(r"\S+\.gcert", row.locator("small").text_content())[0]
    row.locator("a").click()
    wait_for_board(verifier)
    assert set(play_by_names(verifier, file)) <= set("123456")
    expect(verifier.locator("#status")).to_contain_text("Play ends with the result")
