"""The game so far, and the moves that the rules allow in it."""

from __future__ import annotations

from board import Board
from quoridor import Setup, Square, Update, Wall


class Table:
    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.board = Board(setup.walls)
        self.pawns = list(setup.pawns)
        self.goals = [set(goal) for goal in setup.goals]
        self.walls_left = list(setup.walls_left)

    def apply(self, update: Update) -> None:
        if update.move.kind == "pawn":
            self.pawns[update.seat] = update.move.to
        elif update.move.kind == "wall":
            self.board.place(update.move.wall)
            self.walls_left[update.seat] -= 1

    def paths(self) -> list[list[Square]]:
        """By seat, a shortest path from each pawn to its goal."""
        return [self.board.shortest_path(pawn, goal) for pawn, goal in zip(self.pawns, self.goals)]

    def paths_with(self, wall: Wall) -> list[list[Square]] | None:
        """The paths that a wall would leave, or None if the rules do not allow it."""
        if not self.board.has_room_for(wall):
            return None
        self.board.place(wall)
        paths = self.paths()
        self.board.take_back(wall)
        return paths if all(paths) else None

    def pawn_moves(self, seat: int) -> list[Square]:
        """The squares that a seat's pawn may move to."""
        here = self.pawns[seat]
        squares = []
        for step in self.board.neighbors[here]:
            beyond = Square(2 * step.column - here.column, 2 * step.row - here.row)
            is_open_behind = beyond in self.board.neighbors[step]
            if step not in self.pawns:
                squares.append(step)
            elif is_open_behind and beyond not in self.pawns:
                squares.append(beyond)
            elif not is_open_behind or self.setup.side_step_past_two_pawns:
                # We cannot jump this pawn, so we may step round it. Its only free neighbors are those at its sides.
                squares += [side for side in self.board.neighbors[step] if side not in self.pawns]
        return squares
