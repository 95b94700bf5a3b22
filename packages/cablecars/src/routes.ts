import { at } from '@ludus/core';
import {
  beyond,
  EMPTY,
  formatCell,
  NOBODY,
  OUTSIDE,
  POWER,
  stationAt,
  STATIONS,
  type Board,
  type Cell,
  type Station,
} from './board.js';
import { exitOf } from './tiles.js';

export interface Route {
  readonly station: Station;
  /** One for each time that it enters a tile. */
  readonly cells: readonly Cell[];
  readonly end: 'open' | 'station' | 'power';
  /** The cell that it would enter next (or the last one, if it left the board), and the side that it has reached. */
  readonly stop: { readonly cell: Cell; readonly side: number };
}

/** No two tracks merge, so a route from a station cannot loop. */
export function trace(board: Board, station: Station): Route {
  const cells: Cell[] = [];
  let { cell, side } = station;
  for (;;) {
    const tile = at(board, cell);
    if (tile === EMPTY || tile === POWER)
      return { station, cells, end: tile === EMPTY ? 'open' : 'power', stop: { cell, side } };
    cells.push(cell);
    const exit = exitOf(tile, side);
    const next = beyond(cell, exit);
    if (next === OUTSIDE) return { station, cells, end: 'station', stop: { cell, side: exit } };
    cell = next;
    side = exit ^ 2;
  }
}

export const routesOf = (board: Board): Route[] => STATIONS.map((station) => trace(board, station));
export const isComplete = (route: Route): boolean => route.end !== 'open';
export const multiplierOf = (route: Route): number => (route.end === 'power' ? 2 : 1);

/** For an open route this is its length so far, which nobody has scored yet. */
export const pointsOf = (route: Route): number => route.cells.length * multiplierOf(route);

/** An open route scores nothing yet. */
export const scoreOf = (route: Route): number => (isComplete(route) ? pointsOf(route) : 0);

/** By seat, the sum over its stations' routes. */
export function totals(
  table: { readonly board: Board; readonly owners: readonly number[]; readonly hands: readonly unknown[] },
  worth = scoreOf,
): number[] {
  const sums = table.hands.map(() => 0);
  for (const route of routesOf(table.board)) {
    const owner = at(table.owners, route.station.number - 1);
    if (owner !== NOBODY) sums[owner] = at(sums, owner) + worth(route);
  }
  return sums;
}

/** "goes through 0,1 1,1 and stops at the empty cell 2,1". */
export function describeRoute({ cells, end, stop }: Route): string {
  if (cells.length === 0) return `has not begun, because its first cell, ${formatCell(stop.cell)}, is empty`;
  const endings = {
    open: `stops at the empty cell ${formatCell(stop.cell)}`,
    power: 'ends at the power station',
    station: `ends at station ${stationAt(stop.cell, stop.side)?.number}`,
  };
  return `goes through ${cells.map(formatCell).join(' → ')} and ${endings[end]}`;
}
