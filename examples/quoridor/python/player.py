"""A Quoridor player that passes all four stages. It runs while it is winning the race, and builds walls when not."""

from __future__ import annotations

import random

from board import SIZE, Board, walls_across
from quoridor import Move, PassMove, PawnMove, Position, Setup, Square, Update, Wall, WallMove
from table import Table

# A rival this close to its goal has to be slowed down, even by a single step.
DANGER = 4
EVERY_WALL = [Wall(column, row, way) for column in range(SIZE - 1) for row in range(SIZE - 1) for way in ("h", "v")]


class Player:
    def neighbors(self, walls: list[Wall], square: Square) -> list[Square]:
        return Board(walls).neighbors[square]

    def shortest_path(self, walls: list[Wall], start: Square, end: Square) -> list[Square]:
        return Board(walls).shortest_path(start, {end})

    def init(self, setup: Setup) -> None:
        self.table = Table(setup)
        self.me = setup.seat

    def update(self, update: Update) -> None:
        self.table.apply(update)

    def position(self) -> Position:
        return Position(self.table.pawns, self.table.board.walls, self.table.walls_left)

    def move(self) -> Move:
        table = self.table
        step = self.best_step()
        walls_placed = table.setup.walls_left[self.me] - table.walls_left[self.me]
        wall = None
        if table.walls_left[self.me] > 0:
            if step is None or walls_placed < table.setup.walls_to_place:
                wall = self.best_wall(EVERY_WALL, lead_needed=-SIZE * SIZE)
            elif table.setup.players > 1:
                wall = self.blocking_wall()
        if wall is not None:
            return WallMove(wall)
        return PassMove() if step is None else PawnMove(step)

    def best_step(self) -> Square | None:
        steps = self.table.pawn_moves(self.me)
        # Shuffling breaks ties, which keeps us from repeating ourselves.
        random.shuffle(steps)
        goal = self.table.goals[self.me]
        return min(steps, key=lambda step: len(self.table.board.shortest_path(step, goal)), default=None)

    def blocking_wall(self) -> Wall | None:
        """A wall that is worth a turn, if we are behind. It is our turn, so we win a race that is level."""
        paths = self.table.paths()
        if self.lead(paths) >= 0:
            return None
        # Only a wall across the leader's path can slow it down, so there is no need to try the others.
        path = self.leading_rival(paths)
        walls = {wall for a, b in zip(path, path[1:]) for wall in walls_across(a, b)}
        gain_needed = 1 if len(path) - 1 <= DANGER else 2
        return self.best_wall(sorted(walls), self.lead(paths) + gain_needed)

    def best_wall(self, walls: list[Wall], lead_needed: int) -> Wall | None:
        """The legal wall that leaves us furthest ahead, if that is far enough."""
        best = None
        for wall in random.sample(walls, len(walls)):
            paths = self.table.paths_with(wall)
            if paths is not None and self.lead(paths) >= lead_needed:
                best = wall
                lead_needed = self.lead(paths) + 1
        return best

    def leading_rival(self, paths: list[list[Square]]) -> list[Square]:
        """The path of the rival who is nearest their goal. It is empty when we play alone."""
        return min((path for seat, path in enumerate(paths) if seat != self.me), key=len, default=[])

    def lead(self, paths: list[list[Square]]) -> int:
        """How many steps we are ahead. It is negative when we are behind."""
        return len(self.leading_rival(paths)) - len(paths[self.me])
