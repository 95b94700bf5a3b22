"""A made-up winner of last year's Battle Royale. It never builds: it only runs."""

from __future__ import annotations

from jumps import pawn_moves
from quoridor import Move, PawnMove, Setup, Square, Update

game: Setup


def open_steps(here: Square) -> list[Square]:
    c, r = here.column, here.row
    walls = {(wall.orientation, wall.column, wall.row) for wall in game.walls}
    sides = {
        (c, r + 1): {("h", c, r), ("h", c - 1, r)},
        (c, r - 1): {("h", c, r - 1), ("h", c - 1, r - 1)},
        (c + 1, r): {("v", c, r), ("v", c, r - 1)},
        (c - 1, r): {("v", c - 1, r), ("v", c - 1, r - 1)},
    }
    return [Square(*to) for to, closers in sides.items() if 0 <= min(to) and max(to) < 9 and not closers & walls]


def init(setup: Setup) -> None:
    global game
    game = setup


def update(update: Update) -> None:
    if update.move.kind == "pawn":
        game.pawns[update.seat] = update.move.to
    elif update.move.kind == "wall":
        game.walls.append(update.move.wall)
        game.walls_left[update.seat] -= 1


def move() -> Move:
    nearest_first = list(game.goals[game.seat])
    for square in nearest_first:
        nearest_first += [step for step in open_steps(square) if step not in nearest_first]
    moves = pawn_moves(open_steps, game.pawns[game.seat], game.pawns[1 - game.seat])
    return PawnMove(min(moves, key=nearest_first.index))
