"""A rules file: term n puts one of the questions to a seeded random board."""

from random import Random

from gamecert import Each, Sum, board, can_force, grundy, outcome, score, wins

FIRST = 0
QUESTIONS = ["grundy", "wins", "misere", "outcome", "score", "can_force"]


def term(n):
    random, question = Random(n), QUESTIONS[n % len(QUESTIONS)]
    items = range(random.choice([3, 5, 70]))
    used = random.sample(items, min(len(items), 5))
    table = [random.randint(-3, 3) for _ in range(5)]
    may_split = question in ("grundy", "wins", "misere") and random.random() < 0.5
    may_loop = question == "outcome"

    def play(p, move):
        left, fuel, tally = p
        item, flipped, cost, barred, splits = move
        if item not in left or fuel < cost or tally % 4 == barred:
            return None
        tally = max(-6, min(6, table[(tally + cost) % 5] - tally // 2 + len(left & flipped)))
        fuel -= cost
        if splits and fuel > 1:
            return Sum((left - {item}, fuel // 2, tally), (left, (fuel - 1) // 2, 0))
        return left ^ flipped, fuel, tally

    moves = [
        (
            random.choice(used),
            set(random.sample(used, random.randint(0, 2))),
            random.randint(0 if may_loop else 1, 2),
            random.randrange(6),
            may_split and random.random() < 0.3,
        )
        for _ in range(random.randint(3, 9))
    ]
    starts = [(frozenset(items), random.randint(3, 7), random.randint(-4, 4)) for _ in range(4)]

    def answer(start):
        game = board(play, moves, start)
        if question == "score":
            return score(game, lambda p: p[1] % 2, lambda p: table[p[1] % 5] * p[2])
        if question == "can_force":
            return can_force(game, lambda p: p[2] >= 0, lambda p: (p[1] + p[2]) % 3)
        if question == "outcome":
            return outcome(game)
        return grundy(game) if question == "grundy" else wins(game, misere=question == "misere")

    answers = answer(Each(starts)) if random.random() < 0.5 else map(answer, starts)
    digits = ("PND".index(one) if question == "outcome" else one + 50 for one in answers)
    return sum(digit * 100**i for i, digit in enumerate(digits))
