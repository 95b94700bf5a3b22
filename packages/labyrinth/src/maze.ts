import { at } from '@ludus/core';
import { BOARD_SIZE, formatCell } from './notation.js';
import { EAST, NORTH, pieceOf, SOUTH, tileOf, treasureOf, WEST, type Piece } from './tiles.js';
import type { Cell, Tile } from './types.js';

/** A cell as one number, `row * 7 + column`; or SPARE, for the tile that is off the board. */
export type Place = number;
export const SPARE: Place = BOARD_SIZE * BOARD_SIZE;
export const PLACES: readonly Place[] = Array.from({ length: SPARE }, (_, place) => place);

/** The piece at each place, the spare included. */
export type Maze = Readonly<Uint16Array>;

export function placeOf({ row, column }: Cell): Place {
  return row * BOARD_SIZE + column;
}

export function cellOf(place: Place): Cell {
  return { row: Math.floor(place / BOARD_SIZE), column: place % BOARD_SIZE };
}

export function nameOf(place: Place): string {
  return place === SPARE ? 'the spare' : formatCell(cellOf(place));
}

export function isFixed(place: Place): boolean {
  const { row, column } = cellOf(place);
  return place !== SPARE && row % 2 === 0 && column % 2 === 0;
}

/** The number of steps between two cells if nothing were in the way. */
export function stepsApart(a: Place, b: Place): number {
  const [from, to] = [cellOf(a), cellOf(b)];
  return Math.abs(from.row - to.row) + Math.abs(from.column - to.column);
}

export function mazeOf(board: readonly (readonly Tile[])[], spare: Tile): Maze {
  return Uint16Array.from([...board.flat(), spare], pieceOf);
}

export function rowsOf(maze: Maze): Piece[][] {
  return Array.from({ length: BOARD_SIZE }, (_, row) => [...maze.subarray(row * BOARD_SIZE, (row + 1) * BOARD_SIZE)]);
}

export function boardOf(maze: Maze): Tile[][] {
  return rowsOf(maze).map((row) => row.map(tileOf));
}

export function placeOfTreasure(maze: Maze, treasure: string): Place {
  return maze.findIndex((piece) => treasureOf(piece) === treasure);
}

/** For each cell, its sides that are not on the rim. */
const INNER_SIDES = Uint8Array.from(PLACES, (place) => {
  const { row, column } = cellOf(place);
  const last = BOARD_SIZE - 1;
  return (row > 0 ? NORTH : 0) | (column < last ? EAST : 0) | (row < last ? SOUTH : 0) | (column > 0 ? WEST : 0);
});

// Searches never overlap, so they share their working space: making it anew would cost more than the search.
const UNSEEN = -1;
const cameFrom = new Int8Array(SPARE).fill(UNSEEN);
const queue = new Int8Array(SPARE);
let queued = 0;

function visit(place: Place, from: Place): void {
  if (cameFrom[place] !== UNSEEN) return;
  cameFrom[place] = from;
  queue[queued++] = place;
}

/** Searches breadth first, and says how many cells are joined to the start. `flooded` gives them, until the next call. */
export function flood(maze: Maze, start: Place): number {
  while (queued > 0) cameFrom[flooded(--queued)] = UNSEEN;
  visit(start, start);
  for (let next = 0; next < queued; next++) {
    const place = flooded(next);
    const open = (maze[place] ?? 0) & (INNER_SIDES[place] ?? 0);
    if (open & NORTH && (maze[place - BOARD_SIZE] ?? 0) & SOUTH) visit(place - BOARD_SIZE, place);
    if (open & EAST && (maze[place + 1] ?? 0) & WEST) visit(place + 1, place);
    if (open & SOUTH && (maze[place + BOARD_SIZE] ?? 0) & NORTH) visit(place + BOARD_SIZE, place);
    if (open & WEST && (maze[place - 1] ?? 0) & EAST) visit(place - 1, place);
  }
  return queued;
}

export function flooded(index: number): Place {
  return queue[index] ?? 0;
}

/** In reading order, the start included. */
export function reachable(maze: Maze, start: Place): Place[] {
  flood(maze, start);
  return PLACES.filter((place) => cameFrom[place] !== UNSEEN);
}

/** With both ends. Empty if there is no path. */
export function shortestPath(maze: Maze, start: Place, end: Place): Place[] {
  flood(maze, end);
  if (cameFrom[start] === UNSEEN) return [];
  const path = [start];
  for (let place = start; place !== end; path.push(place)) place = at(cameFrom, place);
  return path;
}
