#!/usr/bin/env python3
"""Check the certificates of OEIS A361457 and compare them with a b-file.

Two players take turns to remove two or three numbers that sum to k from
{1, ..., k-1}. Whoever cannot move loses, and k is a term if the first player
wins. A certificate holds the winner's replies; this program tries every move of
the loser. It follows format.md, whose sections the comments cite.

It does not compute the BLAKE3 digests, on which no proof rests. To detect a
changed file, run b3sum --check on the list of digests.

Exit codes: 0 the whole b-file is confirmed; 1 it is contradicted or a certificate
is rejected; 2 it cannot be read; 3 nothing is wrong, but some of it is unchecked.
"""

from __future__ import annotations

import argparse
import io
import re
import signal
import sys
from itertools import groupby
from pathlib import Path

VERIFIED, REJECTED, NOT_JUDGED = "verified", "rejected", "not judged"
VALUE, WIN, TABLE = 0, 1, 2
MAX_POSITIONS = 100_000_000  # Each takes about 100 bytes of memory.


class Rejected(Exception):
    """The file does not prove its claim."""


class NotJudged(Exception):
    """This program cannot tell."""


def must(condition: object, complaint: str) -> None:
    if not condition:
        raise Rejected(complaint)


class Header:
    """The envelope and the header (sections 1 and 2)."""

    def __init__(self, data: bytes) -> None:
        must(data[:8] == b"\x89GCT\r\n\x1a\n" and len(data) >= 44, "not a certificate")
        self.digest, version = data[-32:], int.from_bytes(data[8:12], "little")
        must(version > 0, "format version 0")
        if version > 1:
            raise NotJudged(f"format version {version}")
        stream, room = io.BytesIO(data[12:-32]), min(len(data) - 44, 16 << 20)

        def take(size: int) -> bytes:
            must(stream.tell() + size <= room, "the header is cut short or too long")
            return stream.read(size)

        def number(size: int) -> int:
            return int.from_bytes(take(size), "little")

        def numbers() -> list[int]:
            return [number(4) for _ in range(number(8))]

        def string() -> bytes:
            text = take(number(8))
            must(text.decode(errors="replace").encode() == text, "a string is not UTF-8")
            return text

        def claim() -> tuple[int, list[int], int]:
            tag = number(4)
            must(tag in (VALUE, WIN, TABLE), "unknown kind of claim")
            return tag, numbers(), number(4) if tag == VALUE else 0

        game, revision, parameters, given = string(), number(4), string(), number(1)
        must(given in (0, 1), "unknown kind of start")
        self.rules, self.start = (game, revision), numbers() if given else None
        self.setup, self.claim = (self.rules, parameters, self.start), claim()
        self.assumed = [(claim(), take(32)) for _ in range(number(8))]
        self.positions, self.replies = number(8), number(8)
        self.body_offset = 12 + stream.tell()
        match = re.fullmatch(rb"k=(0|[1-9][0-9]{0,2})", parameters)
        self.k = int(match[1]) if match else -1


# Section 4. A set of numbers is an integer with those bits set. A position is held as the
# list of its legal moves, since nothing else about it matters.


def legal_moves(k: int, numbers: list[int]) -> list[int]:
    moves = []
    for a in numbers:
        for b in numbers:
            c = k - a - b
            if a < b and c == 0:
                moves.append(1 << a | 1 << b)
            elif a < b < c and c in numbers:
                moves.append(1 << a | 1 << b | 1 << c)
    return moves


def after(moves: list[int], played: int) -> list[int]:
    return [move for move in moves if not move & played]


def split(moves: list[int]) -> tuple[int, int]:
    """Return the parity of the lone moves, and the union of the others: the part, or 0."""
    seen = shared = known = part = 0
    for move in moves:
        shared |= seen & move
        seen |= move
    for move in moves:
        if move & shared:
            part |= move
        else:
            known ^= 1
    return known, part


