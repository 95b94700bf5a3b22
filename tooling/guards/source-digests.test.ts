import { test } from 'vitest';
import { THIS_CHECKOUT } from '../checkout.mjs';
import { needs } from '../test/needs.js';
import { sourceDigests } from './source-digests.mjs';
import { expectAsStored } from './stored-digests.js';

test('the same files give a player the same hash as before', async (context) => {
  needs(context, 'python3', 'javac');
  expectAsStored('sources', await sourceDigests(THIS_CHECKOUT));
});
