import { conformanceChecks } from '@ludus/core/conformance';
import { test } from 'vitest';
import { game } from './game.js';

const checks = conformanceChecks(game, {
  playouts: 2,
  variants: [{ maxRounds: '20' }, { treasures: '1', lastShift: 'left3', spare: 'NES', maxRounds: '30' }],
  botOptions: { treasures: '2', maxRounds: '8' },
});

for (const check of checks) test(check.name, check.run);
