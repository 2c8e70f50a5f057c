"""check_certificates.py alone. three_checkers.py holds it against the other checkers."""

import csv
import hashlib
import io
import json
import os
import subprocess
import sys
import tempfile
import unittest
import warnings
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from random import Random
from unittest import mock

import boards
import forger
import forgeries
import plain_search
from forger import checker, many, setup, u32

ROOT = Path(__file__).parents[2]
SHIPPED = ROOT / "certificates"
SQUARES = """
from gamecert import grundy, subtraction
FIRST = 0
def term(n):
    return grundy(subtraction([i * i for i in range(1, n + 1) if i * i <= n], n))
"""


def check(*arguments):
    said = io.StringIO()
    argv = ["check_certificates.py", *map(str, arguments)]
    fresh = mock.patch.multiple(sys, argv=argv, path=list(sys.path))
    with fresh, mock.patch.dict(sys.modules), redirect_stdout(said), redirect_stderr(said):
        return checker.main(), said.getvalue()


def values(moves, *starts):
    """A collection that proves the values of these starts, for the options that `moves` gives."""

    def text(p):
        return json.dumps(p, separators=(",", ":"))

    game = checker.GameOfParts(str, lambda p: [(text(q),) for q in moves(json.loads(p))])
    body = forger.Values(game, Random(1))
    claims = [((text(start),), body.value((text(start),))) for start in starts]
    for claim in claims:
        body.claim(*claim)
    return forger.collection((setup("rules-file", ""), forger.value_claims(claims), body))


def plain_term(text):
    names = {}
    with mock.patch.dict(sys.modules, gamecert=plain_search):
        exec(text, names)
    return names["term"](0)


class Case(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)

    def write(self, name, text):
        (self.folder / name).write_text(text, "utf-8")
        return self.folder / name

    def certificate(self, data):
        (self.folder / "a.gcert").write_bytes(data + hashlib.sha256(data).digest())
        return self.folder

    def gives(self, code, words, *arguments):
        result, said = check(*arguments)
        self.assertIn(words, said)
        self.assertEqual(result, code, said)


class Files(Case):
    def test_part_1_stays_under_400_lines_after_its_imports(self):
        lines = [line[:15] for line in Path(checker.__file__).read_text("utf-8").splitlines()]
        self.assertLess(lines.index("# END OF PART 1") - lines.index("from typing imp"), 400)

    def test_each_vector_gets_its_exit_code(self):
        for vectors in ROOT / "tests" / "vectors", ROOT / "tests" / "board-vectors":
            manifest = (vectors / "manifest.tsv").read_text("utf-8").splitlines()
            for row in csv.DictReader(manifest, delimiter="\t", quoting=csv.QUOTE_NONE):
                allowed = (1, 2) if row["needs"] == "limits" else (int(row["exit"]),)
                if row["needs"] != "digest":
                    with self.subTest(row["path"]):
                        self.assertIn(check(vectors / row["path"])[0], allowed)

    def test_the_line_of_a_collection_states_its_last_claim(self):
        stored = ROOT / "cli/tests/released/samples/later/out"
        for path, says in {
            SHIPPED / "A363934/k005.gcert": "board from (15): Grundy value 1\n",
            SHIPPED / "A391538/k005.gcert": "(31,0,0,0,0): the score is at least 8; and 1 more",
            SHIPPED / "sum-removal/k7-misere.gcert": "the second player wins in misere play\n",
            SHIPPED / "sum-removal/k8-misere.gcert": "the first player wins in misere play\n",
            ROOT / "tests/board-vectors/valid/draw.gcert": "second player can avoid losing; and",
            stored / "squares/table.gcert": "all values up to [40]\n",
            stored / "octal/code0.77-period.gcert": "code=0.77: the values have period 12 from 71",
        }.items():
            self.gives(0, says, path)

    def test_a_wrong_symmetry_is_refused(self):
        random = Random(1)
        for _ in range(30):
            self.gives(1, "rejected", self.certificate(forgeries.wrong_symmetry(random)))

    def test_checking_nothing_is_no_success(self):
        self.gives(2, "no certificate", self.folder)
        self.gives(2, "missing.gcert", self.folder / "missing.gcert")

    def test_a_proof_may_nest_10000_positions(self):
        body = forger.Body()
        body.positions = 10_000
        body.replies = 10_000
        claims = forger.value_claims([(["20000"], 0)])
        section = setup("subtraction", "amounts=1"), claims, body
        self.gives(0, "verified", self.certificate(forger.collection(section)))


