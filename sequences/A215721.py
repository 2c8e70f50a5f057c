"""The n for which the second player wins Cram on a 1 X n strip: a move places a domino."""

from gamecert import octal, wins

SEQUENCE = "A215721"
FIRST = 0


def listed(n: int) -> bool:
    return not wins(octal("0.07", n))
