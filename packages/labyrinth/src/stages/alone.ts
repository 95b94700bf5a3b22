import { at, plural, stageDefaults, type Playback, type Stage, type Verdict } from '@ludus/core';
import { findCircle } from '../circle.js';
import type { Labyrinth } from '../game-types.js';
import { nameOf } from '../maze.js';
import { TREASURES } from '../tiles.js';
import { alonePositions } from './rule-cases.js';

/** Stage 2. Its lists grow from one treasure to all of them. */
export const aloneStage: Stage<Labyrinth> = {
  id: 'alone',
  title: 'Alone',
  goal: 'Collect your treasures in order, and get back home.',
  unit: 'games finished',
  defaults: stageDefaults({ cases: 20 }),
  makeCase({ index, settings }) {
    const growing = 1 + Math.round(((TREASURES.length - 1) * index) / Math.max(1, settings.cases - 1));
    const options = { treasures: settings.options.treasures ?? String(growing) };
    return { kind: 'match', players: 1, seat: 0, options, position: 'optional', judge };
  },
  ruleCases: alonePositions,
};

function judge(playback: Playback<Labyrinth>): Verdict {
  const { end, steps } = playback;
  if (end.winner !== null) return { passed: true, note: plural(steps.length, 'turn') };
  const { treasures, home } = at(end.pawns, 0);
  const all = at(end.opening.treasures, 0).length;
  const progress =
    treasures.length === 0
      ? `you have every treasure, but are not home on ${nameOf(home)}`
      : `you have ${all - treasures.length} of ${plural(all, 'treasure')}, and are still looking for the ${treasures[0]}`;
  const failure = {
    passed: false,
    message: `After ${plural(steps.length, 'turn')} ${progress}.`,
    rule: `You have ${plural(end.opening.maxRounds, 'turn')} to collect your treasures in order and then end a turn at home.`,
  } as const;
  const hint =
    'Watch the game, and stop at a turn on which you got no further. Which cell did your player take for its target, and which moves did it think best?';

  const circle = findCircle(playback);
  if (!circle) return { ...failure, code: 'not-finished', hint };
  const moves = steps.slice(circle.from, circle.from + Math.min(circle.length, 4)).map(({ text }) => text);
  return {
    ...failure,
    code: 'going-in-circles',
    message: `${failure.message} You went round in circles: from turn ${circle.from + 1} on, the same position came back every ${plural(circle.length, 'turn')} (${moves.join(' ')}${circle.length > moves.length ? ' …' : ''}).`,
    hint,
    afterMoves: circle.from,
  };
}
