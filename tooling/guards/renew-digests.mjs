// `npm run digests [-- CHECKOUT]`: stores the digests of this checkout, or of another that is built.
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { THIS_CHECKOUT } from '../checkout.mjs';
import { gameDigests, gamesOf } from './game-digests.mjs';
import { seedDigests } from './seed-digests.mjs';
import { sourceDigests } from './source-digests.mjs';

const checkout = path.resolve(process.argv[2] ?? THIS_CHECKOUT);

function store(name, digests) {
  writeFileSync(new URL(`digests/${name}.json`, import.meta.url), `${JSON.stringify(digests, null, 2)}\n`);
}

for (const game of await gamesOf(checkout)) store(game.name, await gameDigests(checkout, game));
store('seeds', await seedDigests(checkout));
store('sources', await sourceDigests(checkout));
console.log('Stored the digests. Each one that `git diff` shows as changed is a changed grade, and needs a changeset.');
