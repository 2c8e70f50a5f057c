"""The Grundy value of a heap of n in the octal game 0.11337, which is Treblecross shifted by 2."""

from gamecert import grundy, octal

SEQUENCE = "A071426"
FIRST = 1


def term(n: int) -> int:
    return grundy(octal("0.11337", n))
