"""The outcome of Nim for three players, on the heaps that are the decimal digits of n.

Who cannot move is the only loser. The term adds 1 for Next, 2 for Other and 4 for Previous, who
move in that order, if that player can avoid losing whatever the other two do. This meaning of
outcome is reconstructed; the game is from Spindler, arXiv:1903.01375.
"""

from collections.abc import Iterator

from gamecert import can_force, position

FIRST = 0

Position = tuple[tuple[int, ...], int]  # The heaps, and the number of moves until our turn.


def moves(p: Position) -> Iterator[Position]:
    heaps, wait = p
    for i, heap in enumerate(heaps):
        for rest in range(heap):
            yield tuple(sorted((*heaps[:i], rest, *heaps[i + 1 :]))), (wait - 1) % 3


def is_our_turn(p: Position) -> bool:
    return p[1] == 0


def is_not_our_turn(p: Position) -> bool:
    return p[1] != 0


def term(n: int) -> int:
    heaps = tuple(sorted(map(int, str(n))))
    games = [position(moves, (heaps, player)) for player in range(3)]
    return sum(
        2**i for i, game in enumerate(games) if can_force(game, is_our_turn, is_not_our_turn)
    )
