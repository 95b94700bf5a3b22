// Each reference bot against the one below it, over 100 varied games with seats swapped.
import { game } from '../../packages/quoridor/dist/game.js';
import { playSeries, winsRow } from './strength.mjs';

/** A player that only runs: `basic`, told that it has no walls. */
function createRunner() {
  const basic = game.bots.basic({});
  return {
    init: (setup) => basic.init({ ...setup, wallsLeft: setup.wallsLeft.with(setup.seat, 0) }),
    move: () => basic.move(),
    update: (update) => basic.update(update),
  };
}

export default async function bench() {
  const play = (first, second) => playSeries(game, first, second, { options: { opening: 'varied' } });
  const strong = await play('strong', 'basic');
  return [
    winsRow('basic beats random', await play('basic', 'random'), 97),
    winsRow('basic beats a player that only runs', await play('basic', createRunner), 51),
    winsRow('strong beats basic', strong, 90),
    {
      name: 'strong, slowest move',
      value: strong.slowestMs,
      unit: 'ms',
      atMost: 2000,
      detail: `mean ${strong.meanMs.toFixed(1)} ms`,
    },
  ];
}
