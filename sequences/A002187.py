"""The Grundy value of Dawson's chess on n files, which is the octal game 0.137."""

from gamecert import grundy, octal

SEQUENCE = "A002187"
FIRST = 0


def term(n: int) -> int:
    return grundy(octal("0.137", n))
