// Each reference bot against the one below it, with seats swapped, and how fair stages 2 and 4 are to `basic`.
import { game } from '../../packages/labyrinth/dist/game.js';
import { seedsPassed } from './calibration.mjs';
import { playSeries, winsRow } from './strength.mjs';

export default async function bench() {
  const strong = await playSeries(game, 'strong', 'basic', { games: 200 });
  // Equal bots would play the same game from either seat, so each game has a seed of its own.
  let draws = 0;
  for (let i = 0; i < 200; i++)
    draws += (await playSeries(game, 'strong', 'strong', { games: 1, seed: `mirror-${i}` })).draws;
  return [
    winsRow('basic beats random', await playSeries(game, 'basic', 'random'), 97),
    winsRow('strong beats basic', strong, 180),
    { name: 'strong draws with strong', value: draws, unit: 'of 200', atMost: 9 },
    {
      name: 'strong, slowest move',
      value: strong.slowestMs,
      unit: 'ms',
      atMost: 2000,
      detail: `mean ${strong.meanMs.toFixed(1)} ms`,
    },
    {
      name: 'basic passes stage 2',
      value: await seedsPassed(game, 'basic', { stage: 2 }),
      unit: 'of 50 seeds',
      atLeast: 49,
    },
    { name: 'basic passes stage 4', value: await seedsPassed(game, 'basic'), unit: 'of 50 seeds', atLeast: 49 },
    {
      name: 'random passes stage 4',
      value: await seedsPassed(game, 'random', { seeds: 2 }),
      unit: 'of 2 seeds',
      atMost: 0,
    },
  ];
}
