import { at, plural, stageDefaults, type Playback, type Stage, type Verdict } from '@ludus/core';
import type { Labyrinth } from '../game-types.js';
import { nameOf } from '../maze.js';
import { TREASURES } from '../tiles.js';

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
  const check =
    treasures.length === 0
      ? 'Once your list is empty, your target is setup.homes[setup.seat].'
      : 'Head for the first treasure left on your list, and look for it after your shift, which may have moved it.';

  const circle = findCircle(playback);
  if (!circle)
    return { ...failure, code: 'not-finished', hint: `${check} Try every shift, and end as near as you can.` };
  const moves = steps.slice(circle.from, circle.from + Math.min(circle.length, 4)).map(({ text }) => text);
  return {
    ...failure,
    code: 'going-in-circles',
    message: `${failure.message} You went round in circles: from turn ${circle.from + 1} on, the same position came back every ${plural(circle.length, 'turn')} (${moves.join(' ')}${circle.length > moves.length ? ' …' : ''}).`,
    hint: `A player that always takes the first of its best moves does the same thing each time. Collect all the equally good moves, and choose one of them at random. ${check}`,
    afterMoves: circle.from,
  };
}

/** The shortest run of positions that the game ended by repeating, and the number of moves played when it began. */
function findCircle({ start, steps }: Playback<Labyrinth>): { from: number; length: number } | undefined {
  const keys = [start, ...steps.map(({ state }) => state)].map(({ maze, pawns }) => {
    const { place, treasures } = at(pawns, 0);
    return `${maze.join()} ${place} ${treasures.length}`;
  });
  const last = keys.length - 1;
  const length = last - keys.slice(0, last).lastIndexOf(at(keys, last));
  if (length > last) return undefined;
  let from = last - length;
  while (from > 0 && keys[from - 1] === keys[from - 1 + length]) from--;
  return { from, length };
}
