"""The Grundy value of a row of n pins in Kayles: a move removes one pin or two adjacent pins."""

from gamecert import grundy, octal

SEQUENCE = "A002186"
FIRST = 0


def term(n: int) -> int:
    return grundy(octal("0.77", n))
