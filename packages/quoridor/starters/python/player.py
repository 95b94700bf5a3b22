"""Your Quoridor player. Start with the handout for stage 1, and test your work with: ludus check --stage 1"""

from __future__ import annotations

from quoridor import Move, PawnMove, Position, Setup, Square, Update, Wall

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


def init(setup: Setup) -> None:
    """Called once, before the first move."""
    global seat, pawns, goal
    seat = setup.seat
    pawns = setup.pawns
    goal = setup.goals[seat]


def move() -> Move | str:
    """Called on your turn. Return a move, or its text, such as "e2" or "e3h"."""
    # To give you something to watch, this takes three steps toward the middle of the goal line.
    # It looks out for neither walls nor pawns. Replace it in stage 2.
    global turns_taken
    turns_taken += 1
    if turns_taken <= 3:
        here = pawns[seat]
        columns = goal[4].column - here.column
        rows = goal[4].row - here.row
        if abs(rows) > abs(columns):
            return PawnMove(Square(here.column, here.row + (1 if rows > 0 else -1)))
        return PawnMove(Square(here.column + (1 if columns > 0 else -1), here.row))
    raise NotImplementedError


def update(update: Update) -> None:
    """Called after every move, yours included. So change what you remember here, and not in move()."""
    if update.move.kind == "pawn":
        pawns[update.seat] = update.move.to
    # Stage 2: when the kind is "wall", remember update.move.wall, and that update.seat has one wall fewer.


def position() -> Position | None:
    """Optional. Return Position(pawns, walls, walls_left), and the checker names the first move that you got wrong."""
    return None
