"""Your Tetris player. Start with the handout for stage 1, and test your work with: ludus check --stage 1"""

from __future__ import annotations

from tetris import DropMove, Move, Piece, Position, Setup, Update, WellState

# ---- Stage 1 ----


def pieces(size: int) -> list[str]:
    """Every piece of `size` squares once, as a shape such as "###/.#.", in any order and any rotation."""
    raise NotImplementedError


# ---- Stages 2, 3 and 4 ----

# What you remember from one call to the next. You will need more: your well, for a start.
# A function that gives one of these a new value has to name it in a `global` line first.
seat = 0
all_pieces: list[Piece] = []
current_id = 0
next_id = 0
pieces_dropped = 0


def init(setup: Setup) -> None:
    """Called once, before the first move."""
    global seat, all_pieces, current_id, next_id
    seat = setup.seat
    all_pieces = setup.pieces
    current_id = setup.current
    next_id = setup.next


def move() -> Move | str:
    """Called for each of your pieces. Return DropMove(rotation, column), or commands such as "cw,left,drop"."""
    # To give you something to watch, this drops three pieces without looking at them. Replace it in stage 2,
    # where the shape to place is all_pieces[current_id].shape.
    global pieces_dropped
    pieces_dropped += 1
    if pieces_dropped <= 3:
        return DropMove(rotation=0, column=pieces_dropped)
    raise NotImplementedError


def update(update: Update) -> None:
    """Called when any piece locks, yours included. So change what you remember here, and not in move()."""
    global current_id, next_id
    if update.seat == seat:
        current_id = next_id
        next_id = update.next
    # Stage 2: fill update.cells in the well of update.seat, and remove the rows that are full.
    # Stage 3: then put the rows of update.received beneath the others.


def position() -> Position | None:
    """Needed in stage 3. Return Position(wells), with a WellState(rows, received_rows, rows_cleared) for each seat."""
    return None
