"""The package as a notebook uses it. GAMECERT_PROGRAM names the program."""

import doctest
import importlib.util
import os
import subprocess
import sys
import unittest
from pathlib import Path

import gamecert as g
from gamecert.positions import text_of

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
        graph.add_node("alone")
        self.assertEqual(g.grundy(g.node_kayles(graph)), 2)

    def test_the_examples_of_the_docs_hold(self):
        session = (DOCS / "rules.md").read_text("utf-8").split("```pycon\n")[1].split("```")[0]
        test = doctest.DocTestParser().get_doctest(session, {}, "rules.md", None, 0)
        self.assertEqual(doctest.DocTestRunner().run(test), (0, 2))

        page = (DOCS / "format-rules.md").read_text("utf-8")
        self.assertIn(f"is `{text_of((frozenset({2, 10}), 'x', True))}`", page)
        game = g.removal([("b", "a"), g.Move(["c"], ["a", "c"]), ("a", "b")])
        self.assertIn(f"has `{game.moves.parameters}`", page)
