import { expect, test } from 'vitest';
import { ticTacToe } from '../test/tic-tac-toe.js';
import { checkBot, isBotChoice } from './bots.js';
import { playMatch } from './match/match.js';

const asked: number[] = [];
const scaling = { ...ticTacToe, scaledBot: (times: number) => (asked.push(times), ticTacToe.bots.strong({})) };

test('strong:N is seated under its name, and strong:1 is strong itself', async () => {
  const { seats } = await playMatch(scaling, { players: ['strong:40', 'strong:1'], seed: '1' });
  expect([seats.map(({ player }) => player), asked]).toEqual([['strong:40', 'strong:1'], [40]]);
});

test.each(['', '0', '101', '1.5', '-2', '04', '1e1', 'x'])('strong:%s is meant as a bot, and is none', (times) => {
  const name = `strong:${times}` as 'strong:1';
  expect([isBotChoice(name), checkBot(scaling, name)]).toMatchObject([
    true,
    { ok: false, message: expect.stringContaining('a whole number from 1 to 100') },
  ]);
});

test('a game whose bot does not scale says so', async () => {
  await expect(playMatch(ticTacToe, { players: ['strong:2', 'basic'], seed: '1' })).rejects.toThrow('Use strong.');
});
