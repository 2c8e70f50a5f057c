"""The number of words of length n on five letters that can be emptied.

A move deletes a whole run of two or more equal letters.
"""

import re
from math import perm

from gamecert import Each, can_force, position

SEQUENCE = "A065238"
FIRST = 0


def moves(word: str) -> list[str]:
    return [word[: run.start()] + word[run.end() :] for run in re.finditer(r"(.)\1+", word)]


def term(n: int) -> int:
    words = [""]  # Those whose letters first appear in the order of the alphabet.
    for _ in range(n):
        words = [word + letter for word in words for letter in "abcde"[: len(set(word)) + 1]]
    emptied = can_force(position(moves, Each(words)), lambda word: True, lambda word: not word)
    return sum(perm(5, len(set(word))) for word, is_emptied in zip(words, emptied) if is_emptied)
