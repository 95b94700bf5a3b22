// Each slip, as it shows in a player's position.
import type { MistakenTracker } from '@ludus/core';
import type { Labyrinth } from '../game-types.js';
import { BOARD_SLIPS } from './board-slips.js';
import { LIST_SLIPS } from './list-slips.js';
import { PAWN_SLIPS } from './pawn-slips.js';
import { claimOf, follow, RIGHT, tableOf, type Slip } from './table.js';

function trackerOf({ parts, ...mistake }: Slip): MistakenTracker<Labyrinth> {
  const { start } = parts;
  if (start) return { ...mistake, start: (state) => claimOf(start(state)) };
  const all = { ...RIGHT, ...parts };
  return { ...mistake, after: (before, { state }, seat) => claimOf(follow(all, tableOf(before), state, seat)) };
}

export const trackers = [...BOARD_SLIPS, ...PAWN_SLIPS, ...LIST_SLIPS].map(trackerOf);
