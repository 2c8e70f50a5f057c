"""The package as a notebook uses it."""

import importlib.util
import os
import subprocess
import sys
import unittest
from pathlib import Path

import gamecert as g
from gamecert.positions import text_of
from gamecert.reach import Reach

DOCS = Path(__file__).parents[2] / "docs"


def down(p):
    return [p - a for a in (1, 2) if a <= p]


class Notebook(unittest.TestCase):
    def test_every_question_is_answered(self):
        game = g.position(down, 7)
        self.assertEqual([g.grundy(option) for option in g.options(game)], [2, 0])
        self.assertEqual((g.wins(game), g.wins(game, misere=True)), (True, False))
        self.assertEqual(g.outcome(g.position(lambda p: [p], "x")), "D")
        self.assertEqual(g.score(game, bool, lambda p: -4), -4)
        self.assertIs(g.can_force(game, bool, lambda p: p == 0), True)
        self.assertEqual(g.grundy(g.node_kayles([(1, 2), (2, 3)])), 2)
        self.assertEqual([g.grundy(g.octal("0.77", n)) for n in range(6)], [0, 1, 2, 3, 1, 4])
        self.assertEqual([g.grundy(g.subtraction(range(1, n + 1), n)) for n in (3, 4)], [3, 4])

    def test_a_board_and_many_starts_are_answered(self):
        game = g.board(lambda p, a: p - a if a <= p else None, (1, 2), 7)
        self.assertEqual([option.at for option in g.options(game)], [5, 6])
        self.assertEqual((g.grundy(game), g.wins(game, misere=True)), (1, False))
        self.assertEqual(g.score(game, lambda p: p > 3, lambda p: p - 4), -4)
        for moves in (game.moves, down):
            self.assertEqual(g.grundy(g.position(moves, g.Each(range(5)))), [0, 1, 2, 0, 1])

    def test_a_changed_function_is_other_rules(self):
        rules = {}
        games = [
            g.position(lambda p: range(max(0, p - rules["most"]), p), 10),
            g.board(lambda p, a: p - a if a <= min(p, rules["most"]) else None, range(1, 4), 10),
        ]
        for rules["most"], value in (1, 0), (2, 1), (3, 2):
            self.assertEqual([g.grundy(game) for game in games], [value, value])

    def test_sums_with_one_total_have_other_hashes(self):
        self.assertEqual(hash(g.Sum(1, (2,))), hash(g.Sum((2,), 1)))
        self.assertEqual(len({hash(g.Sum(a, 100 - a)) for a in range(50)}), 50)

    def test_an_error_leaves_the_session_usable(self):
        with self.assertRaisesRegex(g.Error, "cycle"):
            g.grundy(g.position(lambda p: [1 - p], 0))
        with self.assertRaises(g.Error) as raised:
            g.wins(g.position(lambda p: [1 // p - 1], 1))
        self.assertIsInstance(raised.exception.__cause__, ZeroDivisionError)
        self.assertEqual(g.grundy(g.position(down, 8)), 2)

    def test_an_interrupt_leaves_the_session_usable(self):
        def interrupted(p):
            if p < 5:
                raise KeyboardInterrupt
            return down(p)

        with self.assertRaises(KeyboardInterrupt):
            g.grundy(g.position(interrupted, 9))
        self.assertEqual(g.grundy(g.position(down, 10)), 1)

    def test_a_missing_program_is_named(self):
        ask = [sys.executable, "-Bc", "import gamecert as g; g.grundy(g.octal('0.7', 1))"]
        environment = {**os.environ, "GAMECERT_PROGRAM": "no-such-program"}
        ran = subprocess.run(ask, env=environment, capture_output=True, text=True)
        self.assertIn("cannot run the program no-such-program", ran.stderr)

    @unittest.skipUnless(importlib.util.find_spec("networkx"), "networkx is not installed")
    def test_a_networkx_graph_keeps_its_lone_vertices(self):
        import networkx

        graph = networkx.grid_2d_graph(3, 5)
        self.assertEqual(g.grundy(g.node_kayles(graph)), 3)
        self.assertEqual([g.grundy(g.node_kayles(it)) for it in (graph.edges, graph.adj)], [3, 3])
        graph.add_node("alone")
        self.assertEqual(g.grundy(g.node_kayles(graph)), 2)

    @unittest.skipUnless(importlib.util.find_spec("networkx"), "networkx is not installed")
    def test_a_networkx_graph_is_compared_and_a_refilled_one_is_other_rules(self):
        import networkx

        graph = networkx.DiGraph()
        for most, value in (1, 0), (2, 1), (3, 2):
            graph.clear()
            graph.add_edges_from((p, q) for p in range(11) for q in range(max(0, p - most), p))
            self.assertEqual(g.grundy(g.position(graph.successors, 10)), value)
        self.assertIsNone(Reach([graph.successors]).why_changed())

    def test_the_examples_of_the_docs_hold(self):
        page = (DOCS / "format-rules.md").read_text("utf-8")
        self.assertIn(f"is `{text_of((frozenset({2, 10}), 'x', True))}`", page)
        game = g.removal([("b", "a"), g.Move(["c"], ["a", "c"]), ("a", "b")])
        self.assertIn(f"has `{game.moves.parameters}`", page)


if __name__ == "__main__":
    unittest.main()
