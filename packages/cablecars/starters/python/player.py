"""Your Cable Cars player. Start with the handout for stage 1, and test your work with: ludus check --stage 1"""

from __future__ import annotations

from cablecars import Move, Position, Setup, Update

# ---- Stage 1 ----


def route_complete(board: list[list[str]], station: int) -> bool:
    """Whether this station's route has reached a station or the power station."""
    raise NotImplementedError


def route_score(board: list[list[str]], station: int) -> int:
    """How many times this station's route enters a tile, doubled if it ends at the power station."""
    raise NotImplementedError


# ---- Stages 2, 3 and 4 ----

# What you remember from one call to the next. You will need more: the board, for a start.
# A function that gives one of these a new value has to name it in a `global` line first.
seat = 0
tile = ""
board_is_empty = True


def init(setup: Setup) -> None:
    """Called once, before the first move."""
    global seat, tile
    seat = setup.seat
    tile = setup.hands[seat]


def move() -> Move | str:
    """Called on your turn. Return a move, or its text, such as "SWNE-0,3"."""
    # To show you a move, this lays the first tile of the game in the top row. It does not if a car from
    # the north would turn back, which is against the rules there. Replace it in stage 2.
    if board_is_empty and tile[0] != "N":
        return Move(tile, 0, 3)
    raise NotImplementedError


def update(update: Update) -> None:
    """Called after every move, yours included. So change what you remember here, and not in move()."""
    global tile, board_is_empty
    board_is_empty = False
    if update.seat == seat:
        tile = update.drawn
    # Stage 2: put the move's tile on your own board.


def position() -> Position | None:
    """Optional in stage 2, and needed in stage 3. Return Position(board, hands, scores), for the checker to compare."""
    return None
