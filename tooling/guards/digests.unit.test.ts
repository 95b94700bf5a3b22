import { test } from 'vitest';
import { THIS_CHECKOUT } from '../checkout.mjs';
import { gameDigests, gamesOf } from './game-digests.mjs';
import { seedDigests } from './seed-digests.mjs';
import { expectAsStored } from './stored-digests.js';

test.for(await gamesOf(THIS_CHECKOUT))('$name has the same settings, cases and bots as before', async (game) => {
  expectAsStored(game.name, await gameDigests(THIS_CHECKOUT, game));
});

test('the same secret, code and match seed give the same seeds as before', async () => {
  expectAsStored('seeds', await seedDigests(THIS_CHECKOUT));
});
