"""Seeded random `play` functions, on positions (a, b, c, flag, left)."""

from random import Random

HEAD = """
from gamecert import Sum
ROW = (3, -1, 4, 1, 5)
GRID = [[1, 2, 3], [4, 5, 6], [7, 8, 0]]
RAGGED = ((), (2,), (1, 7))
SPARSE = {-2: 7, 0: 1, 3: 0, 10**9: 2}
PAIRS = {(0, 1): 2, (1, 1): -3, (2, 0): 4, "other": 0}
NEAR = [frozenset({0, 1}), frozenset({1, 2, 5}), frozenset()]
"""
INTEGERS = [
    *(f"(I {op} I)" for op in ("+", "-", "*", "//", "%", "&", "|", "^", "+", "-")),
    *("(I >> I)", "(I << I % 5)", "(I >> 2 & 1)", "(-I)", "(~I)", "abs(I)", "(I ** 2)", "int(B)"),
    *("min(I, I)", "max(I, I, I)", "sum([I, I])", "(I if B else I)", "(I and I)", "(I or I)"),
    *("ROW[I]", "ROW[I % 5]", "GRID[I % 3][I]", "sum(RAGGED[I])", "SPARSE[I]", "SPARSE.get(I, I)"),
    *("PAIRS.get((I, I), 9)", "[I, I, I][I % 3]", "(4, 2)[a]", "p[:3][b]", "divmod(I, 3)[1]"),
    *("len(S)", "sum(S)", "min(S)", "max(S, default=-1)", "B", "bin(I).count('1')"),
    *("sorted([I, I, I])[1]", "sorted([(I, I), (I, I)], reverse=True)[0][1]", "(I).bit_length()"),
    *("min((I, I), (I, I))[1]", "max(I, I, key=abs)", "sorted([I, I, I], key=lambda x: x % 2)[1]"),
    *("sum(range(I % 4))", "2 ** (I % 4)", "len({I % 3, 1})", "int(I % 5 / 2)", "HELP(I, I, S)"),
    "HELP(I, I, S)",
]
BOOLS = [
    *(f"(I {op} I)" for op in ("<", "<=", "==", "!=", ">", ">=")),
    *(f"(S {op} S)" for op in ("<", "<=", "==", "!=", ">", ">=")),
    *("(not B)", "(B and B)", "(B or B)", "(0 <= I < 3)", "(I in S)", "(I in {1, 3})", "bool(S)"),
    *("(I in ROW)", "(I not in SPARSE)", "any([B, B])", "all(x > I for x in (1, 2))", "any(S)"),
    *("((I, I) < (I, I))", "S.isdisjoint([I, 2])", "bool(I)", "(B ^ B)", "(I % 4 < 1.5)"),
]
SETS = [
    *(f"(left {op} S)" for op in "|&-^"),
    *(f"(S {op} left)" for op in "|&-^"),
    *("(left - {I % 4})", "(left | {I % 3 + 6})", "(S if B else S)", "(left & NEAR[I])"),
    "left.difference([I])",
]
LEAVES = {
    "I": ["a", "b", "c", "a", "b", "move", "0", "1", "2", "-3", "7"],
    "B": ["flag", "(a < b)", "(move in left)", "(c == 1)"],
    "S": ["left", "left", "NEAR[move]", "frozenset({2, 3, 9})"],
}
FORMS = {"I": INTEGERS, "B": BOOLS, "S": SETS}


def source(seed):
    random = Random(seed)

    def filled(form, depth, helps=True):
        pieces = []
        for before, letter, after in zip(" " + form, form, form[1:] + " "):
            if letter not in FORMS or before.isalpha() or after.isalpha():
                pieces.append(letter)
            elif depth and random.random() < 0.6:
                forms = [form for form in FORMS[letter] if helps or "HELP" not in form]
                pieces.append(filled(random.choice(forms), depth - 1, helps))
            else:
                pieces.append(random.choice(LEAVES[letter]))
        return "".join(pieces)

    statements = [
        *("a = I", "b = I", "left = S", "if B: return None", "if B: c = I", "unused = I"),
        *("assert B or B", "if B and B: return Sum(p, (I, 0, c, B, S))", "if B: return Sum()"),
    ]
    lines = [
        "def HELP(a, b, left, c=2, move=1, flag=False, p=(1, 2, 3)):",
        filled("    if B: return I", 2, helps=False),
        filled("    return I", 1, helps=False),
        "def play(p, move):",
        "    a, b, c, flag, left = p",
        *(filled("    " + random.choice(statements), 2) for _ in range(3)),
        filled("    return I, b, c, B, S", 2),
    ]
    return HEAD + "\n".join(lines)


def positions(seed):
    random = Random(seed)
    for _ in range(40):
        numbers = (random.randint(-2, 3) for _ in range(3))
        left = frozenset(item for item in range(6) if random.random() < 0.5)
        yield (*numbers, random.random() < 0.5, left)
