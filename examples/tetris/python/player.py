"""A Tetris player that passes all four stages.

It tries every straight drop, and judges each by Dellacherie's features with the weights of El-Tetris.
"""

from __future__ import annotations

import math
from functools import cache

from shapes import Cells, generate, parse, rotations
from tetris import DropMove, Move, Position, Setup, Update, WellState
from well import HEIGHT, WIDTH, after_update, columns_of, lock


class Player:
    def pieces(self, size: int) -> list[str]:
        return generate(size)

    def init(self, setup: Setup) -> None:
        self.setup = setup
        self.current, self.next = setup.current, setup.next
        self.wells = [WellState([], 0, 0) for _ in range(setup.players)]

    def update(self, update: Update) -> None:
        self.wells[update.seat] = after_update(self.wells[update.seat], update)
        if update.seat == self.setup.seat:
            self.current, self.next = self.next, update.next

    def position(self) -> Position:
        return Position(self.wells)

    def move(self) -> Move:
        rows = self.wells[self.setup.seat].rows
        heights = [len(column) for column in columns_of(rows)]
        values = {}
        shapes = rotations(self.setup.pieces[self.current].shape)
        for shape in dict.fromkeys(shapes):  # Rotations that look the same are tried once.
            cells = parse(shape)
            for column in range(WIDTH - max(x for x, _ in cells)):
                bottom = max(heights[column + x] - y for x, y in cells)
                landed = {(column + x, bottom + y) for x, y in cells}
                values[DropMove(shapes.index(shape), column)] = judge(rows, landed)
        return max(values, key=lambda move: values[move])


def judge(before: list[str], cells: Cells) -> float:
    rows, cleared = lock(before, cells)
    if len(rows) > HEIGHT:
        return -math.inf
    landing_height = (min(y for _, y in cells) + max(y for _, y in cells)) / 2
    columns = columns_of(rows)
    # The walls and the floor count as filled, so each empty row has two changes.
    row_changes = sum(changes(f"#{row}#") for row in rows) + 2 * (HEIGHT - len(rows))
    column_changes = sum(changes(f"#{column}.") for column in columns)
    holes = sum(column.count(".") for column in columns)
    cost = 4.5 * landing_height + 3.2 * row_changes + 9.3 * column_changes + 7.9 * holes + 3.4 * shafts(rows)
    return 3.4 * len(cleared) - cost


def changes(line: str) -> int:
    return line.count("#.") + line.count(".#")


def shafts(rows: list[str]) -> int:
    """Each shaft that is one cell wide counts 1 + 2 + ... + its depth."""
    total = 0
    depths: dict[int, int] = {}
    for row in rows:
        depths = {x: depths.get(x, 0) + 1 for x in narrow_gaps(row)}
        total += sum(depths.values())
    return total


@cache
def narrow_gaps(row: str) -> list[int]:
    return [x for x in range(WIDTH) if f"#{row}#"[x : x + 3] == "#.#"]
