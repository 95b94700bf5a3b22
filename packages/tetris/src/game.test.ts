import { conformanceChecks } from '@ludus/core/conformance';
import { test } from 'vitest';
import { game } from './game.js';

const checks = conformanceChecks(game, {
  playouts: 3,
  variants: [{}, { mix: '25/25/25/25' }, { maxTicks: '12' }],
  botOptions: { maxRows: '20' },
});

for (const check of checks) test(check.name, check.run);
