"""The second checker on certificates that these tests write themselves, by plain search."""

import functools
import itertools
import random
import shutil
import struct
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

SCRIPT = Path(__file__).resolve().parent.parent / "check_a361457.py"
sys.path.insert(0, str(SCRIPT.parent))
from check_a361457 import NOT_JUDGED, REJECTED, VERIFIED, judge  # noqa: E402

# From https://oeis.org/A361457 (CC BY-SA 4.0).
TERMS = [3, 4, 6, 7, 8, 10, 11, 12]


@functools.cache
def moves(k, position):
    sets = (s for size in (2, 3) for s in itertools.combinations(sorted(position), size))
    return [frozenset(s) for s in sorted(s for s in sets if sum(s) == k)]


@functools.cache
def grundy(k, position):
    options = {grundy(k, position - move) for move in moves(k, position)}
    return next(n for n in itertools.count() if n not in options)


def part_of(k, position):
    legal = moves(k, position)
    return frozenset().union(*(a for a in legal if any(a != b and a & b for b in legal)))


def after_line(k, line):
    position = frozenset(range(1, k))
    for index in line:
        position -= moves(k, position)[index]
    return position


def claim_bytes(line, value):
    listed = struct.pack(f"<Q{len(line)}I", len(line), *line)
    return (
        b"\1\0\0\0" + listed if value is None else b"\0\0\0\0" + listed + struct.pack("<I", value)
    )


def certificate(k, line=(), win=False, assumed=(), start=b"\0"):
    """Prove the value, or the win, after `line`. `assumed` lists (line, file)."""
    bits, counts = [], [0, 0]
    memory = {part_of(k, after_line(k, cited)) for cited, _ in assumed}

    def write(index, count):
        width = count.bit_length() - 1
        short = 2 ** (width + 1) - count
        code, width = (index, width) if index < short else (index + short, width + 1)
        bits.extend(str(code >> shift & 1) for shift in reversed(range(width)))

    def move_to(position, value, spare=0):
        legal = moves(k, position)
        move = next(move for move in legal if grundy(k, position - move) == value)
        write(legal.index(move), len(legal) + spare)
        prove(position - move)
        return move

    def prove(position):
        part = part_of(k, position)
        if not part or part in memory:
            return
        n = grundy(k, part)
        answered = {move_to(part, lower) for lower in range(n)}
        counts[0] += 1
        counts[1] += n
        for move in moves(k, part):
            if move not in answered:
                counts[1] += 1
                value, replies = grundy(k, part - move), len(moves(k, part - move))
                if value > n:
                    answered.add(move_to(part - move, n, spare=n))
                else:
                    write(replies + value, replies + n)
                    prove(part - move)
        memory.add(part)

    position = after_line(k, line)
    move_to(position, 0) if win else prove(position)
    bits.extend("0" * (-len(bits) % 8))
    data = b"\x89GCT\r\n\x1a\n" + struct.pack("<IQ11sI", 1, 11, b"sum-removal", 1)
    data += struct.pack("<Q", len(f"k={k}")) + f"k={k}".encode() + start
    data += claim_bytes(line, None if win else grundy(k, position))
    data += struct.pack("<Q", len(assumed))
    for cited, file in assumed:
        data += claim_bytes(cited, grundy(k, after_line(k, cited))) + file[-32:]
    data += struct.pack("<QQ", *counts) + int("0" + "".join(bits), 2).to_bytes(
        len(bits) // 8, "big"
    )
    return data + random.Random(data).randbytes(32)  # Any name will do for this checker.


def verdict(*files):
    earlier = {}
    return [judge(file, earlier)[0] for file in files][-1]


class Verdicts(unittest.TestCase):
    def test_the_examples_of_the_format_page(self):
        self.assertEqual(certificate(6)[-49:-32], struct.pack("<QQB", 1, 3, 0x58))
        self.assertEqual(verdict(certificate(6)), VERIFIED)
        opening = certificate(6, win=True)
        self.assertEqual(verdict(opening), VERIFIED)
        self.assertEqual(verdict(opening[:-33] + b"\x80" + opening[-32:]), REJECTED)

    def test_only_the_true_value_passes(self):
        for k in range(18):
            data, value = certificate(k), grundy(k, after_line(k, ()))
            for claimed in [*range(8), 2**32 - 1]:
                offset = 44 + len(f"k={k}") + 12
                forged = data[:offset] + struct.pack("<I", claimed) + data[offset + 4 :]
                self.assertEqual(verdict(forged), VERIFIED if claimed == value else REJECTED)

    def test_a_cut_or_lengthened_file_is_rejected(self):
        data = certificate(15)
        for size in range(len(data)):
            self.assertEqual(verdict(data[:size]), REJECTED)
        self.assertEqual(verdict(data[:-32] + b"\0" + data[-32:]), REJECTED)

    def test_other_versions_and_rules_are_not_judged(self):
        data = certificate(9)
        self.assertEqual(verdict(data[:8] + b"\2" + data[9:]), NOT_JUDGED)
        self.assertEqual(verdict(data[:8] + b"\0" + data[9:]), REJECTED)
        self.assertEqual(verdict(data.replace(b"removal\1", b"removal\2")), NOT_JUDGED)
        self.assertEqual(verdict(data.replace(b"sum-", b"sun-")), NOT_JUDGED)
        self.assertEqual(verdict(data.replace(b"sum-", b"su\xff-")), REJECTED)

    def test_a_root_needs_the_very_part_that_it_cites(self):
        part = certificate(17, (2,))
        root = certificate(17, assumed=[((2,), part)])
        self.assertEqual(verdict(part, root), VERIFIED)
        self.assertEqual(verdict(root), REJECTED)
        for other in certificate(17, (3,)), certificate(16, (2,)):
            self.assertEqual(verdict(other[:-32] + part[-32:], root), REJECTED)
        self.assertEqual(verdict(part[:8] + b"\2" + part[9:], root), NOT_JUDGED)


