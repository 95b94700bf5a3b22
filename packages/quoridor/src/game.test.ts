import { conformanceChecks } from '@ludus/core/conformance';
import { test } from 'vitest';
import { game } from './game.js';

const checks = conformanceChecks(game, {
  playouts: 3,
  variants: [{}, { opening: 'varied' }, { opening: 'varied', sideStepPastTwoPawns: 'false', maxTurns: '20' }],
  botOptions: { opening: 'varied', maxTurns: '6' },
});

for (const check of checks) test(check.name, check.run);
