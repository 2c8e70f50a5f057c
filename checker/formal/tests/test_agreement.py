"""The Coq and Rust checkers give the same verdicts on the games that remove items."""

import random
import re
import subprocess
import tempfile
import unittest
from pathlib import Path

from blake3 import blake3
from encoding import sealed, text, u32, unsealed, value, win
from forger import FAULTS, Game, Proof
from programs import COQ, PROVER, RUST

# Each with its items. The large ones have items on both sides of every edge of a word.
GAMES = [
    ("divisor-removal", "k=20", range(2, 21)),
    ("divisor-removal", "k=257", range(2, 258)),
    ("node-kayles", "graph=path;n=19", range(19)),
    ("node-kayles", "graph=path;n=256", range(256)),
    ("node-kayles", "graph=grid;rows=3;cols=6", range(18)),
    ("node-kayles", "graph=grid;rows=7;cols=2", range(14)),
    ("node-kayles", "graph=grid;rows=64;cols=4", range(256)),
    ("node-kayles", "graph=queens;n=6", range(36)),
    ("node-kayles", "graph=queens;n=16", range(256)),
    ("node-kayles", "graph=petersen;n=9", range(18)),
    ("node-kayles", "graph=petersen;n=128", range(256)),
    ("cram", "rows=4;cols=4", range(16)),
    ("cram", "rows=6;cols=3", range(18)),
    ("cram", "rows=1;cols=256", range(256)),
    ("cram", "rows=85;cols=3", range(255)),
    ("own-graph", "vertices=0,7,9,12,4294967295;edges=0,7/9,7/7,9/12,9/4294967295,9", None),
]


def random_game(seeded):
    """Two clusters of items, with repeated moves, and with moves whose two lists overlap."""
    items = seeded.sample([*range(20), 2**31, 2**32 - 1], 10)
    moves = []
    for _ in range(seeded.randint(5, 12)):
        cluster = seeded.choice([items[:6], items[6:]])
        needs = seeded.sample(cluster, seeded.choice([1, 1, 2, 2, 3]))
        moves += [(needs, seeded.sample(cluster, seeded.randint(0, 2)))] * seeded.choice([1, 1, 2])
    seeded.shuffle(moves)
    return Game(items, moves)


def written(proof, claim, assumed=(), setup=None):
    game, parameters = setup or (b"own-removal", proof.game.parameters())
    counts = (proof.positions, proof.replies)
    return sealed(unsealed(game, parameters, None, claim, assumed, counts, proof.body()))


def value_proof(game, n, fault=None, setup=None):
    proof = Proof(game, fault)
    proof.prove(game.items, n)
    return written(proof, value(n), setup=setup)


def abridged(words):
    """The Rust checker shows long parameters by their digest."""
    parameters = words.split()[1].rstrip(":")
    digest = blake3(parameters.encode()).hexdigest()
    return words.replace(parameters, f"with rules {digest}") if len(parameters) > 200 else words


def verdicts(checker, folder):
    said = subprocess.run([checker, "."], cwd=folder, capture_output=True, text=True, timeout=300)
    lines = re.findall(r"^(verified|rejected|error) \S*?(\d+)\.gcert: (.*)", said.stdout, re.M)
    return {int(number): (status, words) for status, number, words in lines}


