"""A Labyrinth player that passes all four stages. It tries every shift, and ends as near its target as it can."""

from __future__ import annotations

import random

from labyrinth import Cell, Move, Position, Setup, Shift, Tile, Update
from maze import carry, explore, find_treasure, line_of, push_in

EVERY_SHIFT = [Shift(side, index) for side in ("top", "right", "bottom", "left") for index in (1, 3, 5)]
OPPOSITE = {"top": "bottom", "right": "left", "bottom": "top", "left": "right"}
# The ways to turn a straight piece, a corner and a T.
SHAPES = [["NS", "EW"], ["NE", "ES", "SW", "NW"], ["NES", "ESW", "NSW", "NEW"]]
# The distance to a target that is on the spare: worse than any on the board.
FAR = 100


class Player:
    def find_path(self, board: list[list[Tile]], start: Cell, end: Cell) -> list[Cell]:
        came_from = explore(board, start)
        if (end.row, end.column) not in came_from:
            return []
        path = []
        here: tuple[int, int] | None = (end.row, end.column)
        while here is not None:
            path.append(Cell(here[0], here[1]))
            here = came_from[here]
        return path[::-1]

    def init(self, setup: Setup) -> None:
        self.me = setup.seat
        self.home = setup.homes[setup.seat]
        self.board = setup.board
        self.spare = setup.spare
        self.pawns = setup.pawns
        self.treasures = setup.treasures
        self.last_shift = setup.last_shift

    def update(self, update: Update) -> None:
        line = line_of(update.move.shift)
        self.board, self.spare = push_in(self.board, line, Tile(update.move.openings, self.spare.treasure))
        self.pawns = [carry(pawn, line) for pawn in self.pawns]
        self.pawns[update.seat] = update.move.to
        if update.collected is not None:
            self.treasures[update.seat].pop(0)
        self.last_shift = update.move.shift

    def position(self) -> Position:
        return Position(self.board, self.spare, self.pawns, self.treasures)

    def move(self) -> Move:
        turnings = next(shape for shape in SHAPES if self.spare.openings in shape)
        wanted = self.treasures[self.me]
        best: list[Move] = []
        best_distance = FAR
        for shift in self.legal_shifts():
            line = line_of(shift)
            start = carry(self.pawns[self.me], line)
            for openings in turnings:
                board, _ = push_in(self.board, line, Tile(openings, self.spare.treasure))
                target = find_treasure(board, wanted[0]) if wanted else self.home
                for row, column in explore(board, start):
                    distance = abs(row - target.row) + abs(column - target.column) if target else FAR
                    if distance < best_distance:
                        best, best_distance = [], distance
                    if distance == best_distance:
                        best.append(Move(shift, openings, Cell(row, column)))
        # Always taking the first of them would send us round in circles.
        return random.choice(best)

    def legal_shifts(self) -> list[Shift]:
        if self.last_shift is None:
            return EVERY_SHIFT
        banned = (OPPOSITE[self.last_shift.side], self.last_shift.index)
        return [shift for shift in EVERY_SHIFT if (shift.side, shift.index) != banned]