class Proof:
    """The walk through one body (sections 3 and 5). Making one checks the claim."""

    def __init__(self, header: Header, body: bytes, start: list[int]) -> None:
        self.size, self.at = 8 * len(body), 0
        # A spare zero at the end lets `choose` look one bit ahead.
        self.bits = format(int.from_bytes(body, "big") << 1, f"0{self.size + 1}b")
        self.positions_left, self.replies_left = header.positions, header.replies
        self.memory: dict[int, int] = {}

        def follow(line: list[int]) -> list[int]:
            moves = start
            for index in line:
                must(index < len(moves), "a line has an illegal move")
                moves = after(moves, moves[index])
            return moves

        for (tag, line, value), _ in header.assumed:
            known, part = split(follow(line))
            must(tag == VALUE and part and part not in self.memory, "a bad assumed claim")
            self.memory[part] = value ^ known
        tag, line, value = header.claim
        must(tag != TABLE, "this game has no tables")
        moves = follow(line)
        if tag == WIN:
            must(moves, "a win is claimed, but there is no move")
            self.prove(after(moves, moves[self.choose(len(moves))]), 0)
        else:
            self.prove(moves, value)
        must(self.positions_left == self.replies_left == 0, "the header's counts are wrong")
        must(self.size - self.at < 8 and "1" not in self.bits[self.at :], "bits are left over")

    def choose(self, count: int) -> int:
        width = count.bit_length() - 1
        short = (2 << width) - count
        longer = int(self.bits[self.at : self.at + width + 1], 2)
        if longer >> 1 < short:
            index, self.at = longer >> 1, self.at + width
        else:
            index, self.at = longer - short, self.at + width + 1
        if self.at > self.size:
            raise Rejected("the body runs out")
        return index

    def prove(self, moves: list[int], n: int) -> None:
        """Show that the position has Grundy value n."""
        known, part = split(moves)
        if part and part not in self.memory:
            self.prove_part([move for move in moves if move & part], n ^ known)
            self.memory[part] = n ^ known
        if n != known ^ (self.memory[part] if part else 0):
            raise Rejected("a position lacks the value that the proof needs")

    def prove_part(self, moves: list[int], n: int) -> None:
        """Show that some move reaches each value below n, and that no move reaches n."""
        self.positions_left -= 1
        must(self.positions_left >= 0 and self.replies_left >= 0, "the header's counts are wrong")
        answered = set()
        for lower in range(n):
            self.replies_left -= 1
            a = moves[self.choose(len(moves))]
            self.prove(after(moves, a), lower)
            answered.add(a)
        for a in moves:
            if a not in answered:
                self.replies_left -= 1
                replies = after(moves, a)
                if not replies and n == 0:
                    raise Rejected("a move has no reply")
                i = self.choose(len(replies) + n)
                if i < len(replies):
                    self.prove(after(replies, replies[i]), n)
                    answered.add(replies[i])  # The pair rule: a answers this move in turn.
                else:
                    self.prove(replies, i - len(replies))


def judge(data: bytes, earlier: dict[bytes, Header | None]) -> tuple[str, str]:
    """Return the verdict on one file and the reason (section 6).

    `earlier` starts as {} and gains each verified file, so judge parts before their root.
    """
    try:
        header = Header(data)
        for claim, digest in header.assumed:
            must(digest in earlier, f"its part {digest.hex()[:16]} is missing or rejected")
            if (cited := earlier[digest]) is None:
                raise NotJudged(f"its part {digest.hex()[:16]} was not judged")
            must(cited.claim == claim, "a part proves another claim")
        if header.rules != (b"sum-removal", 1):
            raise NotJudged("these are not the rules of A361457")
        must(0 <= header.k <= 128, "bad parameters")
        numbers = list(range(1, header.k))
        if header.start is not None:
            numbers = sorted(set(numbers) & set(header.start))
            must(numbers == header.start, "a bad start")
        if header.positions > MAX_POSITIONS:
            raise NotJudged("too many positions")
        for _, digest in header.assumed:
            cited = earlier[digest]
            must(cited and cited.setup == header.setup, "a part is about another game")
        Proof(header, data[header.body_offset : -32], legal_moves(header.k, numbers))
    except Rejected as reason:
        return REJECTED, str(reason)
    except (NotJudged, MemoryError) as reason:
        earlier.setdefault(data[-32:], None)
        return NOT_JUDGED, str(reason) or "out of memory"
    earlier[header.digest] = header
    return VERIFIED, f"{header.replies:,} replies"


# The proof ends here. The rest finds the files and compares the winners with the b-file.


def in_order(folder: Path) -> list[tuple[int, Path]]:
    """List the certificates with their k: the smallest first, but parts before their roots."""
    files: list[tuple[int, int, Path, bytes, set[bytes]]] = []
    for path in folder.rglob("*.gcert"):
        if not path.is_dir() and not any(n[0] == "." for n in path.relative_to(folder).parts):
            try:
                header = Header(path.read_bytes())
                cited = {digest for _, digest in header.assumed}
                files.append((header.k, header.replies, path, header.digest, cited))
            except (Rejected, NotJudged, OSError):
                files.append((-1, 0, path, b"", set()))  # The reason is given in its turn.
    order = []
    for k, group in groupby(sorted(files), key=lambda file: file[0]):
        waiting = {path: (digest, cited) for _, _, path, digest, cited in group}
        while waiting:
            later = {digest for digest, _ in waiting.values()}
            ready = [path for path, (_, cited) in waiting.items() if not cited & later]
            for path in ready or list(waiting):  # Files that cite in a circle get rejected.
                order.append((k, path))
                del waiting[path]
    return order


