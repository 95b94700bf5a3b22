"""The board: finding paths through it, and shifting it."""

from __future__ import annotations

from labyrinth import Cell, Shift, Tile

SIZE = 7
# For each side by which a step can leave a tile: the side by which it enters the next, rows down, and columns right.
STEPS = {"N": ("S", -1, 0), "E": ("W", 0, 1), "S": ("N", 1, 0), "W": ("E", 0, -1)}


def explore(board: list[list[Tile]], start: Cell) -> dict[tuple[int, int], tuple[int, int] | None]:
    """Breadth-first search. Gives each (row, column) that can be reached, with the one from which we got there."""
    came_from: dict[tuple[int, int], tuple[int, int] | None] = {(start.row, start.column): None}
    queue = [(start.row, start.column)]
    # The loop also goes through what is added to the queue on the way.
    for here in queue:
        for side in board[here[0]][here[1]].openings:
            entrance, down, right = STEPS[side]
            row, column = here[0] + down, here[1] + right
            if not (0 <= row < SIZE and 0 <= column < SIZE) or (row, column) in came_from:
                continue
            if entrance in board[row][column].openings:
                came_from[row, column] = here
                queue.append((row, column))
    return came_from


def line_of(shift: Shift) -> list[Cell]:
    """The seven cells that a shift moves, starting where the spare goes in."""
    if shift.side in ("top", "bottom"):
        line = [Cell(row, shift.index) for row in range(SIZE)]
    else:
        line = [Cell(shift.index, column) for column in range(SIZE)]
    return line if shift.side in ("top", "left") else line[::-1]


def push_in(board: list[list[Tile]], line: list[Cell], tile: Tile) -> tuple[list[list[Tile]], Tile]:
    """Pushes a tile in along a line of a copy of the board. Gives that copy, and the tile that fell out."""
    copy = [list(row) for row in board]
    moving = tile
    for cell in line:
        copy[cell.row][cell.column] = moving
        moving = board[cell.row][cell.column]
    return copy, moving


def carry(pawn: Cell, line: list[Cell]) -> Cell:
    """Where a pawn is after a line has moved. From the last cell it wraps round to the first."""
    return line[(line.index(pawn) + 1) % SIZE] if pawn in line else pawn


def find_treasure(board: list[list[Tile]], treasure: str) -> Cell | None:
    """None if the treasure is on the spare."""
    for row, tiles in enumerate(board):
        for column, tile in enumerate(tiles):
            if tile.treasure == treasure:
                return Cell(row, column)
    return None
