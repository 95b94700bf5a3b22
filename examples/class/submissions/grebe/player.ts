// Made up: it has not got as far as walls.
import { BOARD_SIZE, type Move, type Setup, type Square, type Wall } from '@ludus/quoridor';

let pawn: Square;

export function neighbors(_walls: Wall[], { column, row }: Square): Square[] {
  const around = [
    { column, row: row + 1 },
    { column, row: row - 1 },
    { column: column + 1, row },
    { column: column - 1, row },
  ];
  return around.filter((next) => [next.column, next.row].every((line) => line >= 0 && line < BOARD_SIZE));
}

export function shortestPath(_walls: Wall[], start: Square, end: Square): Square[] {
  const path = [start];
  let { column, row } = start;
  while (column !== end.column || row !== end.row) {
    if (column !== end.column) column += Math.sign(end.column - column);
    else row += Math.sign(end.row - row);
    path.push({ column, row });
  }
  return path;
}

export function init(setup: Setup): void {
  pawn = setup.pawns[setup.seat];
}

export function update(): void {}

export function move(): Move {
  pawn = { column: pawn.column, row: pawn.row + 1 };
  return { kind: 'pawn', to: pawn };
}
