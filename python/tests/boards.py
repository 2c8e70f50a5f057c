"""Seeded boards, with true and forged proofs, and rules files that do or do not play them."""

import forger
from forger import checker, collection, setup

QUESTIONS = {
    "grundy": "grundy(GAME)",
    "wins": "wins(GAME, misere=True)",
    "score": "score(GAME, lambda p: p[1] == 1, lambda p: p[0] + p[1] - SHIFT)",
    "can_force": "can_force(GAME, lambda p: p[1] == 1, lambda p: p[0] + p[1] > SHIFT)",
}


def game_of(board):
    return checker.GameOfParts(board.read, board.options, list)


def random_steps(random, count):
    """Lines whose last step has a value from 0 to 2, if all are defined and in range."""
    operands = ["p0", "p1", "p0", "p1", "-3", "1", "2", "5"]
    lines = []
    for i in range(count):
        word = random.choice(list(checker.STEPS))
        chosen = random.choices(operands, k=checker.STEPS[word][0])
        if word in ("div", "mod", "shl", "shr", "get") and random.random() < 0.97:
            chosen[1] = random.choice(["1", "2", "p1" if word in ("shl", "shr", "get") else "-3"])
        if random.random() < 0.01:
            chosen[0] = str(random.choice([2**63 - 1, -(2**63)]))
        lines.append(" ".join([word, *(["0", chosen[1]] if word == "get" else chosen)]))
        operands += [f"t{i}"] * 3
    return [*lines, f"mod t{count - 1} 3"]


def random_board(random, may_split):
    """The first field is a heap that each move lowers, and the second is 0, 1 or 2."""
    lines = ["fields 2", 'shape ["int","int"]', "table 4 -7 1"]
    for move in range(random.randint(1, 3)):
        lines.append(f"move {move}")
        for _ in range(random.randint(0, 2)):
            count = random.randint(1, 4)
            lines += random_steps(random, count)
            lines += random.choice([[], [f"if t{count}"], [f"unless t{count}"]])
            take = random.randint(1, 2)
            lines += [f"lt p0 {take}", f"unless t{count + 1}", f"sub p0 {take}"]
            part = f" t{count + 2} t{count}"
            lines.append("give" + random.choice([part] * 4 + [part + " 0 1", ""] * may_split))
    lines += ["maximises", "give p1", "result", *random_steps(random, 2), "give t2"]
    return "\n".join(lines) + "\n"


def section(random, text, tag, goal, starts, inherited, lie=0):
    """Values are true but for `lie`, and strategies are random. `inherited` is kept up to date."""
    board = checker.Board(text)
    game = game_of(board)
    positions = [tuple(sorted(map(board.read, start))) for start in starts]
    if tag == checker.VALUES:
        body = forger.Values(game, random)
        body.memory.update(inherited)
        claimed = [body.value(p) ^ lie for p in positions]
        for p, value in zip(positions, claimed):
            body.claim(p, value)
        inherited.update((p, value) for p, value in zip(positions, claimed) if len(p) == 1)
        return setup("board", text), forger.value_claims(list(zip(starts, claimed))), body
    claims = [(start, tag == checker.WINS and random.random() < 0.5) for start in starts]
    scoring = (lambda p: board.score(0, p)), (lambda p: board.score(1, p))
    body = forger.Strategy(game, random, tag, goal, claims, *scoring, marks=inherited)
    inherited.update(((p, flag), True) for p, (_, flag) in zip(positions, claims))
    if tag == checker.WINS:
        return setup("board", text), forger.wins_claims(*goal, claims), body
    return setup("board", text), forger.bound_claims(*goal, starts), body


def file(random, tag):
    """Up to three sections. A later one may lean on an earlier one that it does not follow."""

    def new_goal():
        second = random.random() < 0.3 if tag == checker.WINS else random.randrange(3)
        return random.random() < 0.5, second

    def start(heap):
        parts = 1 if tag == checker.BOUND else random.choice([1, 1, 1, 2])
        return [f"{heap // parts},{random.randrange(3)}" for _ in range(parts)]

    text = random_board(random, may_split=tag != checker.BOUND)
    goal = new_goal()
    inherited = {}
    sections = []
    for heap in sorted(random.sample(range(1, 7), random.randint(1, 3))):
        starts = [start(heap) for _ in range(random.randint(1, 2))]
        lie = random.random() < 0.15
        try:
            sections.append(section(random, text, tag, goal, starts, inherited, lie))
        except (checker.Rejected, checker.NotJudged):  # A step is undefined, or out of range.
            body = forger.Body()
            body.positions = body.replies = 99
            return collection((setup("board", text), forger.value_claims([(starts[0], 0)]), body))
        if random.random() < 0.1:
            goal = new_goal()
        elif random.random() < 0.1:
            text = text.replace("move 0", "move first")
    return collection(*sections)


def rules_case(random, question):
    """A rules file with one term, a value for it, and proofs about a board that may be another."""
    takes = random.sample(range(1, 4), 2)
    shift = random.randrange(2)
    heap = random.randrange(3, 7)
    splits = question in ("grundy", "wins")
    text = 'fields 2\nshape ["int","int"]\n'
    for take in takes:
        text += f"move {take}\nlt p0 {take}\nunless t0\nsub p0 {take}\nsub 1 p1\ngive t1 t2"
        text += " 1 0\n" if splits and take == 3 else "\n"
    text += f"maximises\ngive p1\nresult\nadd p0 p1\nsub t0 {shift}\n"
    text += "lt 0 t1\ngive t2\n" if question == "can_force" else "give t1\n"

    def proof(tag, goal):
        return section(random, text, tag, goal, [[f"{heap},1"]], {})

    term = random.randrange(2)
    if question == "grundy":
        term = forger.Values(game_of(checker.Board(text)), random).value(((heap, 1),))
        sections = [proof(checker.VALUES, ())]
    elif question == "wins":
        sections = [proof(checker.WINS, (True, False))]
        term = sections[0][1][-1]  # The claim's flag `first`.
    else:
        sides = (True, False) if question == "score" else (bool(term),)
        sections = [proof(checker.BOUND, (at_least, term)) for at_least in sides]

    # Now and then the file has another constant than the board.
    takes[0] += random.random() < 0.25
    shift += random.random() < 0.25
    rules = f"from gamecert import *\nFIRST = 0\nSHIFT = {shift}\n"
    rules += "def play(p, take):\n    if p[0] >= take:\n        rest = p[0] - take, 1 - p[1]\n"
    rules += f"        return Sum(rest, (1, 0)) if {splits} and take == 3 else rest\n"
    rules += f"GAME = board(play, {takes}, ({heap}, 1))\n"
    rules += f"def term(n):\n    return {QUESTIONS[question]}\n"
    return rules, term, collection(*sections)
