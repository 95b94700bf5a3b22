import { expect, test } from 'vitest';
import { ticTacToe } from '../../test/tic-tac-toe.js';
import { engineTrack, type Game, type Stage } from '../index.js';

const game = ticTacToe as Game;
const [counting, legalGames] = game.stages as [Stage, Stage];

test('every stage of the engine track has an id, and none is a contest', () => {
  const { stages } = engineTrack({ ...game, stages: [{ ...legalGames, contest: true }] });
  expect(stages.map(({ id }) => id)).toEqual(['get-started', 'positions', 'verdicts', 'results']);
  expect(stages.map(({ contest }) => contest)).toEqual([false, false, false, false]);
});

test.each([
  ['the stage called get-started, wherever it stands', [legalGames, { ...counting, id: 'get-started' }]],
  ['the first stage of a game without ids', [counting, legalGames]],
])('the engine track opens with %s', (_name, stages) => {
  expect(engineTrack({ ...game, stages }).stages[0]?.makeCase).toBe(counting.makeCase);
});
