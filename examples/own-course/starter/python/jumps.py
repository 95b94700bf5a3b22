"""Given by the course. Do not change this file: grading uses the course's own copy."""

from __future__ import annotations

from typing import Callable

from quoridor import Square


def pawn_moves(steps_from: Callable[[Square], list[Square]], mine: Square, theirs: Square) -> list[Square]:
    """Where your pawn may go in a game of two, jumps included. `steps_from` gives the neighbors of a square."""
    moves = [square for square in steps_from(mine) if square != theirs]
    if theirs not in steps_from(mine):
        return moves
    behind = Square(2 * theirs.column - mine.column, 2 * theirs.row - mine.row)
    if behind in steps_from(theirs):
        return [*moves, behind]
    return moves + [square for square in steps_from(theirs) if square != mine]
