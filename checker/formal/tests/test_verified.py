"""What the theorems leave open: the driver, and headers at the limits of the format."""

import subprocess
import tempfile
import unittest
from pathlib import Path

from encoding import collection, section, starts, u32, u64, unsealed, value
from programs import COQ

HEADER_LIMIT = 16 << 20


def name(n):
    return n.to_bytes(32, "little")


def certificate(
    k=5, game=b"sum-removal", start=None, claim=None, assumed=(), counts=(0, 0), body=b"", named=0
):
    """By default the example for k = 5 in docs/format.md."""
    assumed = [(cited, name(n)) for cited, n in assumed]
    return unsealed(game, b"k=%d" % k, start, claim or value(0), assumed, counts, body) + name(
        named
    )


K6_PART = certificate(6, claim=value(2), counts=(1, 3), body=b"\x58", named=1)


def k6_citing(cited, named, claim=2):
    return certificate(6, claim=value(claim), assumed=[(value(claim), cited)], named=named)


class Case(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def write(self, path, content):
        (self.folder / path).parent.mkdir(parents=True, exist_ok=True)
        (self.folder / path).write_bytes(content)

    def run_checker(self, *args, stdin=b""):
        done = subprocess.run(
            [COQ, *args], cwd=self.folder, input=stdin, capture_output=True, timeout=300
        )
        return done.returncode, (done.stdout + done.stderr).decode()

    def expect(self, content, code, words):
        got, said = self.run_checker("-", stdin=content)
        self.assertIn(words, said)
        self.assertEqual(got, code, said)


class Driver(Case):
    def test_a_folder_is_searched_once_and_without_hidden_files(self):
        for path in ["d/b.gcert", "d/sub/a.GCERT"]:
            self.write(path, certificate())
        for path in ["d/.a.gcert", "d/notes.txt"]:
            self.write(path, b"no certificate")
        (self.folder / "d/sub/loop").symlink_to("..")
        claim = "A361457 k=5: the second player wins"
        self.assertEqual(
            self.run_checker("d", "d/b.gcert"),
            (0, f"verified d/b.gcert: {claim}\nverified d/sub/a.GCERT: {claim}\n"),
        )

    def test_checking_nothing_is_no_success(self):
        for args in [(), (".",), ("absent.gcert",), ("--json", "-")]:
            self.assertEqual(self.run_checker(*args, stdin=certificate())[0], 2, args)

    def test_a_rejection_wins_and_each_verdict_stays_with_its_file(self):
        self.write("good", certificate())
        self.write("bad", certificate(claim=value(1)))
        code, said = self.run_checker("absent", "bad", "gone", "good")
        verdicts = [line.split(":")[0] for line in said.splitlines()]
        self.assertEqual(verdicts, ["error absent", "rejected bad", "error gone", "verified good"])
        self.assertEqual(code, 1)

    def test_a_file_name_cannot_forge_a_line(self):
        self.write("a\nverified b.gcert", b"")
        self.assertEqual(len(self.run_checker(".")[1].splitlines()), 1)

    def test_a_root_brings_in_a_long_chain_of_parts(self):
        self.write("root.gcert", k6_citing(300, named=301))
        self.write("root.parts/z.gcert", K6_PART)
        for n in range(2, 301):
            self.write(f"root.parts/{999 - n}.gcert", k6_citing(n - 1, named=n))
        code, said = self.run_checker("root.gcert")
        self.assertEqual((code, said.count("with Grundy value 2\n")), (0, 301))

    def test_a_name_alone_proves_nothing(self):
        self.write("part.gcert", K6_PART)
        self.write("same-name.gcert", certificate(6, claim=value(0), named=1))
        self.write("wrong.gcert", k6_citing(1, named=2, claim=0))
        self.write("x-cites-y.gcert", k6_citing(4, named=3, claim=0))
        self.write("y-cites-x.gcert", k6_citing(3, named=4, claim=0))
        verdicts = [line.split()[0] for line in self.run_checker(".")[1].splitlines()]
        self.assertEqual(verdicts, ["verified"] + ["rejected"] * 4)


class Limits(Case):
    def test_the_header_may_take_16_mib_and_no_more(self):
        room = HEADER_LIMIT - (len(certificate(game=b"")) - 12 - 32)
        self.expect(certificate(game=b"x" * room), 2, "does not know the game")
        self.expect(certificate(game=b"x" * (room + 1)), 1, "more than 16 MiB")

    def test_the_longest_lists_need_no_stack(self):
        zeros = [0] * 4_000_000
        self.expect(certificate(claim=value(0, zeros)), 1, "illegal move")
        self.expect(certificate(start=zeros), 1, "not a rising list")
        self.write("part.gcert", K6_PART)
        self.write("root.gcert", certificate(6, assumed=[(value(2), 1)] * 340_000))
        self.assertIn("root.gcert: a position is assumed twice", self.run_checker(".")[1])

    def test_huge_numbers_are_not_counted_up_to(self):
        self.expect(certificate(claim=value(2**32 - 1)), 1, "does not have the value")
        self.expect(certificate(start=[2**32 - 1]), 1, "not a rising list")
        for length in [2**32, 2**56, 2**62, 2**63, 2**64 - 1]:
            self.expect(certificate(claim=u32(1) + u64(length)), 1, "malformed header")

    def test_declared_counts_at_the_limits(self):
        most = (2**34 // 30, 10**12)
        self.expect(certificate(counts=most), 1, "fewer positions")
        for counts in [(most[0] + 1, 0), (0, most[1] + 1), (2**63, 0), (0, 2**63)]:
            self.expect(certificate(counts=counts), 2, "past the limits")

    def test_numbers_at_the_edges_of_words(self):
        # In the last, 1+127 and 2+126 are lone moves.
        for start, n in [([62, 66], 1), ([63, 65], 1), ([1, 2, 125], 1), ([1, 2, 126, 127], 0)]:
            self.expect(certificate(128, start=start, claim=value(n)), 0, "player wins")
            self.expect(certificate(128, start=start, claim=value(1 - n)), 1, "the value")

    def test_the_longest_parameters_need_no_stack(self):
        def graph(edges):
            parameters = b"vertices=1,2;edges=" + b"/".join([b"1,2"] * edges)
            return unsealed(b"own-graph", parameters, [1], value(1), [], (0, 0), b"") + name(0)

        self.expect(graph(32_640), 0, "1,2/1,2 from {1}: the first player wins")
        self.expect(graph(32_641), 1, "too long")
        self.expect(graph(4_000_000), 1, "too long")

    def test_huge_starts_lines_and_values_of_other_games(self):
        zeros = [0] * 4_000_000
        for start, claim, words in [
            (zeros, value(0), "not a rising list"),
            (None, value(0, zeros), "illegal move"),
            (None, value(2**32 - 1), "does not have the value"),
        ]:
            self.expect(certificate(game=b"divisor-removal", start=start, claim=claim), 1, words)


def valued(n):
    return b"\1" + u32(n)


COUNTDOWN = b"""fields 1
shape "int"
table -9223372036854775808 9223372036854775807
move 'down'
if p0
sub p0 1
give t0
"""


class Sections(Case):
    # The example of docs/format-collections.md §6.
    MISERE = section(
        b"subtraction", b"amounts=1", u32(3) + b"\1\0" + starts(([b"2"], b"\1")), (3, 1)
    )
    UNKNOWN = section(b"rules-file", b"", u32(0) + starts(([b"0"], valued(0))))
    FALSE = section(b"board", COUNTDOWN, u32(0) + starts(([], valued(1))))

    def test_each_section_gets_a_line_and_the_first_failure_gives_the_exit_code(self):
        self.assertEqual(
            self.run_checker("-", stdin=collection(self.UNKNOWN, self.MISERE, self.FALSE)),
            (
                2,
                "error -: section 1 of 3: this checker does not know the game\n"
                "verified -: section 2 of 3: subtraction amounts=1 from (2): "
                "the first player wins in misère play\n"
                "rejected -: section 3 of 3: "
                "a position does not have the value that the proof needs\n",
            ),
        )
        self.expect(collection(self.MISERE, self.FALSE, self.UNKNOWN), 1, "verified -: section 1")

    def test_a_section_is_not_verified_after_one_that_it_follows_has_failed(self):
        true = section(b"board", COUNTDOWN, u32(0) + starts(([], valued(0))))
        self.expect(collection(true), 0, "the second player wins")
        self.expect(collection(self.FALSE, true), 1, "error -: section 2 of 2: it follows")

    def test_full_prints_the_board_and_every_claim(self):
        claims = u32(0) + starts(*[([b"0"], valued(0))] * 4)
        content = collection(section(b"board", COUNTDOWN, claims, (1, 0)))
        self.expect(content, 0, "the second player wins; and 1 more\n")
        board = "table -9223372036854775808 9223372036854775807; move; if p0; sub p0 1; give t0"
        claim = "from (0): the second player wins"
        self.assertEqual(
            self.run_checker("--full", "-", stdin=content),
            (0, f"verified -: section 1 of 1: the board [{board}] {'; '.join([claim] * 4)}\n"),
        )

    def test_long_play_and_many_claims_need_no_stack(self):
        n = 400_000
        wins = u32(3) + b"\0\0" + starts(([b"%d" % n], b"\0"))
        self.expect(collection(section(b"board", COUNTDOWN, wins, (n + 1, n // 2))), 0, "second")
        values = u32(0) + starts(*[([b"0"], valued(0))] * n)
        self.expect(collection(section(b"board", COUNTDOWN, values, (1, 0))), 0, f"{n - 3} more")

    def test_values_may_nest_as_deeply_as_in_the_rust_checker(self):
        def chain(n):
            claims = u32(0) + starts(([b"%d" % (2 * n - 2)], valued(0)))
            return collection(section(b"board", COUNTDOWN, claims, (n, n - 1)))

        self.expect(chain(10_000), 0, "the second player wins")
        self.expect(chain(10_002), 2, "nested too deeply")

    def test_huge_numbers_in_a_section_are_not_counted_up_to(self):
        most = 2**32 - 1
        for game, parameters, claims, code in [
            (b"board", COUNTDOWN, u32(0) + starts(([b"1"], valued(most))), 1),
            (b"octal", b"code=0.7", u32(0) + starts(([b"%d" % most], valued(0))), 2),
            (b"octal", b"code=0.7", u32(1) + u64(1) + u32(most - 2), 1),
            (b"octal", b"code=0.7", u32(2) + u32(most) + u32(most), 2),
        ]:
            self.expect(collection(section(game, parameters, claims)), code, "section 1 of 1")