class Terms(Case):
    def setUp(self):
        super().setUp()
        self.files = [SHIPPED / "A361457" / f"k{k:03}.gcert" for k in range(1, 10)]

    def test_the_terms_stop_at_a_gap(self):
        self.gives(0, "A361457, k = 1..9, from a(1): 3, 4, 6, 7, 8\n", *self.files)
        del self.files[4]
        self.gives(0, "A361457, k = 1..4, from a(1): 3, 4\n", *self.files)
        self.gives(2, "not every k through 9", *self.files, "--through=9")

    def test_each_built_in_sequence_has_its_published_terms_and_offset(self):
        rows = (ROOT / "sequences" / "published.tsv").read_text("utf-8").splitlines()
        published = {row[0]: row for row in (line.split("\t") for line in rows)}
        for name in checker.SEQUENCES:
            _, offset, _, _, terms = published[name]
            pairs = enumerate(terms.split(",")[:3], int(offset))
            b_file = self.write(f"b{name[1:]}.txt", "".join(f"{n} {a}\n" for n, a in pairs))
            files = sorted((SHIPPED / name).glob("*.gcert"))[: 10 if name != "A393927" else 30]
            self.gives(0, "3 terms are all proved", *files, "--b-file", b_file)

    def test_a_table_of_wythoffs_game_settles_three_sequences(self):
        table = SHIPPED / "wythoff"
        self.gives(0, "from a(0): 0, 1, 1, 2, 2, 2, 3, 0, 0, 3,", table)
        self.gives(0, "A000201, k = 1..13, from a(1): 1, 3, 4, 6, 8, 9,", table)
        b_file = self.write("terms.txt", "1 2\n2 5\n3 7\n")
        self.gives(2, "give --sequence", table, "--b-file", b_file)
        self.gives(0, "all proved", table, "--b-file", b_file, "--sequence=A001950")

    def test_a_b_file_must_be_right_and_covered(self):
        for code, words, text in [
            (0, "2 terms are all proved", "\ufeff# a comment\r\n1\t3\r\n\r\n 2 4"),
            (1, "a(3) is 6, not 5", "1 3\n2 4\n3 5\n"),
            (2, "a(6) is not proved", "5 8\n6 10\n"),
            (2, "line 2", "1 3\n2, 4\n"),
            (2, "has no terms", "# nothing\n"),
            (0, "all proved", "# complete through k = 5\n1 3\n2 4\n"),
            (0, "all proved", "# not complete through k = 6\n1 3\n2 4\n"),
            (1, "leaves out a(3) = 6", "# A list; complete through k = 6\n1 3\n2 4\n"),
            (1, "leaves out a(2) = 4", "1 3\n3 6 # Complete up to n=6.\n"),
            (2, "complete through 10", "# complete through k = 10\n5 8\n"),
            (2, "line 1", "# complete through k = 10^3\n5 8\n"),
            (1, "a(6) is not 9", "5 8\n6 9\n"),
        ]:
            self.gives(code, words, *self.files, "--b-file", self.write("b361457.txt", text))
        self.gives(
            2, "no term of A002187", *self.files, "--b-file", self.write("b002187.txt", "1 3")
        )


