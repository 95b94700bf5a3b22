// The strong bot's own board. It keeps only where each open route waits, so that a move is rated by following the at
// most four routes that it extends. Indexes are in range by construction, hence the casts in the inner loops.
import { at } from '@ludus/core';
import { BEYOND, CELLS, CUTS_SHORT, EMPTY, isOnRim, NEIGHBORS, NOBODY, OUTSIDE, POWER, EMPTY_BOARD } from '../board.js';
import { isComplete, routesOf } from '../routes.js';
import { isConnected, type Table } from '../state.js';
import { EXITS, waysToLay, type Tile } from '../tiles.js';

/** An open route is worth `length * (1 + growth) + prospect`, by the cell where it waits. */
const GROWTH = Float64Array.from(CELLS, (cell) => {
  if (at(NEIGHBORS, cell).some((next) => EMPTY_BOARD[next] === POWER)) return 0.4;
  return isOnRim(cell) ? 0 : 0.1;
});
/** In a corner, on the rim, and inside. */
const PROSPECT = Float64Array.from(CELLS, (cell) => at([5, 7, 12], at(NEIGHBORS, cell).length - 2));
/** With fewer empty cells than this, prospects shrink. */
const CROWDED = 20;

// One array holds a whole position, so that it is copied at a stroke. A gate is `cell * 4 + side`.
const CONNECTED = 64;
const OWNER = 128;
const LENGTH = OWNER + 256;
const SIZE = LENGTH + 256;

export class Network {
  private readonly data = new Int16Array(SIZE);
  private readonly rotation: boolean;
  private readonly rivalWeight: number;
  private empty: number;

  constructor(table: Table) {
    this.rotation = table.rotation;
    this.rivalWeight = -1 / Math.max(1, table.hands.length - 1);
    this.empty = table.board.filter((tile) => tile === EMPTY).length;
    this.data.set(table.board);
    for (const cell of CELLS) this.data[CONNECTED + cell] = isConnected(table.board, cell) ? 1 : 0;
    this.data.fill(NOBODY, OWNER, LENGTH);
    for (const [i, route] of routesOf(table.board).entries()) {
      if (isComplete(route)) continue;
      const gate = route.stop.cell * 4 + route.stop.side;
      this.data[OWNER + gate] = at(table.owners, i);
      this.data[LENGTH + gate] = route.cells.length;
    }
  }

  copyFrom(other: Network): void {
    this.data.set(other.data);
    this.empty = other.empty;
  }

  /** What a placement adds to the lead of `seat`, with open routes at their expected worth. */
  gain(tile: Tile, cell: number, seat: number): number {
    return this.extend(tile, cell, seat, false);
  }

  /** Places the tile, and gives the points that it adds to the lead of `seat`. */
  place(tile: Tile, cell: number, seat: number): number {
    const points = this.extend(tile, cell, seat, true);
    for (const next of at(NEIGHBORS, cell)) this.data[CONNECTED + next] = 1;
    this.empty--;
    return points;
  }

  /** What the open routes are expected to add to the lead of `seat`. */
  outlook(seat: number): number {
    let sum = 0;
    for (let gate = 0; gate < 256; gate++) {
      const owner = this.data[OWNER + gate];
      if (owner === NOBODY) continue;
      sum += (owner === seat ? 1 : this.rivalWeight) * this.worth(gate >> 2, this.data[LENGTH + gate] as number);
    }
    return sum;
  }

  /** The legal placement with the greatest gain, as `tile * 64 + cell`. */
  greedy(held: Tile, seat: number): number {
    const { data } = this;
    const ways = waysToLay(held, this.rotation);
    let best = -1;
    let most = -Infinity;
    for (let cell = 0; cell < 64; cell++) {
      if (data[cell] !== EMPTY || data[CONNECTED + cell] === 0) continue;
      for (const tile of ways) {
        // So great a penalty leaves a one-tile route as the choice only when it is forced.
        const gain = this.extend(tile, cell, seat, false) - (CUTS_SHORT[tile * 64 + cell] as number) * 1e6;
        if (gain <= most) continue;
        most = gain;
        best = tile * 64 + cell;
      }
    }
    return best;
  }

  private worth(cell: number, length: number): number {
    const room = this.empty < CROWDED ? 0.3 + (0.7 * this.empty) / CROWDED : 1;
    return length + length * (GROWTH[cell] as number) + (PROSPECT[cell] as number) * room;
  }

  private extend(tile: Tile, origin: number, seat: number, keep: boolean): number {
    const { data } = this;
    let sum = 0;
    data[origin] = tile;
    for (let start = origin * 4; start < origin * 4 + 4; start++) {
      const owner = data[OWNER + start] as number;
      if (owner === NOBODY) continue;
      const before = data[LENGTH + start] as number;
      let length = before;
      let cell = origin;
      let side = start & 3;
      let here = tile;
      while (here >= 0) {
        const exit = EXITS[here * 4 + side] as number;
        length++;
        cell = BEYOND[cell * 4 + exit] as number;
        if (cell === OUTSIDE) break;
        side = exit ^ 2;
        here = data[cell] as number;
      }
      const weight = owner === seat ? 1 : this.rivalWeight;
      if (here !== EMPTY) sum += weight * (here === POWER ? 2 * length : length);
      if (!keep) {
        sum += weight * ((here === EMPTY ? this.worth(cell, length) : 0) - this.worth(origin, before));
        continue;
      }
      data[OWNER + start] = NOBODY;
      if (here !== EMPTY) continue;
      data[OWNER + cell * 4 + side] = owner;
      data[LENGTH + cell * 4 + side] = length;
    }
    if (!keep) data[origin] = EMPTY;
    return sum;
  }
}