def check_folder(folder: Path, through: int | None) -> tuple[dict[int, bool], int]:
    """Return whether the first player wins, for each settled k, and the number of rejections."""
    earlier: dict[bytes, Header | None] = {}
    wins, rejections = {}, 0
    files = [path for k, path in in_order(folder) if through is None or k <= through]
    for count, path in enumerate(files, 1):
        name = path.relative_to(folder).as_posix()
        print(f"[{count}/{len(files)}] {name!a} ", end="", flush=True)
        try:
            data = path.read_bytes()
            verdict, reason = judge(data, earlier)
        except OSError as error:
            verdict, reason = NOT_JUDGED, ascii(error.strerror)
        rejections += verdict == REJECTED
        if verdict == VERIFIED:
            header = Header(data)
            tag, line, value = header.claim
            if header.k >= 1 and header.start is None and not line:
                wins[header.k] = tag == WIN or value != 0
                reason += f"; k={header.k} is {'a' if wins[header.k] else 'not a'} term"
        print(f"{verdict}: {reason}", flush=True)
    return wins, rejections


def read_terms(path: Path) -> list[int]:
    raw = path.read_bytes()
    text = raw.decode("utf-16" if raw[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig", "replace")
    terms: list[int] = []
    for number, line in enumerate(text.splitlines(), 1):
        if line := line.partition("#")[0].strip():
            match = re.fullmatch(r"([0-9]+)\s+([0-9]+)", line)
            if not match or int(match[1]) != len(terms) + 1:
                raise ValueError(f"line {number}: expected the index {len(terms) + 1} and a term")
            if int(match[2]) <= (terms[-1] if terms else 0):
                raise ValueError(f"line {number}: the terms must be positive and rise")
            terms.append(int(match[2]))
    if not terms:
        raise ValueError("it has no terms")
    return terms


def all_but(numbers: list[int], last: int) -> str:
    """Write 1..last, without these rising numbers, as ranges."""
    ranges = [(a + 1, b - 1) for a, b in zip([0, *numbers], [*numbers, last + 1]) if b - a > 1]
    return ", ".join(f"k={a}" if a == b else f"k={a}..{b}" for a, b in ranges) or "none"


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("folder", nargs="?", type=Path, help="default: this program's folder")
    parser.add_argument("--b-file", type=Path, metavar="FILE", help="default: folder/b361457.txt")
    parser.add_argument("--through", type=int, metavar="K", help="leave every larger k unchecked")
    arguments = parser.parse_args()
    folder = arguments.folder or Path(__file__).resolve().parent
    if not folder.is_dir():
        parser.error(f"{str(folder)!a} is not a folder")
    b_file = arguments.b_file or folder / "b361457.txt"
    try:
        terms = read_terms(b_file)
    except (OSError, ValueError) as error:
        parser.error(f"cannot read the b-file {b_file.as_posix()!a}: {error}")

    wins, rejections = check_folder(folder, arguments.through)
    settled = sorted(k for k in wins if k <= terms[-1])
    wrong = [k for k in settled if wins[k] != (k in terms)]
    confirmed = all_but([k for k in range(1, 129) if k not in settled or k in wrong], 128)
    print(f"\nThe b-file has {len(terms)} terms, and so makes a claim for k=1..{terms[-1]}.")
    print("The digests were not checked: that is left to b3sum.")
    for k in wrong:
        claim = "omits it" if wins[k] else f"lists it as a({terms.index(k) + 1})"
        winner = "first" if wins[k] else "second"
        print(f"CONTRADICTED: the {winner} player wins k={k}, but the b-file {claim}.")
    if rejections:
        print(f"REJECTED: {rejections} of the certificates; see above.")
    print(f"Confirmed: {confirmed}\nUnchecked: {all_but(settled, terms[-1])}")
    return 1 if wrong or rejections else 3 if len(settled) < terms[-1] else 0


if __name__ == "__main__":
    if sys.platform != "win32":
        signal.signal(signal.SIGPIPE, signal.SIG_DFL)  # End quietly when piped into `head`.
    sys.exit(main())
