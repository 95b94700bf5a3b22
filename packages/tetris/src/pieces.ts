import { at } from '@ludus/core';
import { formatShape, parseShape } from './notation.js';
import type { Cell, Piece } from './types.js';

export const PIECE_SIZES = [4, 5, 6, 7] as const;
export const PIECE_COUNT = 280;
const MAX_SHAPE_LENGTH = 200;

/** Whether a player's text is rows of "#" and "." that are equally long. It may have no square at all. */
export function isWellWritten(text: string): boolean {
  const rows = text.split('/');
  return (
    text.length <= MAX_SHAPE_LENGTH && /^[#./]+$/.test(text) && rows.every((row) => row.length === rows[0]?.length)
  );
}

export function neighbors({ x, y }: Cell): Cell[] {
  return [
    { x: x + 1, y },
    { x: x - 1, y },
    { x, y: y + 1 },
    { x, y: y - 1 },
  ];
}

/** The shape after 0, 1, 2 and 3 clockwise quarter turns. */
export function rotationsOf(shape: string): string[] {
  const rotations = [formatShape(parseShape(shape))];
  for (let turns = 0; turns < 3; turns++)
    rotations.push(formatShape(parseShape(at(rotations, turns)).map(({ x, y }) => ({ x: y, y: -x }))));
  return rotations;
}

/** Of the rotations that are at least as wide as they are high, the first in ASCII order. */
export function canonical(shape: string): string {
  const isWide = (rows: string[]): boolean => at(rows, 0).length >= rows.length;
  return at(
    rotationsOf(shape)
      .filter((rotation) => isWide(rotation.split('/')))
      .sort(),
    0,
  );
}

/** How many squares of a grid can be reached from `start` by steps through squares with the same mark. */
export function regionSize(grid: readonly string[], start: Cell): number {
  const mark = grid[start.y]?.[start.x];
  const found = new Map([[`${start.x},${start.y}`, start]]);
  for (const cell of found.values())
    for (const next of neighbors(cell)) if (grid[next.y]?.[next.x] === mark) found.set(`${next.x},${next.y}`, next);
  return found.size;
}

export function hasHole(shape: string): boolean {
  const rows = shape.split('/').map((row) => `.${row}.`);
  const margin = '.'.repeat(at(rows, 0).length);
  const grid = [margin, ...rows, margin];
  return regionSize(grid, { x: 0, y: 0 }) < grid.join('').replaceAll('#', '').length;
}

const grown = new Map([[1, ['#']]]);

/** Holes included, since larger shapes grow from those too. */
function allShapes(size: number): string[] {
  let shapes = grown.get(size);
  if (!shapes) {
    const larger = allShapes(size - 1)
      .map(parseShape)
      .flatMap((cells) => cells.flatMap(neighbors).map((added) => formatShape([...cells, added])));
    const distinct = [...new Set(larger)].filter((shape) => parseShape(shape).length === size);
    grown.set(size, (shapes = [...new Set(distinct.map(canonical))].sort()));
  }
  return shapes;
}

/** The canonical shapes of `size` squares that have no hole, in ASCII order. */
export function shapesOf(size: number): string[] {
  return allShapes(size).filter((shape) => !hasHole(shape));
}

let pieces: readonly Piece[] | undefined;

/** The 280 pieces, by id. They are generated on first use. */
export function allPieces(): readonly Piece[] {
  return (pieces ??= PIECE_SIZES.flatMap((size) => shapesOf(size).map((shape) => ({ size, shape }))).map(
    (piece, id) => ({ id, ...piece }),
  ));
}

/** The file that all teams share: a line "id size shape" for each piece. */
export function pieceFile(): string {
  return allPieces()
    .map(({ id, size, shape }) => `${id} ${size} ${shape}\n`)
    .join('');
}
