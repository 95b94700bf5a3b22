"""A well is a list of rows, bottom first, each like "####.#####"."""

from __future__ import annotations

from shapes import Cells
from tetris import Update, WellState

WIDTH = 10
HEIGHT = 20
FULL = "#" * WIDTH


def lock(before: list[str], cells: Cells) -> tuple[list[str], list[int]]:
    """The rows with these cells filled and the full rows removed, and the y of each row that was removed."""
    rows = list(before)
    for x, y in cells:
        while len(rows) <= y:
            rows.append("." * WIDTH)
        rows[y] = rows[y][:x] + "#" + rows[y][x + 1 :]
    return [row for row in rows if row != FULL], [y for y, row in enumerate(rows) if row == FULL]


def after_update(well: WellState, update: Update) -> WellState:
    rows, cleared = lock(well.rows, {(cell.x, cell.y) for cell in update.cells})
    gone = sum(y < well.received_rows for y in cleared)
    received_rows = well.received_rows - gone + len(update.received)
    return WellState(update.received + rows, received_rows, well.rows_cleared + len(cleared))


def columns_of(rows: list[str]) -> list[str]:
    """Each column from the bottom up to its highest square, so that its length is its height."""
    cells = "".join(rows)
    return [cells[x::WIDTH].rstrip(".") for x in range(WIDTH)]
