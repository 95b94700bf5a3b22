"""Your Quoridor player. Start with the handout for stage 1, and test your work with: ludus check --stage 1"""

from __future__ import annotations

from quoridor import Move, PawnMove, Position, Setup, Square, Update, Wall, WallMove

# ---- Stage 1 ----


def neighbors(walls: list[Wall], square: Square) -> list[Square]:
    """The squares that are one step from `square`, with no wall in between, in any order."""
    raise NotImplementedError


def shortest_path(walls: list[Wall], start: Square, end: Square) -> list[Square]:
    """A shortest path from `start` to `end`, with both included. An empty list if there is no path."""
    raise NotImplementedError


# ---- Stages 2, 3 and 4 ----

# What you remember from one call to the next. You will need more: the walls, for a start.
# A function that gives one of these a new value has to name it in a `global` line first.
seat = 0
pawns: list[Square] = []
goal: list[Square] = []
turns_taken = 0
any_walls = False


def init(setup: Setup) -> None:
    """Called once, before the first move."""
    global seat, pawns, goal, any_walls
    seat = setup.seat
    pawns = setup.pawns
    goal = setup.goals[seat]
    any_walls = len(setup.walls) > 0


def move() -> Move | str:
    """Called on your turn. Return PawnMove(square) or WallMove(wall), or text such as "e2" or "e3h"."""
    # To show you a move, this takes up to three steps toward the middle of the goal line.
    # It stops as soon as there is a wall on the board, or a pawn in its way. Replace it in stage 2.
    global turns_taken
    turns_taken += 1
    if turns_taken <= 3 and not any_walls:
        here = pawns[seat]
        columns = goal[4].column - here.column
        rows = goal[4].row - here.row
        to = Square(here.column + (1 if columns > 0 else -1), here.row)
        if abs(rows) > abs(columns):
            to = Square(here.column, here.row + (1 if rows > 0 else -1))
        if to not in pawns:
            return PawnMove(to)
    raise NotImplementedError


def update(update: Update) -> None:
    """Called after every move, yours included. So change what you remember here, and not in move()."""
    global any_walls
    if update.move.kind == "pawn":
        pawns[update.seat] = update.move.to
    elif update.move.kind == "wall":
        any_walls = True
    # Stage 2: when the kind is "wall", remember update.move.wall, and that update.seat has one wall fewer.


def position() -> Position | None:
    """Optional. Return Position(pawns, walls, walls_left), and the checker names the first move that you got wrong."""
    return None
