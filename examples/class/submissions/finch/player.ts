// Made up: stage 1 is right, but the pawn takes no notice of other pawns and never places a wall.
import { BOARD_SIZE, sameSquare, type Move, type Setup, type Square, type Update, type Wall } from '@ludus/quoridor';

let game: Setup;
let placed: Wall[];
let pawn: Square;

function isBetween(wall: Wall, a: Square, b: Square): boolean {
  const [along, across] = wall.orientation === 'h' ? (['column', 'row'] as const) : (['row', 'column'] as const);
  const offset = a[along] - wall[along];
  return a[across] !== b[across] && Math.min(a[across], b[across]) === wall[across] && (offset === 0 || offset === 1);
}

export function neighbors(walls: Wall[], square: Square): Square[] {
  return [-1, 1]
    .flatMap((step) => [
      { ...square, row: square.row + step },
      { ...square, column: square.column + step },
    ])
    .filter(({ column, row }) => Math.min(column, row) >= 0 && Math.max(column, row) < BOARD_SIZE)
    .filter((next) => !walls.some((wall) => isBetween(wall, square, next)));
}

function search(walls: Wall[], start: Square, ends: Square[]): Square[] {
  const paths = [[start]];
  for (const path of paths) {
    const last = path[path.length - 1];
    if (ends.some((end) => sameSquare(end, last))) return path;
    for (const next of neighbors(walls, last)) {
      if (!paths.some((other) => sameSquare(other[other.length - 1], next))) paths.push([...path, next]);
    }
  }
  return [];
}

export function shortestPath(walls: Wall[], start: Square, end: Square): Square[] {
  return search(walls, start, [end]);
}

export function init(setup: Setup): void {
  game = setup;
  placed = [...setup.walls];
  pawn = setup.pawns[setup.seat];
}

export function update({ seat, move }: Update): void {
  if (move.kind === 'wall') placed.push(move.wall);
  if (move.kind === 'pawn' && seat === game.seat) pawn = move.to;
}

export function move(): Move {
  return { kind: 'pawn', to: search(placed, pawn, game.goals[game.seat])[1] };
}
