import { at } from '@ludus/core';
import { conformanceChecks } from '@ludus/core/conformance';
import { expect, test } from 'vitest';
import { game, playMatch } from '../src/game.js';

for (const check of conformanceChecks(game, { playouts: 1, variants: [{}, { rotation: 'false' }] }))
  test(check.name, check.run);

test.each([
  ['basic', 'random'],
  ['strong', 'basic'],
] as const)('%s beats %s in most games', async (...players) => {
  let wins = 0;
  for (let i = 0; i < 6; i++)
    if (at((await playMatch(game, { players, seed: `duel-${i}` })).seats, 1).rank === 2) wins++;
  expect(wins).toBeGreaterThan(3);
});
