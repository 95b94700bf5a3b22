import { at, stateAfter, type Playback, type Stage } from '@ludus/core';
import type { Labyrinth } from '../game-types.js';
import { SPARE } from '../maze.js';
import { describeRides, rideRule } from '../rules.js';
import { ENTRIES } from '../shifts.js';
import { targetOf } from '../state.js';

/** Adds to a crash whatever is unusual about the position, since that is what players forget to allow for. */
export function explainCrashes(stage: Stage<Labyrinth>): Stage<Labyrinth> {
  return {
    ...stage,
    makeCase(context) {
      const made = stage.makeCase(context);
      return made.kind === 'match' ? { ...made, explainFault: (playback) => clueOf(playback, made.seat) } : made;
    },
  };
}

function clueOf(playback: Playback<Labyrinth>, seat: number): string | undefined {
  const { fault } = at(playback.replay.seats, seat);
  if (fault?.kind !== 'crash' || fault.code === 'not-written') return undefined;
  const { maze, pawns } = stateAfter(playback, fault.afterMoves);
  const pawn = at(pawns, seat);
  if (pawn.rides.some(({ wrapped }) => wrapped)) return `${describeRides(pawn).trim()} ${rideRule(pawn)}`;
  if (pawn.treasures.length === 0) return 'Your list of treasures is empty by now, so your target is your home.';
  if (targetOf(maze, pawn) === SPARE)
    return `Your next treasure, the ${pawn.treasures[0]}, is on the spare, so a search of the board will not find it.`;
  return ENTRIES.some(({ line }) => line[0] === pawn.place)
    ? 'Your pawn is at the end of a line that can be shifted. If you try a shift that pushes it off the board, it wraps round onto the tile that goes in.'
    : undefined;
}
