"""The Grundy value of a row of n, when a move takes a lone token, or 2, 3 or 4 adjacent tokens."""

from gamecert import grundy, octal

SEQUENCE = "A071509"
FIRST = 1


def term(n: int) -> int:
    return grundy(octal("0.1777", n))
