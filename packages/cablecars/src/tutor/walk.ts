// Follows a route by parts of which any one can be wrong.
import { at } from '@ludus/core';
import { columnOf, isOnBoard, rowOf, STATIONS } from '../board.js';
import { STATION_COUNT } from '../notation.js';
import { SIDES } from '../tiles.js';

export type Grid = readonly (readonly string[])[];

export interface Walk {
  /** The row and column of each tile that was entered. */
  readonly cells: readonly string[];
  readonly end: 'open' | 'station' | 'power';
}

/** Undefined where such a player would crash, or never stop. */
export type Walker = (grid: Grid, station: number) => Walk | undefined;

export type Car = readonly [row: number, column: number, side: number];

/** The parts of a walk. Each one that is left out is right. */
export interface Parts {
  start?(station: number): Car;
  tile?(grid: Grid, row: number, column: number): string | undefined;
  exit?(tile: string, side: number): number;
  readonly steps?: readonly (readonly [number, number])[];
  entrance?(exit: number, side: number): number;
  isInside?(row: number, column: number): boolean;
  isPower?(row: number, column: number): boolean;
  readonly stopsAtRepeat?: Walk['end'];
}

/** No route is longer: it can use each of the four tracks of each tile once. */
const LONGEST = 240;
export const STEPS = [
  [-1, 0],
  [0, 1],
  [1, 0],
  [0, -1],
] as const;

export const isMiddle = (line: number): boolean => line === 3 || line === 4;

export function carOf(station: number): Car {
  const { cell, side } = at(STATIONS, (station + STATION_COUNT - 1) % STATION_COUNT);
  return [rowOf(cell), columnOf(cell), side];
}

export function walker({
  start = carOf,
  tile = (grid, row, column) => grid.at(row)?.at(column),
  exit = (name, side) => SIDES.indexOf(name.charAt(side)),
  steps = STEPS,
  entrance = (out) => out ^ 2,
  isInside = isOnBoard,
  isPower = (row, column) => isMiddle(row) && isMiddle(column),
  stopsAtRepeat,
}: Parts): Walker {
  return (grid, station) => {
    const cells: string[] = [];
    for (let [row, column, side] = start(station); cells.length <= LONGEST;) {
      if (!isInside(row, column)) return { cells, end: 'station' };
      if (isPower(row, column)) return { cells, end: 'power' };
      const name = tile(grid, row, column);
      if (name === undefined) return undefined;
      if (name === '') return { cells, end: 'open' };
      if (stopsAtRepeat && cells.includes(`${row},${column}`)) return { cells, end: stopsAtRepeat };
      cells.push(`${row},${column}`);
      const out = exit(name, side);
      const [down, right] = at(steps, out);
      [row, column, side] = [row + down, column + right, entrance(out, side)];
    }
    return undefined;
  };
}

export const rightWalk = walker({});