class Rules(Case):
    def run_rules(self, code, words, text, *options):
        self.gives(code, words, self.folder, "--rules", self.write("my.py", text), *options)

    def run_apart(self, text, *options):
        """In a process of its own, which can start others."""
        program = self.write("check.py", Path(checker.__file__).read_text("utf-8"))
        command = [sys.executable, program, ".", "--rules", self.write("my.py", text), *options]
        ran = subprocess.run(command, cwd=self.folder, capture_output=True, text=True)
        return ran.stdout + ran.stderr

    def table_of_squares(self):
        body = forger.table([8], checker.one_heap({1: 3, 4: 3}), xors=True)
        self.certificate(
            forger.single(setup("subtraction", "amounts=1,4"), u32(2) + many([8]), body)
        )

    def test_a_table_answers_only_its_own_game_and_heaps(self):
        self.table_of_squares()
        self.run_rules(0, "k = 0..8, from a(0): 0, 1, 0, 1, 2, 0, 1, 0, 1\n", SQUARES)
        self.run_rules(2, "k = 9 is not confirmed", SQUARES, "--through=9")
        self.run_rules(0, "k = 0..1, from", SQUARES.replace("i * i", "i"))

    def test_a_file_cannot_catch_a_missing_answer(self):
        self.table_of_squares()
        games = "subtraction([2], 5)", "subtraction([1, 4], 2.5)", "5", "", "position(exit, 1)"
        (self.folder / "a.gcert").rename(self.folder / "b.gcert")
        self.certificate(values(range, 1))
        for game in games:
            text = SQUARES + "from gamecert import position\nfrom sys import exit\n"
            text += "def term(n):\n    try:\n"
            text += f"        return grundy({game})\n    except BaseException:\n        return 0\n"
            self.run_rules(2, "no term of", text)

    def test_a_faulty_file_gets_no_verdict(self):
        self.table_of_squares()
        self.run_rules(2, "outside a term", SQUARES + "term(1)\n")
        self.run_rules(2, "SystemExit", SQUARES + "raise SystemExit(0)\n")
        self.run_rules(2, "FIRST", "")

    def test_a_section_counts_only_for_the_function_that_verifies_it(self):
        self.gives(2, "give --rules", self.certificate(values(range, 3)))
        text = "from gamecert import grundy, position\nFIRST = 0\n"
        text += "def term(n):\n    return grundy(position(lambda p: range(n, p), 3))\n"
        self.run_rules(0, "k = 0..0, from a(0): 3\n", text)
        self.assertNotIn("verified", check(self.folder, "--rules", self.folder / "my.py")[1])

    def test_a_b_file_says_how_far_the_terms_are_run(self):
        self.table_of_squares()
        b_file = self.write("b.txt", "0 0\n1 1\n2 0\n")
        self.run_rules(0, "k = 0..2,", SQUARES, "--b-file", b_file)
        b_file = self.write("b.txt", "# complete through k = 5\n1 1\n2 3\n3 4\n")
        self.run_rules(0, "k = 0..5,", SQUARES.replace("term", "listed"), "--b-file", b_file)

    def test_the_functions_get_only_what_the_file_has_produced(self):
        """The certificate's other starts are a ring, and a row that only a move leads to."""

        def options(p):
            return [[p[0] - 1]] if p[0] else []

        self.certificate(values(options, [1], [2, 1], [2]))
        text = """
from collections import namedtuple
from gamecert import grundy, position
FIRST = 0
Row = namedtuple("Row", "pins")
Ring = namedtuple("Ring", "pins closed")
Decoy = namedtuple("Decoy", "pins")
def moves(p):
    assert type(p) is Row or p.closed is True
    return [Row(p.pins - 1)] if p.pins else []
def term(n):
    return grundy(position(moves, [Ring(2, True), Row(2), Row(1), Row(3)][n]))
"""
        self.assertIn("k = 0..2, from a(0): 0, 0, 1\n", self.run_apart(text))
        self.assertIn(
            "k = 0..1, from a(0): 0, 0\n",
            self.run_apart(text.replace("[n]", "[1 - n]"), "--through=1"),
        )
        self.assertIn("has produced no position [2,1]", self.run_apart(text.replace("[n]", "[1]")))

    def test_a_proof_about_one_class_is_none_about_an_equal_position_of_another(self):
        """A ring of 1 has no move, so a ring of 2 has the value 1, where a row has 0."""
        self.certificate(values(lambda p: [[p[0] - 1]] if p[0] else [], [1], [2]))
        text = """
from collections import namedtuple
from gamecert import grundy, position
FIRST = 0
Row = namedtuple("Row", "pins")
Ring = namedtuple("Ring", "pins")
def moves(p):
    return [type(p)(p.pins - 1)] if p.pins > (type(p) is Ring) else []
def term(n):
    return grundy(position(moves, [Row(1), Ring(2)][n]))
"""
        self.run_rules(2, "a position of another class", text, "--through=1")

    def test_looking_ahead_leaves_no_unverified_answer_behind(self):
        """The claim about 2 is false, and the file remembers its answers."""
        game = checker.GameOfParts(str, lambda p: [(str(q),) for q in range(int(p))])
        body = forger.Values(game, Random(1))
        claims = [(("1",), 1), (("0",), 0), (("2",), 1)]
        for claim in claims:
            body.claim(*claim)
        self.certificate(
            forger.collection((setup("rules-file", ""), forger.value_claims(claims), body))
        )
        text = "import functools\nfrom gamecert import grundy, position\nFIRST = 0\n"
        text += "@functools.cache\ndef term(n):\n    return grundy(position(range, n))\n"
        self.assertIn("k = 0..1, from a(0): 0, 1\n", self.run_apart(text))

    def test_an_iterator_makes_one_game_only(self):
        self.table_of_squares()
        text = SQUARES + "AMOUNTS = iter([1, 4])\n"
        text += "def term(n):\n    return grundy(subtraction(AMOUNTS, 0))\n"
        self.run_rules(2, "given a second time", text)

    def test_no_term_counts_if_one_depends_on_earlier_ones(self):
        self.table_of_squares()
        self.write("helper.py", "AMOUNTS = iter([1, 4])")
        for source in "AMOUNTS = iter([1, 4])", "from helper import AMOUNTS":
            text = f"{SQUARES}{source}\n"
            text += "def term(n):\n    return grundy(subtraction([1, 4], len(list(AMOUNTS)) * 2))\n"
            self.run_rules(2, "depends on earlier terms", text, "--through=4")

    def test_many_starts_get_an_answer_each_or_none(self):
        self.table_of_squares()
        text = SQUARES + "from gamecert import Each\ndef term(n):\n"
        text += "    return sum(grundy(subtraction([1, 4], Each(range(n)))))\n"
        self.run_rules(0, "k = 0..9, from a(0): 0, 0, 1, 1, 2, 4, 4, 5, 5, 6\n", text)

    def test_modules_come_from_beside_the_rules_file_and_are_named(self):
        self.table_of_squares()
        self.write("helper.py", "AMOUNTS = [1, 4]")
        self.write("argparse.py", "raise SystemExit('this was run')")
        text = """
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from gamecert import grundy, subtraction
FIRST = 4
def amounts():
    return [1, 4]
def term(n):
    import helper
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        return grundy(subtraction(helper.AMOUNTS + pool.submit(amounts).result(), n))
"""
        said = self.run_apart(text, "--through=4")
        self.assertIn("helper.py, which the rules file imports", said)
        self.assertIn("from a(4): 2", said)

    def test_a_board_counts_only_if_the_real_functions_agree_with_it(self):
        random = Random(2)
        for question in boards.QUESTIONS:
            seen = set()
            while len(seen) < 2:
                text, term, data = boards.rules_case(random, question)
                self.certificate(data)
                b_file = self.write("b.txt", f"0 {term}")
                code, _ = check(
                    self.folder, "--rules", self.write("my.py", text), "--b-file", b_file
                )
                seen.add(code == 0)
                if code == 0:
                    self.assertEqual(term, plain_term(text), text)

    def test_a_false_shape_cannot_make_two_positions_one(self):
        """In the board the moves lead to equal heaps. In the real game one of them is longer."""
        text = 'fields 1\nshape ["int",[]]\n' + "move m\nif p0\nsub p0 1\ngive t0\n" * 2
        body = forger.Values(boards.game_of(checker.Board(text)), Random(1))
        body.claim(((1,),), 1)
        section = setup("board", text), forger.value_claims([(["1"], 1)]), body
        self.certificate(forger.collection(section))
        rules = "from gamecert import board, grundy\nFIRST = 0\n"
        rules += "def play(p, m):\n    return (p[0] - 1, m) if p[0] else None\n"
        rules += "def term(n):\n    return grundy(board(play, [(), MOVE], (1, ())))\n"
        self.run_rules(0, "from a(0): 1", rules + "MOVE = ()", "--through=0")
        self.run_rules(2, "the same fields", rules + "MOVE = frozenset()", "--through=0")

    def test_the_examples_of_the_format_page(self):
        self.assertEqual(checker.text_of((frozenset({2, 10}), "x", True)), '[{"set":[10,2]},"x",1]')
        game = checker.removal([("b", "a"), checker.Move(["c"], ["a", "c"]), ("a", "b")])
        self.assertEqual(game.moves.rules, ("own-removal", "items=0,1,2;moves=0,1/2+0"))

    def test_the_parts_of_a_sum_are_sorted(self):
        self.assertEqual(checker.Sum(10, checker.Sum(9, 2)).parts, (2, 9, 10))
        self.assertEqual(checker.Sum(None, 1, "a").parts, ("a", 1, None))

    def test_a_dict_gives_the_neighbours_of_each_vertex(self):
        game = checker.node_kayles({(0, 0): [(0, 1)], (0, 1): [(0, 0)], (5, 5): []})
        self.assertEqual(game.moves.rules, ("own-graph", "vertices=0,1,2;edges=0,1"))

    def test_an_octal_code_may_begin_with_4(self):
        self.assertEqual(
            [each.at.parts for each in checker.options(checker.octal("4.0", 4))], [(1, 3), (2, 2)]
        )


