import { at, stateAfter, type Playback, type Stage } from '@ludus/core';
import type { Labyrinth } from '../game-types.js';
import { SPARE } from '../maze.js';
import { describeRides } from '../rules.js';
import { entriesAfter } from '../shifts.js';
import { targetOf, type Pawn, type State } from '../state.js';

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

/** What a position can have that players forget, in words. */
const ODDITIES: readonly ((state: State, pawn: Pawn) => string | false)[] = [
  (_, pawn) =>
    pawn.rides.some(({ wrapped }) => wrapped) &&
    `This is your first turn after being pushed off the board.${describeRides(pawn)}`,
  (_, { treasures }) =>
    treasures.length === 0 && 'This is your first turn with an empty list of treasures. Your target is now your home.',
  ({ maze }, pawn) =>
    targetOf(maze, pawn) === SPARE &&
    `This is your first turn on which your next treasure, the ${pawn.treasures[0]}, is on the spare and not on the board.`,
  (state, pawn) =>
    entriesAfter(state.lastEntry).some(({ line }) => line.at(-1) === targetOf(state.maze, pawn)) &&
    `This is your first turn on which a shift can push your next treasure, the ${pawn.treasures[0]}, off the board.`,
  ({ lastEntry }, { place }) =>
    entriesAfter(lastEntry).some(({ line }) => line.at(-1) === place) &&
    'This is your first turn on which a shift of yours can push your pawn off the board. It would wrap round onto the tile that goes in.',
];

/** Only what is new: the player has got through all that it met on its earlier turns. */
function clueOf(playback: Playback<Labyrinth>, seat: number): string | undefined {
  const { fault } = at(playback.replay.seats, seat);
  if (fault?.kind !== 'crash' || fault.code === 'not-written') return undefined;
  const now = stateAfter(playback, fault.afterMoves);
  const earlier = playback.steps
    .slice(0, fault.afterMoves)
    .flatMap((step, moves) => (step.seat === seat ? stateAfter(playback, moves) : []));
  // On a first turn everything is new, so it takes a sign that something was looked for and not found.
  if (earlier.length === 0 && !/NoneType|null/i.test(fault.message)) return undefined;
  const clues = ODDITIES.flatMap((oddity) => {
    const tell = (state: State): string | false => oddity(state, at(state.pawns, seat));
    return (!earlier.some(tell) && tell(now)) || [];
  });
  return clues.join('\n') || undefined;
}
