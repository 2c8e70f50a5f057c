"""What cannot be traced gets an error with its line, and never becomes another game."""

import sys
import unittest
from unittest import mock

from agreement import traced
from gamecert import Error

HEAD = """\
import enum, functools, json, operator, random, time
from collections import defaultdict, namedtuple
LOG, SEEN, MEMO, COUNTS, NUMBERS = [], set(), {}, defaultdict(int), iter(range(9))
Colour, Pair = enum.Enum("Colour", "RED"), namedtuple("Pair", "left n")
cached, lookup = functools.cache(lambda n: n), MEMO.get
def play(p, move):
    left, n = p
"""
# The statement that follows HEAD, and some words of the advice.
CASES = {
    "if n is move: return p": "write `==`",
    "if (n > 0) is True: return p": "write `==`",
    "if n is (move if move else None): return p": "write `==`",
    "if operator.is_(n, move): return p": "`operator.is_` cannot be used",
    "if isinstance(n, int): return p": "cannot ask for a type",
    "if type(n) == bool: return p": "cannot ask for a type",
    "if hasattr(n, 'real'): return p": "cannot ask for a type",
    "if n.__class__ == int: return p": "cannot use `.__class__`",
    "return left, len(str(n))": "no text",
    "return left, len(f'{n}')": "no text",
    "return left, len('%s' % n)": "no text",
    "return left, len('{}'.format(n))": "cannot use `.format`",
    "if bin(n) == '0b1': return p": "no text",
    "print(n)": "no text",
    "return left, hash(n)": "compare the values",
    "return left, id(n)": "compare the values",
    "return left | {n}, n": "assert 0 <= x < 10",
    "return left, len(range(n))": "assert 0 <= x < 10",
    "return left, {left: 1}[left]": "cannot be a key",
    "return left, next(iter(left))": "loop over the possible items",
    "return left, sum(2 * x for x in left)": "loop over the possible items",
    "while n > 0: n -= 1": "too many ways",
    "return play((left, n - 1), move)": "too many ways",
    "return left, sum(1 if n >> i & 1 else 0 for i in range(30))": "too many ways",
    "global SEEN; SEEN = n": "outside the function",
    "play.calls = n": "outside the function",
    "LOG.append(n)": "outside the function",
    "MEMO[move] = n": "outside the function",
    "SEEN.add(move)": "outside the function",
    "alias = SEEN; alias |= {1}": "outside the function",
    "mine = {1}; mine |= left": "changed in place",
    "mine = {1} | left; mine -= {1}": "changed in place",
    "return left, cached(n)": "has a cache",
    "return left, COUNTS[move]": "holds a defaultdict",
    "return left, next(NUMBERS)": "`NUMBERS`",
    "return left, lookup(n, 0)": "`lookup` cannot be used",
    "return left, random.randrange(3)": "`random.randrange` cannot be used",
    "return left, int(time.time())": "`time.time` cannot be used",
    "return left, len(json.dumps(n))": "",
    "if move == Colour.RED: return p": "`Colour` cannot be used",
    "import math": "move imports",
    "return left, missing": "`missing` is not defined",
    "return left, n & 2**63": "signed 64-bit",
    "return left, n + 'a'": "TypeError",
    "return left | set(range(300)), n": "at most 256",
    "return left | {0.5}, n": "cannot hold the float",
}
# These are found when the function has returned.
RESULTS = {
    "return left, n, n": "a tuple of 3 where the start has a tuple of 2",
    "return [left, n]": "a list where",
    "return n > 0 and p": "an integer where",
    "return {1} | left, n": "a set where the start has a frozenset",
    "return left, 0.5": "a float where",
}
START = (frozenset({1, 2}), 1)


def defined(body):
    space = {}
    exec(compile(f"{HEAD}    {body}\n", "my.py", "exec"), space)
    return space


class Refusals(unittest.TestCase):
    def refusal(self, play, start=START, judges=()):
        with self.assertRaises(Error) as caught:
            traced(play, [1], start, judges=judges)
        return str(caught.exception)

    def expect(self, body, line, words):
        with self.subTest(body):
            message = self.refusal(defined(body)["play"])
            self.assertIn(words, message)
            if not words.startswith("at most 256"):
                self.assertIn(f"cannot trace line {line} of my.py", message)

    @mock.patch("gamecert.tracing.paths.MOST_RUNS", 1000)
    def test_statements(self):
        for body, words in CASES.items():
            self.expect(body, 8, words)

    def test_results(self):
        for body, words in RESULTS.items():
            self.expect(body, 6, words)

    def test_a_caught_exception(self):
        message = self.refusal(
            defined("try: return left, 1 // n\n    except Exception: pass")["play"]
        )
        self.assertRegex(message, "line [89] of my.py: a board cannot catch")

    def test_inside_other_functions(self):
        self.expect("return same(n)\ndef same(n):\n    return n is n", 10, "write `==`")
        self.expect("return left, (lambda:\n n is move)()", 9, "write `==`")

    def test_a_variable_of_the_enclosing_function(self):
        calls = 0

        def play(p, _):
            nonlocal calls
            calls += 1

        self.assertIn("outside the function", self.refusal(play))

    @unittest.skipIf(sys.version_info < (3, 10), "needs match")
    def test_match_on_a_type_or_an_identity(self):
        self.expect("match n:\n     case int(): return p", 9, "cannot ask for a type")
        self.expect("match n:\n     case True: return p", 9, "write `==`")

    def test_a_named_tuple_that_becomes_plain(self):
        space = defined("return left, n")
        self.assertIn("has a Pair of 2", self.refusal(space["play"], space["Pair"](*START)))

    def test_starts(self):
        for start, words in [("ab", "the str"), ((), "1 to 256"), ((0, [1]), "the list")]:
            self.assertIn(words, self.refusal(lambda p, _: None, start))

    def test_a_result_that_is_no_integer(self):
        self.assertIn(
            "must be an integer", self.refusal(lambda p, _: None, 0, (bool, lambda p: 0.5))
        )

    def test_the_comparison_notices_what_the_order_of_a_set_decides(self):
        # The trace goes through strings in sorted order, and Python in that of their hashes.
        words = {f"w{i}": i for i in range(50)}
        names = frozenset(words)

        def play(p, _):
            return p + sum(i * words[name] for i, name in enumerate(names))

        self.assertIn("differs from the real function", self.refusal(play, 0))
