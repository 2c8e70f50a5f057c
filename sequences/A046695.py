"""The Grundy value of a heap of n, when a move takes one token and leaves one or two heaps."""

from gamecert import grundy, octal

SEQUENCE = "A046695"
FIRST = 0


def term(n: int) -> int:
    return grundy(octal("0.6", n))
