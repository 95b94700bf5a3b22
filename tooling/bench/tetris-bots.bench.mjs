// How long `strong` lasts alone, the reference bots against each other, and the calibration of stage 4.
import { game, playMatch } from '../../packages/tetris/dist/game.js';
import { seedsPassed } from './calibration.mjs';
import { playSeries, winsRow } from './strength.mjs';

export default async function bench() {
  let [lasted, ms, moves] = [0, 0, 0];
  for (let i = 0; i < 20; i++) {
    let rows = 0;
    const replay = await playMatch(game, {
      players: ['strong'],
      seed: `bench-${i}`,
      options: { mix: '80/10/6/4' },
      now: () => performance.now(),
      onState: (state) => void (rows = state.sides[0].rowsCleared),
    });
    if (rows >= 5000) lasted++;
    ms += replay.seats[0].ms;
    moves += replay.moves.length;
  }
  return [
    { name: 'strong clears 5,000 rows at 80/10/6/4', value: lasted, unit: 'of 20 seeds', atLeast: 20 },
    { name: 'strong, mean move', value: ms / moves, unit: 'ms', atMost: 20 },
    { name: 'basic passes stage 4', value: await seedsPassed(game, 'basic'), unit: 'of 50 seeds', atLeast: 49 },
    { name: 'random passes stage 4', value: await seedsPassed(game, 'random'), unit: 'of 50 seeds', atMost: 0 },
    winsRow('strong beats basic', await playSeries(game, 'strong', 'basic', { games: 200 }), 130),
  ];
}
