"""A board whose cubes are numbered row by row, so that a path is a tuple of numbers."""

from __future__ import annotations

from boggle import Cell


class Grid:
    def __init__(self, board: list[list[str]]) -> None:
        self.faces = [face for row in board for face in row]
        self.cells = [Cell(row, column) for row in range(len(board)) for column in range(len(board[row]))]
        self.neighbors = [
            [cube for cube, b in enumerate(self.cells) if max(abs(a.row - b.row), abs(a.column - b.column)) == 1]
            for a in self.cells
        ]

    def steps(self, path: tuple[int, ...]) -> list[int]:
        """The cubes that may come next. An empty path may start anywhere."""
        if not path:
            return list(range(len(self.faces)))
        return [cube for cube in self.neighbors[path[-1]] if cube not in path]

    def trace(self, rest: str, path: tuple[int, ...] = ()) -> list[Cell]:
        """Carries the path on so that it spells `rest` too. Gives an empty list if it cannot."""
        if not rest:
            return [self.cells[cube] for cube in path]
        for cube in self.steps(path):
            face = self.faces[cube]
            if rest.startswith(face):
                whole = self.trace(rest[len(face) :], (*path, cube))
                if whole:
                    return whole
        return []