def b_file(terms):
    return "# A361457\n" + "".join(f"{n} {term}\n" for n, term in enumerate(terms, 1))


class Command(unittest.TestCase):
    def setUp(self):
        self.folder = Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, self.folder)
        shutil.copy(SCRIPT, self.folder)
        self.write("b361457.txt", b_file(TERMS).encode())
        for k in range(1, 13):
            self.write(f"proofs/{k}.gcert", certificate(k, win=k in TERMS and k % 2 == 0))

    def write(self, name, data):
        (self.folder / name).parent.mkdir(exist_ok=True)
        (self.folder / name).write_bytes(data)

    def expect(self, code, *phrases, arguments=()):
        command = [sys.executable, self.folder / SCRIPT.name, *arguments]
        result = subprocess.run(command, capture_output=True, text=True)
        output = result.stdout + result.stderr
        self.assertEqual(result.returncode, code, output)
        self.assertNotIn("Traceback", output)
        for phrase in phrases:
            self.assertIn(phrase, output)

    def test_all_is_confirmed_smallest_first(self):
        self.write("._1.gcert", b"macOS")
        self.write(".trash/1.gcert", b"old")
        self.expect(0, "[2/12] 'proofs/2.gcert'", "b3sum", "Confirmed: k=1..12\nUnchecked: none\n")

    def test_a_folder_and_a_b_file_can_be_given(self):
        self.write("short.txt", b_file(TERMS[:3]).encode())
        arguments = [self.folder / "proofs", "--b-file", self.folder / "short.txt"]
        self.expect(0, "Confirmed: k=1..6\n", arguments=arguments)
        self.expect(2, "b361457.txt", arguments=[self.folder / "proofs"])
        self.expect(2, "is not a folder", arguments=[self.folder / "nowhere"])

    def test_through_leaves_the_rest_unchecked(self):
        self.expect(3, "[7/7]", "Confirmed: k=1..7\nUnchecked: k=8..12", arguments=["--through=7"])

    def test_an_extra_term_is_contradicted(self):
        self.write("b361457.txt", b_file(sorted([*TERMS, 9])).encode())
        self.expect(
            1, "second player wins k=9, but the b-file lists it as a(6)", "k=1..8, k=10..12"
        )

    def test_an_omitted_term_is_contradicted(self):
        self.write("b361457.txt", b_file(k for k in TERMS if k != 7).encode())
        self.expect(1, "first player wins k=7, but the b-file omits it")

    def test_an_omitted_k_needs_a_certificate_too(self):
        (self.folder / "proofs/9.gcert").unlink()
        self.expect(3, "Confirmed: k=1..8, k=10..12\nUnchecked: k=9\n")

    def test_a_huge_term_is_unchecked(self):
        self.write("b361457.txt", b_file([*TERMS, 10**200]).encode())
        self.expect(3, f"Unchecked: k=13..{10**200}\n")

    def test_a_claim_about_another_position_settles_nothing(self):
        given = b"\1" + struct.pack("<Q8I", 8, *range(1, 9))
        for other in certificate(9, (0,)), certificate(9, start=given), certificate(5):
            self.write("proofs/9.gcert", other)
            self.expect(3, "Unchecked: k=9\n")

    def test_a_rejected_file_fails_the_run(self):
        self.write("pointer.gcert", b"version https://git-lfs.github.com/spec/v1\n" * 2)
        self.expect(1, "'pointer.gcert' rejected: not a certificate")

    def test_parts_are_checked_before_their_root(self):
        outer = certificate(12, (0,))
        self.assertTrue(part_of(12, after_line(12, (0,))))
        self.write("proofs/12.gcert", certificate(12, assumed=[((0,), outer)]))
        self.expect(1, "is missing or rejected", "Unchecked: k=12")
        self.write("proofs/12.parts/outer.gcert", outer)
        self.expect(0, "Confirmed: k=1..12")

    def test_a_file_that_cites_itself_is_rejected(self):
        name = bytes(range(32))
        self.write("loop.gcert", certificate(12, assumed=[((), name)])[:-32] + name)
        self.expect(1, "'loop.gcert' rejected")

    def test_usual_variations_of_the_b_file_agree(self):
        text = b_file(TERMS)
        for data in (
            text.encode("utf-8-sig"),
            text.encode("utf-16"),
            text.replace("\n", "\r\n\r\n").replace(" ", "\t").encode(),
            text.replace("\n", "\r").rstrip().encode(),
            b"# Andr\xe9\n" + text.encode(),
        ):
            self.write("b361457.txt", data)
            self.expect(0, "has 8 terms")

    def test_an_unclear_b_file_is_refused(self):
        for text, complaint in {
            "# nothing\n": "no terms",
            "1 3\n3 6\n": "line 2: expected the index 2",
            "0 3\n": "line 1: expected the index 1",
            "1 3\n2 4 6\n": "line 2",
            "1 3\n2 4.0\n": "line 2",
            "1 4\n2 3\n": "line 2: the terms must be positive and rise",
            "1 0\n": "line 1: the terms must be positive and rise",
        }.items():
            self.write("b361457.txt", text.encode())
            self.expect(2, complaint)


if __name__ == "__main__":
    unittest.main()
