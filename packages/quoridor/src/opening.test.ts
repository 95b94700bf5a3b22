import { startGame } from '@ludus/core';
import { expect, test } from 'vitest';
import { after } from '../test/table.js';
import { game } from './game.js';

test.each([1, 2, 4])('varied openings for %i differ, have the walls asked for, and favor no seat', (players) => {
  const pictures = new Set<string>();
  for (let i = 0; i < 50; i++) {
    const state = after('', players, { opening: 'varied', presetWalls: String(20 / players) }, `seed-${i}`);
    const scores = game.standings(state).map(({ score }) => score);
    expect(state.walls).toHaveLength(20);
    expect(new Set(scores).size).toBe(1);
    expect(scores[0]).toBeGreaterThan(-81);
    pictures.add(game.draw(state));
  }
  expect(pictures.size).toBe(50);
});

test.each([
  [{ presetWalls: '2' }, 'it needs opening=varied'],
  [{ opening: 'varied', presetWalls: '11' }, 'with 2 players the most is 10 each'],
  [{ wallsToPlace: '1' }, 'for one player alone'],
])('%j is refused for two players', (options, words) => {
  expect(startGame(game, { players: 2, seed: '', options })).toMatchObject({ message: expect.stringContaining(words) });
});
