// Builds src/ into dist/, which is what Ludus loads. Run it after every change: npm run build
import { spawnSync } from 'node:child_process';
import { rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { typescriptTypes } from '@ludus/core/codegen';
import { build } from 'esbuild';

const settings = { bundle: true, packages: 'external', format: 'esm', target: 'node20', outdir: 'dist' };
const bundle = (options) => build({ ...settings, ...options }).catch(() => process.exit(1));

rmSync('dist', { recursive: true, force: true });
await bundle({ entryPoints: ['src/index.ts'] });
// Students install this package too. Minified, the bots and checkers are not a solution to copy.
await bundle({ entryPoints: ['src/game.ts', 'src/view.tsx'], minify: true });

// The types of Move, Setup and the rest come from the schemas. Ludus makes Python's and Java's in the same way.
const { game } = await import('./dist/game.js');
const types = typescriptTypes(game.schemas).replace(/^\/\/.*/, '// Generated from schemas.ts by: npm run build');
writeFileSync('src/types.ts', types);

// This checks the types, and writes the declarations that a student's editor reads.
const tsc = createRequire(import.meta.url).resolve('typescript/bin/tsc');
process.exitCode = spawnSync(process.execPath, [tsc], { stdio: 'inherit' }).status ?? 1;
