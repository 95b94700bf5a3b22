// The reference bots against each other with seats swapped, and the calibration of stage 4.
import { game } from '../../packages/cablecars/dist/game.js';
import { seedsPassed } from './calibration.mjs';
import { playSeries, winsRow } from './strength.mjs';

export default async function bench() {
  const strong = await playSeries(game, 'strong', 'basic', { games: 200 });
  const mirror = await playSeries(game, 'strong', 'strong');
  return [
    { name: 'basic passes stage 4', value: await seedsPassed(game, 'basic'), unit: 'of 50 seeds', atLeast: 49 },
    {
      name: 'random passes stage 4',
      value: await seedsPassed(game, 'random', { seeds: 10 }),
      unit: 'of 10 seeds',
      atMost: 0,
    },
    winsRow('strong beats basic', strong, 160),
    { name: 'two strong players draw', value: mirror.draws, unit: 'of 100', atMost: 4 },
    { name: 'strong, mean move', value: strong.meanMs, unit: 'ms', atMost: 20 },
  ];
}
