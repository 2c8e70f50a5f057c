"""The n >= 2 for which the second player wins the reversed Zeckendorf game.

Play starts from the Zeckendorf parts of n. A move splits a part into the two Fibonacci numbers
below it (2 into 1 and 1), or turns F(i-2) and F(i+1) into two F(i) (1 and 3 into two 2s).
The entry does not state this rule.
"""

from collections.abc import Iterator

from gamecert import position, wins

SEQUENCE = "A389618"
FIRST = 2

Counts = tuple[int, ...]  # How many parts are 1, 2, 3, 5, 8, ...


def moves(counts: Counts) -> Iterator[Counts]:
    for i in range(1, len(counts)):
        if counts[i]:
            split = list(counts)
            split[i] -= 1
            split[i - 1] += 1
            split[max(i - 2, 0)] += 1
            yield tuple(split)
            if i >= 2 and counts[max(i - 3, 0)]:
                evened = list(counts)
                evened[i] -= 1
                evened[max(i - 3, 0)] -= 1
                evened[i - 1] += 2
                yield tuple(evened)


def listed(n: int) -> bool:
    parts = [1, 2]
    while parts[-1] + parts[-2] <= n:
        parts.append(parts[-1] + parts[-2])
    counts = [0] * len(parts)
    for i in reversed(range(len(parts))):
        counts[i], n = divmod(n, parts[i])
    return not wins(position(moves, tuple(counts)))