class Agreement(unittest.TestCase):
    def judge(self, files):
        """For each file, whether both checkers verify it. They must agree, and in their words."""
        with tempfile.TemporaryDirectory() as folder:
            for number, content in enumerate(files):
                Path(folder, f"{number}.gcert").write_bytes(content)
            in_coq = verdicts(COQ, folder)
            in_rust = verdicts(RUST, folder)
        for number, content in enumerate(files):
            status, words = in_coq[number]
            rust_status, rust_words = in_rust[number]
            self.assertNotIn("a fault in this checker", words)
            if status == "verified":
                self.assertEqual((status, abridged(words)), (rust_status, rust_words))
            elif "the limit of" not in rust_words:  # Each checker has limits of its own.
                self.assertEqual(status, rust_status, (words, rust_words, content))
        return [in_coq[number][0] == "verified" for number in range(len(files))]

    def test_the_provers_files_and_their_mutations(self):
        seeded = random.Random(1)
        with tempfile.TemporaryDirectory() as out:
            for game, parameters, items in GAMES:
                starts = [] if items and len(items) > 40 else ["all"]
                for edge in [9, 63, 126, 189, 252] if items else []:
                    near = items[max(edge - 9, 0) : edge + 9] or items
                    starts.append(
                        ",".join(map(str, sorted(seeded.sample(near, len(near) * 4 // 5))))
                    )
                for start in starts:
                    command = [
                        PROVER,
                        "prove",
                        "--game",
                        game,
                        "--params",
                        parameters,
                        "--out",
                        out,
                    ]
                    command += ["--position", start, "--threads", "1", "--memory", "256M"]
                    command += seeded.choice([[], ["--grundy"], ["--grundy"]])
                    subprocess.run(command, check=True, capture_output=True)
            files = [path.read_bytes() for path in sorted(Path(out).rglob("*.gcert"))]
        self.assertGreater(len(files), 4 * len(GAMES))
        self.assertTrue(all(self.judge(files)))

        mutated = []
        for content in files * 8:
            changed = bytearray(content[:-32])
            place = seeded.randrange(
                12 if seeded.random() < 0.5 else len(changed) - 8, len(changed)
            )
            changed[place] ^= 1 << seeded.randrange(8 if place == len(changed) - 1 else 3)
            mutated.append(sealed(bytes(changed)))
        self.assertGreater(self.judge(mutated).count(False), len(mutated) // 2)

    def test_each_broken_rule_is_caught(self):
        seeded = random.Random(2)
        games = [random_game(seeded) for _ in range(150)]
        self.assertTrue(all(self.judge([value_proof(g, g.value(g.items)) for g in games])))
        for fault in FAULTS:
            with self.subTest(fault):
                true_claims = [value_proof(g, g.value(g.items), fault) for g in games]
                self.assertIn(False, self.judge(true_claims))
        for fault in [None, *FAULTS]:
            with self.subTest(fault):
                false_claims = [value_proof(g, g.value(g.items) ^ 1, fault) for g in games]
                self.assertNotIn(True, self.judge(false_claims))

    def test_a_proof_without_symmetry_or_spare_cells_is_no_proof_of_a_board(self):
        sides = [
            (a, b) for a in range(12) for b in (a + 1, a + 4) if b < 12 and (b % 4 or b > a + 1)
        ]
        kayles = [([v], [a + b - v for a, b in sides if v in (a, b)]) for v in range(12)]
        for moves, setup in [
            (kayles, (b"node-kayles", b"graph=grid;rows=3;cols=4")),
            ([(side, []) for side in sides], (b"cram", b"rows=3;cols=4")),
        ]:
            game = Game(range(12), moves)
            files = [value_proof(game, game.value(game.items), setup=s) for s in (None, setup)]
            self.assertEqual(self.judge(files), [True, False])

    def test_cited_parts(self):
        seeded = random.Random(3)
        files = []
        expected = []
        for game in [random_game(seeded) for _ in range(60)]:
            option = game.after(game.items, 0)
            n = game.value(option)
            part_proof = Proof(game)
            part_proof.prove(option, n)
            part = written(part_proof, value(n, [0]))
            _, parts = part_proof.split(option)
            root = Proof(game, assumed=parts)
            root.choose(0, len(game.all_moves))
            citation = (value(n, [0]), part[-32:])
            other_rules = (b"own-removal", game.parameters() + b"/%d" % min(game.items))
            files += [
                part,
                written(root, win(), [citation]),
                written(Proof(game), value(n, [0]), [citation]),
                written(Proof(game), value(n ^ 1, [0]), [citation]),
                written(Proof(game), value(n ^ 1, [0]), [(value(n ^ 1, [0]), part[-32:])]),
                written(Proof(game), value(n, [0]), [citation, citation]),
                written(Proof(game), value(n, [0]), [citation], other_rules),
            ]
            usable = len(parts) == 1
            expected += [True, usable and n == 0, usable, False, False, False, False]
        self.assertEqual(self.judge(files), expected)
        self.assertIn(True, expected[1::7])

    def test_parameters_have_one_spelling(self):
        seeded = random.Random(4)
        spellings = [(game, parameters) for game, parameters, _ in GAMES]
        spellings += [
            ("own-removal", "items=0,1,20;moves=0,1+1,20/20"),
            ("cram", "rows=0;cols=256"),
        ]
        spellings += [("own-removal", "items=-;moves=-"), ("own-graph", "vertices=-;edges=-")]
        for game, parameters in spellings * 40:
            place = seeded.randrange(len(parameters) + 1)
            added = seeded.choice(["", "", *"0011259,/+-;= \0"])
            removed = seeded.randint(0, 1)
            spellings.append((game, parameters[:place] + added + parameters[place + removed :]))
        files = [
            sealed(unsealed(game.encode(), parameters.encode(), [], value(0), [], (0, 0), b""))
            for game, parameters in spellings
        ]
        revised = files[0][:-32].replace(text(b"divisor-removal") + u32(1), text(b"cram") + u32(2))
        accepted = self.judge([*files, sealed(revised)])
        self.assertTrue(all(accepted[: len(GAMES) + 4]))
        self.assertGreater(accepted.count(False), len(files) // 2)
