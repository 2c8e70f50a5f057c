"""Seeded files for each rule of proof. Each function makes one from a `random.Random`."""

from itertools import combinations, permutations, product

import boards
import forger
from forger import checker, collection, many, setup, single, u32

spelled = checker.spelled


def some(random, items, chance=0.6):
    return [item for item in items if random.random() < chance]


def lists(rows):
    return spelled(map(spelled, rows), "/")


def item_rules(random):
    n = random.randint(2, 9)
    items = sorted(random.sample(range(40), n))

    def few():
        return spelled(sorted(random.sample(items, random.randint(1, 2))))

    moves = [few() + random.choice(["", "+" + few()]) for _ in range(n)]
    arcs = random.choices([*combinations(range(min(n, 6), -1, -1), 2)], k=n)
    sides = f"rows={random.randint(1, 4)};cols={random.randint(1, 4)}"
    edges = lists(some(random, combinations(items, 2), 0.3))
    return random.choice(
        [
            ("sum-removal", f"k={n + random.randrange(9)}"),
            ("divisor-removal", f"k={n + random.randrange(9)}"),
            ("node-kayles", f"graph=path;n={2 * n}"),
            ("node-kayles", f"graph=grid;{sides}"),
            ("node-kayles", f"graph=queens;n={n // 2 + 1}"),
            ("node-kayles", f"graph=petersen;n={max(n, 5)}"),
            ("cram", sides),
            ("own-graph", f"vertices={spelled(items)};edges={edges}"),
            ("own-removal", f"items={spelled(items)};moves={spelled(moves + moves[:1], '/')}"),
            ("annihilation", f"n=7;arcs={lists(arcs)}"),
        ]
    )


def value_file(random, rules, game, lie=0):
    """Also returns the position and the value that is claimed, or None for a win."""
    given = random.choice([None, some(random, game.items, 0.8)])
    p = game.start(given)
    line = []
    while game.moves(p) and random.random() < 0.2:
        line.append(random.randrange(len(game.moves(p))))
        p = game.after(p, game.moves(p)[line[-1]])
    body = forger.Values(game, random)
    value = body.value(p) ^ lie
    claimed = None if value and random.random() < 0.3 else value
    body.claim(p, claimed)
    claim = u32(1) + many(line) if claimed is None else u32(0) + many(line) + u32(value)
    return single(setup(*rules, given), claim, body), p, claimed


def values(random):
    rules = item_rules(random)
    return value_file(random, rules, checker.item_game(*rules), random.choice([0, 0, 1, 2]))[0]


def pair_rule(random):
    """The pair rule without its condition."""
    while (rules := item_rules(random))[0] not in (
        "divisor-removal",
        "own-removal",
        "annihilation",
    ):
        pass
    game = checker.item_game(*rules)
    game.paired = lambda p, a, b: b
    return value_file(random, rules, game)[0]


