"""Term n is the answers about a game that n seeds. Every constructor meets every question."""

from collections import namedtuple
from random import Random

import gamecert as g

FIRST = 0
Named = namedtuple("Named", "number is_odd")
SPELLINGS = [
    lambda v: v,
    lambda v: v - 3,
    lambda v: f"v{v}",
    lambda v: f'é"\\\t\n\x7f\U0001d11e{v}',
    lambda v: "long" * 70 + str(v),
    lambda v: (v, None, (), (v > 3, 255 + v, -(2**31) + 2 - v, 65533 + v)),
    lambda v: frozenset({v * 7, str(v), (v, frozenset()), frozenset({"a", "b", 5, 10})}),
    lambda v: (2**127 - 4 + v) * (-1) ** v,
    lambda v: 3**200 + v,
    lambda v: Named(v, v % 2 == 1),
]


def some(random, among, most):
    among = list(among)
    return random.sample(among, random.randint(0, min(most, len(among))))


def digraph(random, has_cycles=False, has_sums=False):
    spell = random.choice(SPELLINGS)
    size = random.randint(1, 6 if has_sums else 12)
    arcs = {}
    for v in range(size):
        ends = [spell(u) for u in range(size if has_cycles else v)]
        arcs[spell(v)] = set(some(random, ends, 3))
        if has_sums and random.random() < 0.5:
            arcs[spell(v)].add(g.Sum(*some(random, ends * 2, 2)))

    def moves(p):
        assert not isinstance(p, tuple) or len(p) != 2 or p.is_odd == (p.number % 2 == 1)
        return arcs[p]

    return g.position(moves, spell(size - 1))


def removal(random):
    items = [random.choice(SPELLINGS)(v) for v in range(random.randint(1, 7))]
    moves = [[random.choice(items), *some(random, items, 2)] for _ in range(random.randint(0, 8))]
    return g.removal(g.Move(m, some(random, items, 2)) if len(m) == 1 else m for m in moves)


def graph(random):
    vertices = list(map(random.choice(SPELLINGS), range(random.randint(1, 8))))
    edges = [random.choices(vertices, k=2) for _ in range(random.randint(0, 10))]
    return g.node_kayles(edges, some(random, vertices, 8))


def heaps(random):
    return random.choice([random.randint(0, 11), g.Sum(*some(random, range(6), 3))])


def subtraction(random):
    return g.subtraction(some(random, [1, 1, 2, 3, 4, 6, 9, 2**40], 4), heaps(random))


def octal(random):
    digits = "".join(random.choices("01234567", k=random.randint(1, 3)))
    return g.octal(random.choice(["0.", ".", "4."]) + digits, heaps(random))


def impartial(game):
    values = sorted(g.grundy(option) for option in g.options(game))
    answers = [g.wins(game), g.wins(game, misere=True), g.grundy(game)]
    return [*answers, "PND".index(g.outcome(game)), *values]


def scoring(random, game):
    words = {}
    pending = [game]
    while pending:
        one = pending.pop()
        if one.at not in words:
            words[one.at] = len(g.options(one))
            pending += g.options(one)
    salt = random.randrange(1000)

    def word(p):
        size = len(p) if isinstance(p, frozenset) else p if isinstance(p, int) else 0
        return Random(salt + 31 * words[p] + size).randint(-9, 9)

    def maximises(p):
        return word(p) % 2 == 0

    return [g.score(game, maximises, word) + 9, g.can_force(game, maximises, lambda p: word(p) > 0)]


def term(n):
    random = Random(n)
    answers = [
        lambda: impartial(removal(random)),
        lambda: impartial(graph(random)),
        lambda: impartial(subtraction(random)),
        lambda: impartial(octal(random)),
        lambda: impartial(digraph(random)),
        lambda: impartial(digraph(random, has_sums=True)),
        lambda: ["PND".index(g.outcome(digraph(random, has_cycles=True)))],
        lambda: scoring(random, digraph(random)),
        lambda: scoring(random, random.choice([removal, graph])(random)),
    ][n % 9]()
    return int("1" + "".join(f"{answer:02d}" for answer in answers))
