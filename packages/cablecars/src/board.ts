import { at } from '@ludus/core';
import { BOARD_SIZE, STATION_COUNT } from './notation.js';
import { exitOf, nameOf, TILE_NAMES, type Tile } from './tiles.js';

/** `row * 8 + column`. */
export type Cell = number;
/** By cell: a tile, `EMPTY` or `POWER`. */
export type Board = readonly number[];

export const EMPTY = -1;
export const POWER = -2;
/** What lies beyond the rim, in place of a cell. */
export const OUTSIDE = -1;
export const NOBODY = -1;

export const cellAt = (row: number, column: number): Cell => row * BOARD_SIZE + column;
export const rowOf = (cell: Cell): number => Math.floor(cell / BOARD_SIZE);
export const columnOf = (cell: Cell): number => cell % BOARD_SIZE;
export const formatCell = (cell: Cell): string => `${rowOf(cell)},${columnOf(cell)}`;
export const isOnBoard = (row: number, column: number): boolean =>
  row >= 0 && row < BOARD_SIZE && column >= 0 && column < BOARD_SIZE;

export const LINES = Array.from({ length: BOARD_SIZE }, (_, line) => line);
export const CELLS = Array.from({ length: BOARD_SIZE ** 2 }, (_, cell) => cell);
export const EMPTY_BOARD: Board = CELLS.map((cell) =>
  [rowOf(cell), columnOf(cell)].every((line) => line === 3 || line === 4) ? POWER : EMPTY,
);

/** At `cell * 4 + side`, the cell on that side. */
export const BEYOND = Int8Array.from({ length: CELLS.length * 4 }, (_, gate) => {
  const row = rowOf(gate >> 2) + at([-1, 0, 1, 0], gate & 3);
  const column = columnOf(gate >> 2) + at([0, 1, 0, -1], gate & 3);
  return isOnBoard(row, column) ? cellAt(row, column) : OUTSIDE;
});

export const beyond = (cell: Cell, side: number): Cell => at(BEYOND, cell * 4 + side);

/** By cell, the cells that share a side with it. */
export const NEIGHBORS = CELLS.map((cell) =>
  [0, 1, 2, 3].map((side) => beyond(cell, side)).filter((next) => next !== OUTSIDE),
);

export const isOnRim = (cell: Cell): boolean => at(NEIGHBORS, cell).length < 4;

export interface Station {
  /** From 1. */
  readonly number: number;
  /** The cell that its car enters first, and the side by which it does. */
  readonly cell: Cell;
  readonly side: number;
}

export const STATIONS: readonly Station[] = Array.from({ length: STATION_COUNT }, (_, i) => {
  const [side, along, last] = [Math.floor(i / BOARD_SIZE), i % BOARD_SIZE, BOARD_SIZE - 1];
  const cells = [cellAt(0, along), cellAt(along, last), cellAt(last, last - along), cellAt(last - along, 0)];
  return { number: i + 1, cell: at(cells, side), side };
});

export function stationAt(cell: Cell, side: number): Station | undefined {
  return STATIONS.find((station) => station.cell === cell && station.side === side);
}

const OWNERS = [
  '00000000 00000000 00000000 00000000',
  '01010101 01010101 01010101 01010101',
  '01202012 1201210- -2102102 02101201',
  '23103201 32012310 32102301 23013210',
  '03240124 3041302- -1243014 23102341',
  '01420352 4015423- -1032543 12051435',
];

/** The seat that owns each station, in order. */
export function ownersFor(players: number): number[] {
  return [...at(OWNERS, players - 1).replaceAll(' ', '')].map((seat) => (seat === '-' ? NOBODY : Number(seat)));
}

/** A station whose route this tile would end at once. */
export function stationCutShort(cell: Cell, tile: Tile): Station | undefined {
  return STATIONS.find((station) => station.cell === cell && beyond(cell, exitOf(tile, station.side)) === OUTSIDE);
}

/** At `tile * 64 + cell`, 1 if that makes a one-tile route. */
export const CUTS_SHORT = Uint8Array.from({ length: TILE_NAMES.length * 64 }, (_, i) =>
  stationCutShort(i & 63, i >> 6) ? 1 : 0,
);

/** The board as players are given it. */
export function gridOf(board: Board): string[][] {
  return LINES.map((row) => LINES.map((column) => nameOf(board[cellAt(row, column)])));
}
