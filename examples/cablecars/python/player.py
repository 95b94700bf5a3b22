"""A Cable Cars player that passes all four stages. It keeps its own routes open, and closes its rivals'."""

from __future__ import annotations

from cablecars import Move, Position, Setup, Update

SIDES = "NESW"
STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]
POWER = {(3, 3), (3, 4), (4, 3), (4, 4)}
# What a route can still hope to gain while it is open.
OPEN_BONUS = 8


def is_outside(row: int, column: int) -> bool:
    return not (0 <= row < 8 and 0 <= column < 8)


def follow(board: list[list[str]], station: int) -> tuple[int, tuple[int, int] | None]:
    """A route's score, and the empty cell where it waits, or None if it is complete."""
    side = (station - 1) // 8
    row, column = [(0, station - 1), (station - 9, 7), (7, 24 - station), (32 - station, 0)][side]
    length = 0
    while not is_outside(row, column):
        if (row, column) in POWER:
            return 2 * length, None
        if board[row][column] == "":
            return length, (row, column)
        way_out = SIDES.index(board[row][column][side])
        row += STEPS[way_out][0]
        column += STEPS[way_out][1]
        side = (way_out + 2) % 4
        length += 1
    return length, None


def turn(tile: str) -> str:
    return "".join(SIDES[(SIDES.index(letter) + 1) % 4] for letter in tile[3] + tile[:3])


def makes_one_tile_route(move: Move) -> bool:
    on_rim = [move.row == 0, move.column == 7, move.row == 7, move.column == 0]
    return any(on_rim[side] and on_rim[SIDES.index(move.tile[side])] for side in range(4))


class Player:
    def route_complete(self, board: list[list[str]], station: int) -> bool:
        return follow(board, station)[1] is None

    def route_score(self, board: list[list[str]], station: int) -> int:
        return follow(board, station)[0]

    def init(self, setup: Setup) -> None:
        self.setup = setup
        self.hands = list(setup.hands)
        self.owners = {i + 1: owner for i, owner in enumerate(setup.owners) if owner != -1}
        self.board = [[""] * 8 for _ in range(8)]

    def update(self, update: Update) -> None:
        self.board[update.move.row][update.move.column] = update.move.tile
        self.hands[update.seat] = update.drawn

    def position(self) -> Position:
        scores = [0] * self.setup.players
        for station, owner in self.owners.items():
            score, waits_at = follow(self.board, station)
            if waits_at is None:
                scores[owner] += score
        return Position(self.board, self.hands, scores)

    def move(self) -> Move:
        # A tile changes only the routes that wait at its cell.
        waiting: dict[tuple[int, int] | None, list[int]] = {}
        for station in self.owners:
            waiting.setdefault(follow(self.board, station)[1], []).append(station)
        return max(self.legal_moves(), key=lambda move: self.gain(move, waiting.get((move.row, move.column), [])))

    def gain(self, move: Move, stations: list[int]) -> int:
        before = self.lead(stations)
        self.board[move.row][move.column] = move.tile
        after = self.lead(stations)
        self.board[move.row][move.column] = ""
        return after - before

    def lead(self, stations: list[int]) -> int:
        total = 0
        for station in stations:
            score, waits_at = follow(self.board, station)
            worth = score if waits_at is None else score + OPEN_BONUS
            total += worth if self.owners[station] == self.setup.seat else -worth
        return total

    def legal_moves(self) -> list[Move]:
        ways = [self.hands[self.setup.seat]]
        while self.setup.rotation and len(ways) < 4:
            ways.append(turn(ways[-1]))
        cells = [(row, column) for row in range(8) for column in range(8) if self.can_build(row, column)]
        moves = [Move(tile, row, column) for row, column in cells for tile in ways]
        return [move for move in moves if not makes_one_tile_route(move)] or moves

    def can_build(self, row: int, column: int) -> bool:
        if self.board[row][column] != "" or (row, column) in POWER:
            return False
        beside = [(row + down, column + right) for down, right in STEPS]
        return any(is_outside(r, c) or self.board[r][c] != "" for r, c in beside)
