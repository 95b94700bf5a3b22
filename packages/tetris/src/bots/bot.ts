import { followingBot, type Player } from '@ludus/core';
import type { Move, Setup, Update } from '../types.js';
import { FULL_ROW, parseRow, type Rows } from '../well.js';

/** A bot's own well and pieces. */
export interface Known {
  readonly seat: number;
  readonly players: number;
  readonly rows: Rows;
  readonly current: number;
  readonly next: number;
}

export type Bot = Player<Setup, Move, Update>;

export const createBot = followingBot<Setup, Move, Update, Known>(
  ({ seat, players, current, next }) => ({ seat, players, rows: [], current, next }),
  (known, update) => {
    if (update.seat !== known.seat) return known;
    const filled = [...known.rows];
    for (const { x, y } of update.cells) filled[y] = (filled[y] ?? 0) | (1 << x);
    const rows = [...update.received.map(parseRow), ...filled.filter((row) => row !== FULL_ROW)];
    return { ...known, rows, current: known.next, next: update.next };
  },
);
