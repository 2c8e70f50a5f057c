"""The heaps that the second player wins in the octal game 0.6."""

from gamecert import octal, wins

SEQUENCE = "A267194"
FIRST = 0


def listed(n: int) -> bool:
    return not wins(octal("0.6", n))
