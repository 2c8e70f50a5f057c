"""Writes proofs of small own-removal games, honestly or with one rule of the format broken."""

from functools import cache, reduce
from itertools import count
from operator import or_

FAULTS = [
    "the pair rule always holds",
    "the pair rule never holds",
    "the pair rule answers every copy",
    "equal values are taken for equal parts",
    "parts are not sorted",
    "dead items stay",
    "lone items count for nothing",
    "everything is lone",
    "lower values are not shown",
    "the last move is not answered",
]


class Game:
    """Sets are frozensets of items. A move is (needs, others)."""

    def __init__(self, items, moves):
        self.items = frozenset(items)
        self.all_moves = [(frozenset(needs), frozenset(others)) for needs, others in moves]
        self.value = cache(self.value)

    def parameters(self):
        def spelled(some):
            return ",".join(map(str, sorted(some)))

        moves = [spelled(n) + ("+" + spelled(o) if o else "") for n, o in self.all_moves]
        return f"items={spelled(self.items)};moves={'/'.join(moves)}".encode()

    def moves(self, position):
        return [i for i, (needs, _) in enumerate(self.all_moves) if needs <= position]

    def removes(self, move):
        return reduce(or_, self.all_moves[move])

    def after(self, position, move):
        return position - self.removes(move)

    def value(self, position):
        options = {self.value(self.after(position, move)) for move in self.moves(position)}
        return next(n for n in count() if n not in options)

    def components(self, position):
        classes = [frozenset([item]) for item in position]
        for needs, others in self.all_moves:
            if needs & position:
                joined = [one for one in classes if one & (needs | others)]
                classes = [one for one in classes if one not in joined] + [reduce(or_, joined)]
        return classes


class Proof:
    """Where no choice is right, it makes the first and goes on."""

    def __init__(self, game, fault=None, assumed=()):
        self.game = game
        self.fault = fault
        self.memory = {part: game.value(part) for part in assumed}
        self.bits = ""
        self.positions = 0
        self.replies = 0

    def body(self):
        padded = self.bits + "0" * (-len(self.bits) % 8)
        return bytes(int(padded[i : i + 8], 2) for i in range(0, len(padded), 8))

    def choose(self, index, choices):
        width = choices.bit_length() - 1
        short = (2 << width) - choices
        if index >= short:
            self.bits += format(index + short, f"0{width + 1}b")
        elif width > 0:
            self.bits += format(index, f"0{width}b")

    def reply(self, is_right):
        self.replies += 1
        index = is_right.index(True) if True in is_right else 0
        self.choose(index, len(is_right))
        return index

    def split(self, position):
        game = self.game
        if self.fault != "dead items stay":
            position &= frozenset().union(*map(game.removes, game.moves(position)))
        classes = game.components(position)
        if self.fault == "everything is lone":
            return len(classes) % 2, []
        parts = [one for one in classes if len(one) > 1]
        known = 0 if self.fault == "lone items count for nothing" else len(classes) - len(parts)
        if self.fault == "equal values are taken for equal parts":
            values = [game.value(part) for part in parts]
            parts = [part for part in parts if values.count(game.value(part)) % 2]
        parts.sort(key=lambda part: (len(part), sorted(part, reverse=True)))
        return known % 2, parts[::-1] if self.fault == "parts are not sorted" else parts

    def prove(self, position, n):
        known, parts = self.split(position)
        missing = n ^ known
        for part in parts:
            if part not in self.memory:
                wanted = missing if part == parts[-1] else self.game.value(part)
                if part != parts[-1]:
                    self.choose(wanted, len(self.game.moves(part)) + 1)
                self.prove_part(part, wanted)
            missing ^= self.memory[part]

    def prove_part(self, part, n):
        game = self.game
        self.positions += 1
        moves = game.moves(part)
        answered = set(moves[-1:] if self.fault == "the last move is not answered" else [])
        for lower in range(n if moves and self.fault != "lower values are not shown" else 0):
            move = moves[self.reply([game.value(game.after(part, m)) == lower for m in moves])]
            self.prove(game.after(part, move), lower)
            answered.add(move)
        for move in moves:
            option = game.after(part, move)
            replies = game.moves(option)
            if move in answered or not (replies or n):
                continue
            restores = [game.value(game.after(option, reply)) == n for reply in replies]
            index = self.reply(restores + [game.value(option) == lower for lower in range(n)])
            if index < len(replies):
                self.prove(game.after(option, replies[index]), n)
                answered.update(self.partners(part, move, replies[index]))
            else:
                self.prove(option, index - len(replies))
        self.memory[part] = n

    def partners(self, part, move, reply):
        game = self.game
        holds = move in game.moves(game.after(part, reply))
        if self.fault == "the pair rule answers every copy" and holds:
            return [m for m in game.moves(part) if game.all_moves[m] == game.all_moves[reply]]
        if self.fault == "the pair rule never holds":
            return []
        return [reply] if holds or self.fault == "the pair rule always holds" else []
