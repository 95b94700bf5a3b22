"""Your Labyrinth player. Start with the handout for stage 1, and test your work with: ludus check --stage 1"""

from __future__ import annotations

from labyrinth import Cell, Move, Position, Setup, Shift, Tile, Update

# ---- Stage 1 ----


def find_path(board: list[list[Tile]], start: Cell, end: Cell) -> list[Cell]:
    """Any path from `start` to `end`, with both included and no cell twice. An empty list if there is none."""
    # board[start.row][start.column].openings is text such as "NE": that tile is open upward and to the right.
    raise NotImplementedError


# ---- Stages 2, 3 and 4 ----

# What you remember from one call to the next. You will need more: the board and the treasures, for a start.
# A function that gives one of these a new value has to name it in a `global` line first.
seat = 0
pawns: list[Cell] = []
spare = Tile("NS", None)
last_shift: Shift | None = None


def init(setup: Setup) -> None:
    """Called once, before the first move."""
    global seat, pawns, spare, last_shift
    seat = setup.seat
    pawns = setup.pawns
    spare = setup.spare
    last_shift = setup.last_shift


def move() -> Move | str:
    """Called on your turn. Return a move, or its text, such as "top3-NE-4,2"."""
    # To show you a move, this pushes the spare in at the top of column 3 and stays put.
    # That is safe only as the first shift, and with your pawn outside that column. Replace it in stage 2.
    if last_shift is None and pawns[seat].column != 3:
        return Move(Shift("top", 3), spare.openings, pawns[seat])
    raise NotImplementedError


def update(update: Update) -> None:
    """Called after every move, yours included. So change what you remember here, and not in move()."""
    global last_shift
    last_shift = update.move.shift
    # Stage 2: first make update.move.shift on your board. It changes the spare, and moves the pawns on that line.
    pawns[update.seat] = update.move.to
    # Stage 2: if update.collected is not None, take that treasure off the list of update.seat.


def position() -> Position | None:
    """Optional. Return Position(board, spare, pawns, treasures), and the checker names your first wrong update."""
    return None
