"""How boards are drawn, which both pages do alike."""

import pytest
from harness import PHONE, SHIPPED, VERIFIER, click, close, give, open_other, open_tile
from playwright.sync_api import expect

# The least distance from an edge to the centre of a vertex that it does not join, in radii.
CLEARANCE = """() => {
    const vertices = [...document.querySelectorAll("#board > button")].map(({ style }) => {
        const radius = parseFloat(style.width) / 2;
        return { x: parseFloat(style.left) + radius, y: parseFloat(style.top) + radius, radius };
    });
    let least = Infinity;
    for (const edge of document.querySelectorAll("#board path")) {
        const length = edge.getTotalLength();
        const point = (_, at) => edge.getPointAtLength(length * at / 40);
        const points = Array.from({ length: 41 }, point);
        for (const { x, y, radius } of vertices) {
            const gaps = points.map((point) => Math.hypot(point.x - x, point.y - y) / radius);
            if (Math.min(gaps[0], gaps[40]) > 0.1) least = Math.min(least, ...gaps);
        }
    }
    return least;
}"""


@pytest.mark.parametrize("device", [{}, PHONE], ids=["desktop", "phone"])
def test_boards_fit_the_screen_and_no_edge_runs_under_a_vertex(visit, device):
    page = visit(VERIFIER.as_uri(), **device)
    tiles = [("A316533", k) for k in (5, 8, 9, 16, 17, 25, 30)] + [("A316632", 18), ("A344227", 10)]
    files = [SHIPPED / f"{sequence}/k{k:03}.gcert" for sequence, k in tiles]
    give(page, *files, SHIPPED / "cram/rows4-cols10.gcert")
    for sequence, k in [*tiles, (None, "Cram")]:
        open_tile(page, k, sequence) if sequence else open_other(page, k)
        board = page.locator("#board").bounding_box()
        assert 0 <= board["x"] <= board["x"] + board["width"] <= page.viewport_size["width"], k
        assert page.evaluate(
            "sheet => sheet.scrollWidth <= sheet.clientWidth", page.query_selector("#sheet")
        )
        assert page.locator("#board > button").first.bounding_box()["width"] >= 20, k
        assert page.evaluate(CLEARANCE) > 1.1, k
        close(page)


def test_queens_have_their_rule_and_differ_from_the_cells_that_they_attack(show, proofs):
    page = show(proofs)
    open_tile(page, 6, "A344227")
    expect(page.locator("#rules")).to_contain_text("no queen attacks")
    click(page, page.locator("#board [aria-disabled=false]").first.text_content())
    read = "cells => cells.map(cell => getComputedStyle(cell, '::after').content.includes('♛'))"
    has_queen = page.locator("#board > button").evaluate_all(read)
    played = [int(move.split()[1]) for move in page.locator("#history li").all_text_contents()]
    assert [cell for cell in range(36) if has_queen[cell]] == sorted(played)
    assert page.locator("#board [aria-disabled=true]").count() > len(played) >= 2
