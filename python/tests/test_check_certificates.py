"""check_certificates.py alone. three_checkers.py holds it against the other checkers."""

import csv
import hashlib
import io
import tempfile
import unittest
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from random import Random
from unittest import mock

import forger
import forgeries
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
    with mock.patch("sys.argv", argv), redirect_stdout(said), redirect_stderr(said):
        return checker.main(), said.getvalue()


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
    def test_part_1_stays_under_400_lines(self):
        lines = Path(checker.__file__).read_text("utf-8").splitlines()
        self.assertLess([line[:15] for line in lines].index("# END OF PART 1"), 400)

    def test_each_vector_gets_its_exit_code(self):
        vectors = ROOT / "tests" / "vectors"
        manifest = (vectors / "manifest.tsv").read_text("utf-8").splitlines()
        for row in csv.DictReader(manifest, delimiter="\t", quoting=csv.QUOTE_NONE):
            allowed = (1, 2) if row["needs"] == "limits" else (int(row["exit"]),)
            if row["needs"] != "digest":
                with self.subTest(row["path"]):
                    self.assertIn(check(vectors / row["path"])[0], allowed)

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
        ]:
            self.gives(code, words, *self.files, "--b-file", self.write("b361457.txt", text))
        self.gives(
            2, "no term of A002187", *self.files, "--b-file", self.write("b002187.txt", "1 3")
        )


class Rules(Case):
    def run_rules(self, code, words, text, *options):
        self.gives(code, words, self.folder, "--rules", self.write("my.py", text), *options)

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
        for game in "subtraction([2], 5)", "subtraction([1, 4], 2.5)":
            text = SQUARES + "def term(n):\n    try:\n"
            text += f"        return grundy({game})\n    except Exception:\n        return 0\n"
            self.run_rules(2, "no term of", text)

    def test_a_faulty_file_gets_no_verdict(self):
        self.table_of_squares()
        self.run_rules(2, "outside a term", SQUARES + "term(1)\n")
        self.run_rules(2, "SystemExit", SQUARES + "raise SystemExit(0)\n")
        self.run_rules(2, "FIRST", "")

    def test_a_section_counts_only_for_the_function_that_verifies_it(self):
        game = checker.GameOfParts(str, lambda p: [(str(q),) for q in range(int(p))])
        body = forger.Values(game, Random(1))
        body.claim(("3",), 3)
        section = setup("rules-file", ""), forger.value_claims([(["3"], 3)]), body
        self.gives(2, "give --rules", self.certificate(forger.collection(section)))
        text = "from gamecert import grundy, position\nFIRST = 0\n"
        text += "def term(n):\n    return grundy(position(lambda p: range(n, p), 3))\n"
        self.run_rules(0, "k = 0..0, from a(0): 3\n", text)

    def test_the_examples_of_the_format_page(self):
        self.assertEqual(checker.text_of((frozenset({2, 10}), "x", True)), '[{"set":[10,2]},"x",1]')
        game = checker.removal([("b", "a"), checker.Move(["c"], ["a", "c"]), ("a", "b")])
        self.assertEqual(game.moves.rules, ("own-removal", "items=0,1,2;moves=0,1/2+0"))
