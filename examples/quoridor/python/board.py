"""The board as a graph: squares are joined unless a wall is between them. Nothing here knows about pawns."""

from __future__ import annotations

from collections import deque

from quoridor import Square, Wall

SIZE = 9
SQUARES = [Square(column, row) for column in range(SIZE) for row in range(SIZE)]


def is_on_board(square: Square) -> bool:
    return 0 <= square.column < SIZE and 0 <= square.row < SIZE


def steps_closed_by(wall: Wall) -> list[tuple[Square, Square]]:
    """The two pairs of squares that a wall comes between."""
    corner = Square(wall.column, wall.row)
    right = Square(wall.column + 1, wall.row)
    above = Square(wall.column, wall.row + 1)
    opposite = Square(wall.column + 1, wall.row + 1)
    if wall.orientation == "h":
        return [(corner, above), (right, opposite)]
    return [(corner, right), (above, opposite)]


def walls_across(a: Square, b: Square) -> list[Wall]:
    """The one or two walls that would close the step from a to b."""
    column, row = min(a.column, b.column), min(a.row, b.row)
    if a.column == b.column:
        walls = [Wall(column, row, "h"), Wall(column - 1, row, "h")]
    else:
        walls = [Wall(column, row, "v"), Wall(column, row - 1, "v")]
    return [wall for wall in walls if 0 <= wall.column < SIZE - 1 and 0 <= wall.row < SIZE - 1]


class Board:
    def __init__(self, walls: list[Wall]) -> None:
        self.walls: list[Wall] = []
        self.neighbors: dict[Square, list[Square]] = {}
        for square in SQUARES:
            column, row = square.column, square.row
            around = [Square(column, row + 1), Square(column, row - 1), Square(column + 1, row), Square(column - 1, row)]
            self.neighbors[square] = [other for other in around if is_on_board(other)]
        for wall in walls:
            self.place(wall)

    def place(self, wall: Wall) -> None:
        self.walls.append(wall)
        for a, b in steps_closed_by(wall):
            self.neighbors[a].remove(b)
            self.neighbors[b].remove(a)

    def take_back(self, wall: Wall) -> None:
        """Undoes place(), so that a wall can be tried out without copying the board."""
        self.walls.remove(wall)
        for a, b in steps_closed_by(wall):
            self.neighbors[a].append(b)
            self.neighbors[b].append(a)

    def has_room_for(self, wall: Wall) -> bool:
        """Whether a wall would neither cross nor overlap another."""
        crosses = any(other.column == wall.column and other.row == wall.row for other in self.walls)
        return not crosses and all(b in self.neighbors[a] for a, b in steps_closed_by(wall))

    def shortest_path(self, start: Square, ends: set[Square]) -> list[Square]:
        """Breadth-first search for the nearest of the ends. Gives an empty list if none can be reached."""
        came_from = {start: start}
        queue = deque([start])
        while queue:
            square = queue.popleft()
            if square in ends:
                path = [square]
                while path[-1] != start:
                    path.append(came_from[path[-1]])
                return path[::-1]
            for neighbor in self.neighbors[square]:
                if neighbor not in came_from:
                    came_from[neighbor] = square
                    queue.append(neighbor)
        return []
