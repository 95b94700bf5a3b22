"""The instructor's solution, which `ludus course check` grades."""

from __future__ import annotations

from jumps import pawn_moves
from quoridor import Move, PawnMove, Setup, Square, Update, Wall, WallMove

Place = tuple[int, int]
Step = tuple[Place, Place]
PLACES = [(column, row) for column in range(9) for row in range(9)]
ON_BOARD = set(PLACES)

game: Setup


def closed_by(walls: list[Wall]) -> set[Step]:
    steps: list[Step] = []
    for wall in walls:
        c, r = wall.column, wall.row
        if wall.orientation == "h":
            steps += [((c, r), (c, r + 1)), ((c + 1, r), (c + 1, r + 1))]
        else:
            steps += [((c, r), (c + 1, r)), ((c, r + 1), (c + 1, r + 1))]
    return {*steps, *((to, start) for start, to in steps)}


def steps_from(closed: set[Step], here: Place) -> list[Place]:
    c, r = here
    return [to for to in [(c - 1, r), (c + 1, r), (c, r - 1), (c, r + 1)] if to in ON_BOARD and (here, to) not in closed]


def place_of(square: Square) -> Place:
    return square.column, square.row


def distances(closed: set[Step], ends: list[Square]) -> dict[Place, int]:
    found = {place_of(end): 0 for end in ends}
    queue = list(found)
    for here in queue:
        for to in steps_from(closed, here):
            if to not in found:
                found[to] = found[here] + 1
                queue.append(to)
    return found


def neighbors(walls: list[Wall], square: Square) -> list[Square]:
    return [Square(*to) for to in steps_from(closed_by(walls), place_of(square))]


def shortest_path(walls: list[Wall], start: Square, end: Square) -> list[Square]:
    closed = closed_by(walls)
    left = distances(closed, [end])
    path = [place_of(start)] if place_of(start) in left else []
    while path and left[path[-1]] > 0:
        path.append(min(steps_from(closed, path[-1]), key=left.__getitem__))
    return [Square(*place) for place in path]


def cut_off(walls: list[Wall], square: Square) -> list[Square]:
    closed = closed_by(walls)
    seen: set[Place] = set()

    def visit(here: Place) -> None:
        seen.add(here)
        for to in steps_from(closed, here):
            if to not in seen:
                visit(to)

    visit(place_of(square))
    return [Square(*place) for place in PLACES if place not in seen]


def init(setup: Setup) -> None:
    global game
    game = setup


def update(update: Update) -> None:
    if update.move.kind == "pawn":
        game.pawns[update.seat] = update.move.to
    elif update.move.kind == "wall":
        game.walls.append(update.move.wall)
        game.walls_left[update.seat] -= 1


def lead(walls: list[Wall]) -> int:
    """How many steps nearer its goal my pawn is. A wall that shuts anyone in is the worst of all."""
    closed = closed_by(walls)
    steps = [distances(closed, game.goals[seat]).get(place_of(game.pawns[seat])) for seat in (game.seat, 1 - game.seat)]
    return -99 if steps[0] is None or steps[1] is None else steps[1] - steps[0]


def free_walls() -> list[Wall]:
    closed = closed_by(game.walls)
    middles = {(wall.column, wall.row) for wall in game.walls}
    walls = [wall for c in range(8) for r in range(8) for wall in (Wall(c, r, "h"), Wall(c, r, "v"))]
    return [wall for wall in walls if (wall.column, wall.row) not in middles and not closed_by([wall]) & closed]


def move() -> Move:
    now = lead(game.walls)
    if now < 2 and game.walls_left[game.seat] > 0:
        best = max(free_walls(), key=lambda wall: lead([*game.walls, wall]))
        gain = lead([*game.walls, best]) - now
        if gain >= 2 or (gain == 1 and now < 1):
            return WallMove(best)
    left = distances(closed_by(game.walls), game.goals[game.seat])
    moves = pawn_moves(lambda square: neighbors(game.walls, square), game.pawns[game.seat], game.pawns[1 - game.seat])
    return PawnMove(min(moves, key=lambda square: left[place_of(square)]))