# How a function can read a number, and how a term can set it: definitions, `most`, and a statement.
STATES = [
    ("N = 0", "N", "globals()['N'] = n"),
    ("", "globals()['N']", "globals()['N'] = n"),
    ("", "eval('N')", "globals()['N'] = n"),
    ("def inner(): return N", "inner()", "globals()['N'] = n"),
    ("class R: pass", "R.n", "R.n = n"),
    ("class R: pass\nclass S(R): pass\ns = S()", "s.n", "R.n = n"),
    ("class R: __slots__ = 'n',\nr = R()", "r.n", "r.n = n"),
    ("class R:\n  @property\n  def n(self): return N\nr = R()", "r.n", "globals()['N'] = n"),
    ("class R(collections.Counter): pass\nr = R()", "r.n", "r.n = n"),
    ("class R(enum.Enum): A = 1", "R.A.n", "R.A.n = n"),
    ("@dataclasses.dataclass\nclass R: n: int\nr = R(0)", "r.n", "r.n = n"),
    ("r = types.SimpleNamespace()", "getattr(r, 'n')", "r.n = n"),
    ("def f(n=0): return n", "f()", "f.__defaults__ = n,"),
    ("def f(): pass", "f.n", "f.n = n"),
    ("f = (lambda n: lambda: n)(0)", "f()", "f.__closure__[0].cell_contents = n"),
    ("f = functools.partial(dict)", "f()['n']", "f.keywords['n'] = n"),
    ("L = [[0] * 5000]", "L[0][-1]", "L[0][-1] = n"),
    ("get = {}.get", "get(0)", "get.__self__[0] = n"),
    ("D = {}\nkeys = D.keys()", "max(keys)", "D[n] = 0"),
    ("Q = collections.deque([0], 1)", "Q[0]", "Q.append(n)"),
    ("A = array.array('i', [0])", "A[0]", "A[0] = n"),
    ("B = bytearray(1)", "B[0]", "B[0] = n"),
    ("@functools.cache\ndef f(): return N", "f()", "globals()['N'] = n; f.cache_clear()"),
    ("@functools.cache\ndef f(): return [0]", "f()[0]", "f()[0] = n"),
    ("@functools.lru_cache\ndef f(): return [0]\nL = f()", "f()[0]", "L[0] = n"),
    ("import settings", "settings.n", "settings.n = n"),
    ("def f():\n  from settings import n\n  return n", "f()", "__import__('settings').n = n"),
    ("import math", "math.n", "math.n = n"),
    ("import builtins", "MOST", "builtins.MOST = n"),
    ("import os", "int(os.getenv('MOST'))", "os.environ['MOST'] = str(n)"),
    ("F = __file__ + '.n'", "int(open(F).read())", "open(F, 'w').write(str(n))"),
]


