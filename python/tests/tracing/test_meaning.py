"""A board means what its function does."""

import math
import os
import subprocess
import sys
import unittest
from functools import partial, reduce
from itertools import product
from operator import itemgetter, or_
from typing import NamedTuple

import random_plays
from agreement import agree, traced
from gamecert import Error, Sum

SEEDS = int(os.environ.get("SEEDS", 100))
SMALL = range(-2, 5)


def lines(play, start, moves=(0,), judges=()):
    return traced(play, moves, start, judges=judges).parameters.splitlines()


class Walker(NamedTuple):
    at: tuple
    seen: frozenset

    @property
    def row(self):
        return self.at[0]

    def has_seen(self, cell):
        return cell in self.seen


class Meaning(unittest.TestCase):
    def test_random_functions(self):
        options = errors = refused = 0
        for seed in range(SEEDS):
            text, space = random_plays.source(seed), {}
            exec(text, space)
            with self.subTest(seed=seed, source=text):
                try:
                    counts = agree(space["play"], range(3), list(random_plays.positions(seed)))
                except Error as error:
                    self.assertRegex(str(error), "too many ways|a case for each value")
                    refused += 1
                    continue
                options, errors = options + counts[0], errors + counts[1]
        self.assertGreater(options, 40 * SEEDS)
        self.assertGreater(errors, 4 * SEEDS)
        self.assertLess(refused, SEEDS / 20)

    def test_sorting_networks_of_each_size(self):
        for size in range(1, 12):
            agree(lambda p, _: tuple(sorted(p)), [0], list(product((0, 1), repeat=size)))

    def test_named_tuples_and_cells_that_depend_on_the_position(self):
        def walk(p, step):
            y, x = p.row + step[0], p.at[1] + step[1]
            if 0 <= y < 3 and 0 <= x < 3 and not p.has_seen((y, x)):
                return p._replace(at=(y, x), seen=p.seen | {(y, x)})

        cells = list(product(range(3), repeat=2))
        walkers = [Walker(at, frozenset(cells[::i])) for at in cells for i in (2, 5)]
        self.assertGreater(agree(walk, [(0, 1), (-1, 0), (1, 1)], walkers)[0], 10)

    def test_membership_bounds_an_integer(self):
        def take(p, _):
            return (p[0] - {p[1]}, p[1] + 1) if p[1] in p[0] else None

        self.assertEqual(agree(take, [0], [(frozenset({1, 3}), x) for x in SMALL]), (2, 0))

    def test_sets_at_the_edges_of_words(self):
        def flip(left, item):
            return left ^ {item, len(left) % 2} if max(left) > item else None

        for size in (59, 60, 61, 120, 121, 256):
            sets = [frozenset(range(first, size, 2)) for first in (0, 1)]
            self.assertGreater(agree(flip, [0, 58, size - 2, size - 1], sets)[0], 2)

    def test_a_list_that_a_helper_changes(self):
        def lower(heaps, i):
            if heaps[i] > 0:
                heaps[i] -= 1

        def play(p, i):
            heaps = list(p)
            lower(heaps, i)
            lower(heaps, heaps[1])
            return tuple(heaps)

        options, errors = agree(play, [0, 1], list(product(SMALL, repeat=2)))
        self.assertTrue(options and errors)

    def test_the_library(self):
        def play(p, move, scale):
            a, b = itemgetter(1, 0)(p)
            assert 0 <= a < 9
            return math.isqrt(a) * scale, reduce(or_, map(move, (a, b))) + math.prod(p)

        positions = list(product(SMALL, repeat=2))
        self.assertEqual(agree(partial(play, scale=2), [abs, lambda x: x + 1], positions), (70, 28))

    def test_the_branches_of_helpers_do_not_multiply(self):
        def cut(x):
            return x - 1 if x > 2 else 0

        agree(lambda p, _: tuple(map(cut, p)), [0], [tuple(range(i, i + 40)) for i in SMALL])

    def test_a_move_that_always_fails(self):
        self.assertEqual(agree(lambda p, move: p + 6 // move, [0, 2], [1]), (1, 1))

    @unittest.skipIf(sys.version_info < (3, 10), "needs match")
    def test_match(self):
        space = {}
        cases = "  case (0, y): return y, y\n  case (x, 1 | 2) if x > move: return 0, x"
        exec(f"def play(p, move):\n match p:\n{cases}", space)
        self.assertEqual(agree(space["play"], [1], list(product(SMALL, repeat=2))), (13, 0))


class Text(unittest.TestCase):
    def test_guards_come_first_and_no_step_is_wasted(self):
        def play(p, number):
            left, lead = p
            after, unused = lead + 2 * number - 1, lead * lead  # noqa: F841
            if number in left:
                return left - {number}, max(after, -(lead + 3)) if after else 0

        steps = ["add p1 3", "sub 0 t1", "max t1 t2", "and p0 -3"]
        found = lines(play, (frozenset({1, 2}), 0), [2])
        self.assertEqual(found[:2], ["fields 2", 'shape [{"set":[[1,2]]},"int"]'])
        self.assertEqual(found[2:5], ["move 2", "and p0 2", "if t0"])
        self.assertEqual(len(found), 5 + len(steps) + 2)

    def test_sorting_has_no_branches(self):
        found = lines(lambda p, _: tuple(sorted(p)), ((0, 1),) * 6)
        self.assertEqual([line for line in found if line.startswith(("if", "unless"))], [])

    def test_sums_and_scoring(self):
        found = lines(lambda p, _: Sum(0, p - 1) if p else None, 3, judges=(bool, abs, bool))
        self.assertEqual(found[2:6], ["move 0", "if p0", "add p0 -1", "give 0 t0"])
        self.assertEqual(found[-2:], ["eq t2 0", "give t3"])

    def test_starts(self):
        start = (frozenset({"b", "a"}), (-2, True))
        board = traced(lambda p, _: None, [0], start)
        self.assertEqual(board.spell([start, (frozenset("b"), (7, False))]), ["3,-2,1", "2,7,0"])

    def test_hash_seeds_change_nothing(self):
        program = """if 1:
            from agreement import traced
            def play(p, words):
                if all(word in p[0] for word in words):
                    return p[0] - words | {"new", None}, p[1] + sum(len(w) * p[1] for w in words)
            moves = [{"one", "three"}, frozenset({"a", "bc", "one", "seven"})]
            print(traced(play, moves, (frozenset().union(*moves), 1)).parameters)"""
        run = partial(subprocess.check_output, cwd=os.path.dirname(__file__))
        seeds = ({**os.environ, "PYTHONHASHSEED": seed} for seed in "1234")
        self.assertEqual(len({run([sys.executable, "-Bc", program], env=env) for env in seeds}), 1)
