"""Your My Game player. Start with the handout for stage 1, and test your work with: ludus check --stage 1"""

from __future__ import annotations

from mygame import Move, Position, Setup, Update


def longest_line(board: list[list[int]], seat: int) -> int:
    """Stage 1. The most discs that this seat has next to each other in a straight line."""
    raise NotImplementedError


def winning_columns(board: list[list[int]], seat: int) -> list[int]:
    """Stage 2. The columns in which one more disc would give this seat four in a row."""
    raise NotImplementedError


# ---- Stages 3 and 4 ----

# What you remember from one call to the next. You will need more: your seat, for a start.
# A function that gives one of these a new value has to name it in a `global` line first.
my_board: list[list[int]] = []


def init(setup: Setup) -> None:
    """Called once, before the first move."""
    global my_board
    my_board = setup.board


def move() -> Move:
    """Called on your turn."""
    # To give you something to watch, this always plays the middle, even when it is full. Replace it in stage 3.
    return Move(3)


def update(update: Update) -> None:
    """Called after every move, yours included. So change what you remember here, and not in move()."""
    # Stage 3: drop the mover's disc into your own board.


def position() -> Position:
    """Your own idea of the board. The checker names the first move after which it is wrong."""
    return Position(my_board)
