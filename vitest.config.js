// A test's tier follows from its path: see docs/contributing.md. tooling/tiers.mjs chooses the tiers to run.
import { defineConfig } from 'vitest/config';

const ROOTS = '{packages,apps,examples,tooling}';
const UNIT = ['{packages,apps}/*/{src,web}/**/*.test.ts', `${ROOTS}/**/*.unit.test.ts`];
// The tests of core and of the games mock no module, so they can share a process, which saves loading.
const RULES = ['packages/{core,boggle,cablecars,labyrinth,quoridor,tetris}/src/**/*.test.ts'];
const NO_PROCESSES = ['tooling/test/no-processes.ts'];
const SLOW = [`${ROOTS}/**/*.slow.test.ts`];
const WINDOWS = [`${ROOTS}/**/*.windows.test.ts`];

const tier = (name, test) => ({ extends: true, test: { name, ...test } });

export default defineConfig({
  test: {
    exclude: ['**/node_modules/**', '**/dist/**'],
    maxWorkers: '100%',
    // A sampled run may leave a file or a suite empty.
    passWithNoTests: 'LUDUS_SAMPLED' in process.env,
    // Many tests start real processes, on machines that may be busy. No test measures speed.
    testTimeout: 240_000,
    hookTimeout: 240_000,
    server: { deps: { external: [/\/(packages|apps)\/[^/]+\/dist\//] } },
    projects: [
      tier('unit', { include: UNIT, exclude: [...RULES, ...SLOW], setupFiles: NO_PROCESSES }),
      tier('unit:rules', { include: RULES, exclude: SLOW, setupFiles: NO_PROCESSES, isolate: false }),
      tier('standard', { include: [`${ROOTS}/**/*.test.ts`], exclude: [...UNIT, ...SLOW, ...WINDOWS] }),
      tier('slow', { include: SLOW }),
      tier('windows', { include: WINDOWS, testTimeout: 900_000, hookTimeout: 1_800_000 }),
    ],
  },
});
