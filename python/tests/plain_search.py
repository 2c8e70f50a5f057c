"""The names of a rules file by memoised search, with no certificate. Tests compare with this.

Answers are remembered for good, so a file's functions must not change between its questions.

python3 plain_search.py RULES.py FIRST LAST
"""

import runpy
import sys
from collections import namedtuple
from functools import cache

Game = namedtuple("Game", "moves at")
Move = namedtuple("Move", "needs also")
position = Game


class Each:
    def __init__(self, starts):
        self.starts = list(starts)

    def games(self, moves):
        return [Game(moves, start) for start in self.starts]


def board(play, moves, start):
    moves = list(moves)
    return Game(lambda p: [q for q in (play(p, move) for move in moves) if q is not None], start)


class Sum(namedtuple("Sum", "parts is_sum")):
    def __new__(cls, *parts):
        return super().__new__(cls, tuple(sorted(parts)), Sum)


def removal(moves):
    moves = [move if isinstance(move, Move) else Move(move, ()) for move in moves]
    moves = [Move(frozenset(needs), frozenset(also)) for needs, also in moves]

    def play(left):
        return [left - move.needs - move.also for move in moves if move.needs <= left]

    return Game(play, frozenset(item for move in moves for item in move.needs | move.also))


def node_kayles(edges, vertices=()):
    if isinstance(edges, dict):
        edges = [(u, v) for u, near in edges.items() for v in (u, *near)]
    edges = [set(edge) for edge in edges]
    everything = set(vertices).union(*edges)
    return removal(Move({v}, [u for edge in edges if v in edge for u in edge]) for v in everything)


def subtraction(amounts, heap):
    amounts = set(amounts)
    return Game(lambda size: [size - amount for amount in amounts if amount <= size], heap)


@cache
def take_and_break(code):
    digits = [int(digit) for digit in ("0" + code).replace(".", "")[code.index(".") :]]

    def play(size):
        found = []
        for rest, digit in zip(range(size, -1, -1), digits):
            if digit & (1 if rest == 0 else 2):
                found.append(rest)
            if digit >= 4:
                found += [Sum(small, rest - small) for small in range(1, rest // 2 + 1)]
        return found

    return play


def octal(code, heap):
    return Game(take_and_break(code), heap)


def options(game):
    moves, at = game
    if type(at) is not Sum:
        return [Game(moves, option) for option in dict.fromkeys(moves(at))]
    found = set()
    for part in at.parts:
        others = list(at.parts)
        others.remove(part)
        for option in moves(part):
            found.add(Sum(*others, *(option.parts if type(option) is Sum else [option])))
    return [Game(moves, option) for option in found]


@cache
def grundy(game):
    if type(game.at) is Each:
        return [grundy(one) for one in game.at.games(game.moves)]
    value = 0
    if type(game.at) is Sum:
        for part in game.at.parts:
            value ^= grundy(Game(game.moves, part))
        return value
    taken = {grundy(option) for option in options(game)}
    while value in taken:
        value += 1
    return value


@cache
def wins(game, misere=False):
    if type(game.at) is Each:
        return [wins(one, misere) for one in game.at.games(game.moves)]
    if type(game.at) is Sum and not misere:
        return grundy(game) > 0
    found = options(game)
    return not all(wins(option, misere) for option in found) if found else misere


def outcome(game):
    """Retrograde analysis, for games with finitely many positions."""
    if type(game.at) is Each:
        return [outcome(one) for one in game.at.games(game.moves)]
    graph = {}
    pending = [game]
    while pending:
        at = pending.pop()
        if at not in graph:
            graph[at] = set(options(at))
            pending += graph[at]
    lost = set()
    while True:
        won = {at for at, found in graph.items() if found & lost}
        now_lost = {at for at, found in graph.items() if found <= won}
        if now_lost == lost:
            return "N" if game in won else "P" if game in lost else "D"
        lost = now_lost


@cache
def score(game, maximises, result):
    if type(game.at) is Each:
        return [score(one, maximises, result) for one in game.at.games(game.moves)]
    scores = [score(option, maximises, result) for option in options(game)]
    if not scores:
        return result(game.at)
    return max(scores) if maximises(game.at) else min(scores)


def can_force(game, chooses, goal):
    if type(game.at) is Each:
        return [can_force(one, chooses, goal) for one in game.at.games(game.moves)]
    return bool(score(game, chooses, goal))


def main(path, first, last):
    sys.setrecursionlimit(1_000_000)
    sys.modules["gamecert"] = sys.modules[__name__]
    names = runpy.run_path(path)
    ks = range(int(first), int(last) + 1)
    terms = [names["term"](k) + 0 for k in ks] if "term" in names else filter(names["listed"], ks)
    print(*terms, sep=",")


if __name__ == "__main__":
    main(*sys.argv[1:])
