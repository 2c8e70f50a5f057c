"""The games' rules, written apart from the checker's, and whole games that they referee."""

import itertools
import json
import random
from dataclasses import dataclass

from harness import WON, history, run, wait_for_reply
from playwright.sync_api import expect


@dataclass
class Rules:
    items: set
    # By name, what a move needs and what it removes.
    moves: dict

    def legal(self, left):
        return [name for name, (needs, _) in self.moves.items() if needs <= left]


def taking(items, sets):
    return Rules(set(items), {"+".join(map(str, it)): (set(it), set(it)) for it in sets})


def picking(items, takes):
    moves = {str(a): ({a}, {b for b in items if a == b or takes(a, b)}) for a in items}
    return Rules(set(items), moves)


def sum_removal(k):
    sets = (it for size in (2, 3) for it in itertools.combinations(range(1, k), size))
    return taking(range(1, k), [it for it in sets if sum(it) == k])


def offsets(columns, a, b):
    return sorted([abs(a // columns - b // columns), abs(a % columns - b % columns)])


def cram(rows, columns):
    pairs = itertools.combinations(range(rows * columns), 2)
    return taking(range(rows * columns), [it for it in pairs if offsets(columns, *it) == [0, 1]])


def grid(rows, columns):
    return picking(range(rows * columns), lambda a, b: offsets(columns, a, b) == [0, 1])


def queens(n):
    return picking(range(n * n), lambda a, b: offsets(n, a, b)[0] in (0, offsets(n, a, b)[1]))


def graph(edges):
    return picking(set().union(*edges), lambda a, b: (a, b) in edges or (b, a) in edges)


def petersen(n):
    around = [[(i, (i + 1) % n), (i, n + i), (n + i, n + (i + 2) % n)] for i in range(n)]
    return graph(sum(around, []))


def left_now(page, rules):
    """Replays the moves so far, each of which must be legal."""
    left = set(rules.items)
    for _, name in history(page):
        assert name in rules.legal(left), history(page)
        left -= rules.moves[name][1]
    return left


def play_out(page, rules, press):
    """Plays seeded moves, by `press(page, number)`, until the certificate has won."""
    chooser = random.Random(len(rules.items))
    while legal := rules.legal(left_now(page, rules)):
        name = chooser.choice(legal)
        needs = sorted(rules.moves[name][0])
        for number in chooser.sample(needs, len(needs)):
            press(page, number)
        wait_for_reply(page)
        assert history(page)[-2] == ("you", name), history(page)
        free = page.locator("#board [aria-disabled=false]").all_text_contents()
        assert set(map(int, free)) == left_now(page, rules)
    assert history(page)[-1][0] == "certificate"
    expect(page.locator("#status")).to_contain_text(WON)


def assert_replies_are_the_proofs(page, file):
    line = ",".join(name for who, name in history(page) if who == "you")
    explained = run(file.parent, "gamecert", "explain", file, "--json", "--line", line, check=True)
    strategy = json.loads(explained.stdout)["strategy"]
    own = [strategy["opening"], *(turn["reply"] for turn in strategy["line"])]
    assert [name for who, name in history(page) if who == "certificate"] == list(filter(None, own))


def play_by_names(page, file, *options):
    """Plays seeded moves to the end. Each turn must be the one that `gamecert explain` shows."""
    chooser = random.Random(1)
    line = []
    while True:
        wait_for_reply(page)
        arguments = ["explain", file, "--json", "--line", ";".join(line), *options]
        strategy = json.loads(run(file.parent, "gamecert", *arguments, check=True).stdout)[
            "strategy"
        ]
        own = [strategy["opening"], *(turn["reply"] for turn in strategy["line"])]
        assert [it for who, it in history(page) if who == "certificate"] == list(filter(None, own))
        names = [turn["opponent"] for turn in strategy["replies"]]
        assert page.locator("#board button").all_text_contents() == names
        if not names:
            assert line, "the visitor never had a move"
            return line
        place = chooser.randrange(len(names))
        line.append(names[place])
        page.locator("#board button").nth(place).click()