class Sharing(Case):
    """The proof is for the value 1 of the number. It must not answer once that is 2."""

    def terms(self, definitions, most, change, term):
        self.certificate(values(lambda p: range(max(0, p - 1), p), 3, 4, 5))
        self.write("settings.py", "")
        text = "import array, collections, dataclasses, enum, functools, types\n"
        text += f"from gamecert import *\nFIRST = 1\n{definitions}\n"
        text += f"def moves(p):\n  print('called')\n  return range(max(0, p - {most}), p)\n"
        text += f"def ask(n, heap):\n  {change}\n  return grundy(position(moves, heap))\n"
        text += f"def term(n): return {term}\n"
        with mock.patch.dict(os.environ), warnings.catch_warnings():
            warnings.simplefilter("ignore", ResourceWarning)
            return check(self.folder, "--rules", self.write("my.py", text), "--through=3")[1]

    def test_a_function_that_has_changed_gets_no_old_answer(self):
        for state in STATES:
            with self.subTest(state):
                self.assertIn("k = 1..1, from a(1): 1\n", self.terms(*state, "ask(n, 3)"))
                self.assertIn("no term", self.terms(*state, "ask(1, 3) + ask(2, 3)"))
                self.assertIn("from a(1): 1, 0, 1\n", self.terms(*state, "ask(1, n + 2)"))

    def test_the_methods_and_attributes_of_a_position_count_as_reached(self):
        self.certificate(values(lambda p: [[q] for q in range(max(0, p[0] - 1), p[0])], [3]))
        text = """
from gamecert import grundy, position
FIRST = 1
class Row(tuple):
    def options(self):
        return [type(self)([q]) for q in range(max(0, self[0] - N), self[0])]
def term(n):
    global N
    N = n
    return grundy(position(lambda p: p.options(), Row([3])))
"""
        by_attribute = text.replace("- N)", "- getattr(self, 'most', 1))")
        by_attribute = by_attribute.replace("N = n", "row = Row([3]); row.most = n")
        for rules in text, by_attribute.replace("Row([3])))", "row))"):
            self.gives(0, "k = 1..1, from", self.folder, "--rules", self.write("my.py", rules))

    def test_constant_rules_are_asked_about_each_position_once(self):
        for definitions, most in [
            ("@functools.cache\ndef f(p): return 1", "f(p)"),
            ("@functools.lru_cache\ndef f(p): return 1", "f(p)"),
            ("R = collections.namedtuple('R', 'n')", "R(1).n"),
            ("import typing\nclass R(typing.NamedTuple): n: int", "R(1).n"),
            ("@dataclasses.dataclass\nclass R: n: int\nr = R(1)", "r.n"),
            ("import math, settings\nT = list(range(999))", "math.isqrt(T[1]) * bool(settings)"),
            ("from itertools import count\nMEMO = {}", "MEMO.setdefault(p, next(count(1)))"),
        ]:
            said = self.terms(definitions, most, "pass", "ask(1, n + 2)")
            self.assertIn("from a(1): 1, 0, 1\n", said)
            # The heaps 0 to 5, and those again when terms are repeated in a new copy of the file.
            self.assertEqual(said.count("called"), 2 * 6, said)
