// Made up: it reads one place past the end of a list, and crashes.
import type { Move, Setup, Square, Wall } from '@ludus/quoridor';

let pawns: Square[];

export function neighbors(walls: Wall[], square: Square): Square[] {
  for (let index = 0; index <= walls.length; index++) {
    console.log('looking at wall', index, 'of', walls.length);
    if (walls[index].row === square.row && walls[index].column === square.column) return [];
  }
  return [{ column: square.column, row: square.row + 1 }];
}

export function shortestPath(walls: Wall[], start: Square, end: Square): Square[] {
  return [start, ...neighbors(walls, start), end];
}

export function init(setup: Setup): void {
  pawns = setup.pawns;
}

export function update(): void {}

export function move(): Move {
  const pawn = pawns[pawns.length];
  return { kind: 'pawn', to: { column: pawn.column, row: pawn.row + 1 } };
}