def wrong_symmetry(random):
    """A false claim, with a proof that is right if a component may be renumbered from 0."""
    while True:
        rules = item_rules(random)
        game = checker.item_game(*rules)
        if hasattr(game, "normal_form"):
            game.normal_form = random.choice(
                [lambda part: part // (part & -part), lambda part: 2 ** bin(part).count("1") - 1]
            )
            data, p, claimed = value_file(random, rules, game)
            truth = forger.Values(checker.item_game(*rules), random).value(p)
            if truth == 0 if claimed is None else truth != claimed:
                return data


def octal_rules(random):
    code = "".join(random.choices("01234567", k=random.randrange(3))) + random.choice("1234567")
    amounts = spelled(some(random, range(1, 6), 0.4))
    code = random.choice([f"0.{code}", f"0.{code}", f"4.{code}", "4."])
    rules = random.choice([("octal", f"code={code}"), ("subtraction", f"amounts={amounts}")])
    return rules, checker.digits_of(checker.Setup(rules[0], 1, rules[1], None))


def tables(random):
    name = random.choice([name for name in checker.HEAP_GAMES if name != "invariant-star"])
    if name in ("octal", "subtraction"):
        rules, digits = octal_rules(random)
        corner = [random.randrange(40)]
        value_of = checker.one_heap(digits)
    else:
        heaps = random.randint(1, 3)
        steps = [*product(range(3), repeat=heaps)][1:]
        alpha = random.choice(["phi", "sqrt2", "sqrt3"])
        special = {
            "heaps": heaps,
            "vectors": lists(random.sample(steps, 2)),
            "take": lists(some(random, steps, 0.2)),
            "multiples": lists(some(random, steps, 0.2)),
            "a": spelled(some(random, range(1, heaps + 1))),
            "n": heaps,
            "d": random.randint(2, 3),
            "alpha": alpha,
            "red": random.choice([f"beatty-{alpha}", f"multiples-{heaps + 1}", "evil"]),
        }
        least = {"wythoff-heaps": 3, "wythoff-w": 0, "wythoff-t": 0}.get(name, 1)
        keys = checker.HEAP_GAMES[name].split()
        given = [str(special.get(key, least + random.randrange(3))) for key in keys]
        rules = name, ";".join(map("=".join, zip(keys, given)))
        is_nim = name == "nim"
        game = checker.Heaps(heaps, checker.nim) if is_nim else checker.heap_game(name, given, [])
        most = {1: 40, 2: 13, 3: 9}.get(game.heaps, 2)
        corner = sorted(random.randint(most // 3, most) for _ in range(game.heaps))
        value_of = game.values()
    wrong_cell = random.choice([None, None, random.randrange(corner[-1] + 1)])
    body = forger.table(corner, value_of, name in ("octal", "subtraction"), wrong_cell)
    form = random.randrange(4)
    if form == 0:
        return collection((setup(*rules), u32(1) + many(corner), body))
    if form == 1:
        return single(setup(*rules, corner), u32(0) + many([]) + u32(random.randrange(3)), body)
    return single(setup(*rules), u32(2) + many(corner), body)


def period_section(random):
    """The table is always true, so the period alone decides."""
    rules, digits = octal_rules(random)
    since = random.randrange(5)
    period = random.choice([0, 1, 2, 3, 4, 6, 8, 12])
    end = 2 * max(since, 1) + period + max(digits, default=0)
    body = forger.table([end + period - 1], checker.one_heap(digits), xors=True)
    return setup(*rules), u32(2, since, period), body


def game_and_starts(random, may_cycle):
    kind = random.randrange(3)
    if kind == 0:
        rules = item_rules(random)
        game = checker.item_game(*rules)
        return rules, game, lambda: [spelled(some(random, game.items, 6 / max(len(game.items), 8)))]
    if kind == 1:
        rules, digits = octal_rules(random)
        game = checker.GameOfParts(int, lambda heap: checker.leavings(digits, heap))
        return rules, game, lambda: [str(random.randrange(7)) for _ in range(random.randrange(3))]
    arcs = some(
        random, product(range(4), repeat=2) if may_cycle else combinations(range(4), 2), 0.3
    )
    rules = "digraph", f"n=4;arcs={lists(arcs)}"

    def start():
        return some(random, ["*1", "*2"], 0.3) + [spelled(some(random, range(4), 0.4))]

    return rules, checker.digraph(rules[1]), start


def values_section(random):
    rules, game, new_start = game_and_starts(random, may_cycle=False)
    body = forger.Values(game, random)
    claims = []
    for start in [new_start() for _ in range(random.randint(1, 4))]:
        if game.has_parts:
            p = tuple(sorted(map(game.read, start)))
        else:
            p = game.start(checker.numbers(*start))
        value = body.value(p) ^ (random.random() < 0.15)
        claims.append((start, None if value and random.random() < 0.3 else value))
        body.claim(p, claims[-1][1])
    return setup(*rules), forger.value_claims(claims), body


def wins_section(random, endless):
    rules, game, new_start = game_and_starts(random, may_cycle=True)
    claims = [(new_start(), random.random() < 0.5) for _ in range(random.randint(1, 2))]
    misere = random.random() < 0.5
    body = forger.Strategy(game, random, checker.WINS, (misere, endless), claims)
    return setup(*rules), forger.wins_claims(misere, endless, claims), body


def layout(random):
    return collection(*(values_section(random) for _ in range(random.randrange(4))))


KINDS = {
    "values": values,
    "pair rule": pair_rule,
    "wrong symmetry": wrong_symmetry,
    "tables": tables,
    "periods": lambda random: collection(period_section(random)),
    "values sections": lambda random: collection(values_section(random)),
    "reaching": lambda random: collection(wins_section(random, endless=False)),
    "avoiding": lambda random: collection(wins_section(random, endless=True)),
    "several sections": layout,
    "board values": lambda random: boards.file(random, checker.VALUES),
    "board wins": lambda random: boards.file(random, checker.WINS),
    "board bounds": lambda random: boards.file(random, checker.BOUND),
}

QUESTIONS = {
    "grundy": "grundy(GAME)",
    "wins": "wins(GAME, misere=True)",
    "outcome": "'PND'.index(outcome(GAME))",
    "score": "score(GAME, lambda p: p % 2 == 0, lambda p: p % 3)",
    "can_force": "can_force(GAME, lambda p: p % 2 == 0, lambda p: p % 3)",
}


def rules_case(random, question):
    """A rules file with one term, a value for it, and a collection that claims to prove that."""
    may_cycle = question == "outcome" or (question != "grundy" and random.random() < 0.3)
    arcs = some(random, permutations(range(5), 2) if may_cycle else combinations(range(5), 2), 0.4)
    graph = {u: [v for w, v in arcs if w == u] for u in range(5)}
    text = "from gamecert import *\nFIRST = 0\n"
    text += f"def moves(p):\n    return {graph}[p]\n"
    text += f"GAME = position(moves, 0)\ndef term(n):\n    return {QUESTIONS[question]}\n"
    game = checker.GameOfParts(str, lambda p: [(str(q),) for q in graph[int(p)]])
    subject = setup("rules-file", "term=0;question=0")

    def wins(misere, endless, first):
        body = forger.Strategy(game, random, checker.WINS, (misere, endless), [(["0"], first)])
        return subject, forger.wins_claims(misere, endless, [(["0"], first)]), body

    def bound(at_least, score, most):
        scoring = (lambda p: int(p) % 2 == 0), (lambda p: min(int(p) % 3, most))
        goal = at_least, score
        body = forger.Strategy(game, random, checker.BOUND, goal, [(["0"], False)], *scoring)
        return subject, forger.bound_claims(*goal, [["0"]]), body

    term = random.randrange(2 if question in ("wins", "can_force") else 3)
    if question == "grundy":
        body = forger.Values(game, random)
        body.claim(("0",), term)
        sections = [(subject, forger.value_claims([(["0"], term)]), body)]
    elif question == "score":
        sections = [bound(True, term, 2), bound(False, term, 2)]
    elif question == "can_force":
        sections = [bound(bool(term), term, 1)]
    elif term == 2:
        sections = [wins(False, True, True), wins(False, True, False)]
    else:  # Avoiding a loss, now and then, is passed off as a win.
        sections = [wins(question == "wins", random.random() < 0.2, bool(term))]
    return text, term, collection(*sections)
