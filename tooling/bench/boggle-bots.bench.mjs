// The reference bots against each other under stage 4's caps, and the calibration of that stage.
import { game } from '../../packages/boggle/dist/game.js';
import { seedsPassed } from './calibration.mjs';
import { playSeries, winsRow } from './strength.mjs';

export default async function bench() {
  const strong = await playSeries(game, 'strong', 'basic', { games: 200, options: game.stages[3].defaults.options });
  return [
    { name: 'basic passes stage 4', value: await seedsPassed(game, 'basic'), unit: 'of 50 seeds', atLeast: 49 },
    { name: 'random passes stage 4', value: await seedsPassed(game, 'random'), unit: 'of 50 seeds', atMost: 0 },
    winsRow('strong beats basic', strong, 130),
    { name: 'strong, mean move', value: strong.meanMs, unit: 'ms', atMost: 20 },
  ];
}
