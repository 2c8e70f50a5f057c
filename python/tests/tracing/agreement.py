"""Compares a traced board with its function on given positions, errors included."""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[2]))

from gamecert.positions import parts_of
from gamecert.tracing import layout, trace
from gamecert.tracing.comparison import Board, TooWide, Undefined
from gamecert.tracing.paths import FAILURES


def traced(play, moves, *starts, judges=()):
    return trace(play, tuple(moves), layout(starts), judges, starts[:1])


def agree(play, moves, positions):
    """Asserts it, and returns how many options there were, and how many errors."""
    result = trace(play, tuple(moves), layout(positions))
    board = Board(result.parameters)
    options = errors = 0
    for at in positions:
        board.go_to(*result.fields([at]))
        for i, move in enumerate(moves):
            try:
                real = play(at, move)
                real = real if real is None else [*sum(result.fields(parts_of(real)), ())]
            except FAILURES:
                real = "fails"
            except TooWide:
                continue
            try:
                found = board.run(i)
            except Undefined:
                found = "fails"
            except TooWide:
                continue
            assert found == real, f"{move!r} at {at!r} gives {found}, not {real}"
            options += isinstance(real, list)
            errors += real == "fails"
    return options, errors
