import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{packages,apps,examples,tooling}/**/*.test.ts'],
    exclude: ['**/node_modules/**', '**/dist/**'],
    maxWorkers: '100%',
    // Many tests start real processes, on machines that may be busy. No test measures speed.
    testTimeout: 240_000,
    hookTimeout: 240_000,
    server: { deps: { external: [/\/(packages|apps)\/[^/]+\/dist\//] } },
  },
});
