// What comes in the box, and how it is laid out.
import { at, type Random } from '@ludus/core';
import { cellOf, isFixed, PLACES, SPARE, type Maze, type Place } from './maze.js';
import {
  pieceOfGlyph,
  rotationsOf,
  shapeOf,
  sidesOf,
  TREASURES,
  withTreasure,
  type Piece,
  type Shape,
} from './tiles.js';

const FIXED_ROWS = ['┌┬┬┐', '├├┬┤', '├┴┤┤', '└┴┴┘'];
/** Clockwise from the top left. */
export const CORNERS: readonly Place[] = [0, 6, 48, 42];
const LOOSE_PLACES = [...PLACES, SPARE].filter((place) => !isFixed(place));
const LOOSE_PIECES: readonly Piece[] = Object.entries({ NS: 12, NE: 16, NES: 6 }).flatMap(([openings, count]) =>
  Array.from({ length: count }, () => sidesOf(openings)),
);

export function homesOf(players: number): Place[] {
  return players === 2 ? [at(CORNERS, 0), at(CORNERS, 2)] : CORNERS.slice(0, players);
}

/** Undefined where the tile is a loose one. */
export function fixedPiece(place: Place): Piece | undefined {
  const { row, column } = cellOf(place);
  return isFixed(place) ? pieceOfGlyph(at(FIXED_ROWS, row / 2).charAt(column / 2)) : undefined;
}

/** Keeps the board and the spare that are given, draws the rest from the box, and paints the treasures on. */
export function layOut(random: Random, board?: readonly Piece[], spare?: Piece): Maze {
  const given = [...PLACES.map((place) => board?.[place] ?? fixedPiece(place)), spare];
  const box = random.shuffle(LOOSE_PIECES);
  for (const place of LOOSE_PLACES) {
    const piece = given[place];
    const index = piece === undefined ? -1 : box.findIndex((other) => shapeOf(other) === shapeOf(piece));
    if (index !== -1) box.splice(index, 1);
  }
  let drawn = 0;
  const maze = Uint16Array.from(given, (piece) => piece ?? random.pick(rotationsOf(at(box, drawn++))));
  treasurePlaces(maze, random).forEach((place, i) => (maze[place] = withTreasure(at(maze, place), at(TREASURES, i))));
  return maze;
}

/** In the order of TREASURES. Where a given board is short of corner or T pieces, other loose tiles stand in. */
function treasurePlaces(maze: Maze, random: Random): Place[] {
  const loose = random.shuffle(LOOSE_PLACES);
  const six = (shape: Shape): Place[] => loose.filter((place) => shapeOf(at(maze, place)) === shape).slice(0, 6);
  const fixed = PLACES.filter((place) => isFixed(place) && !CORNERS.includes(place));
  return [...new Set([...fixed, ...six('corner'), ...six('T'), ...loose])].slice(0, TREASURES.length);
}
