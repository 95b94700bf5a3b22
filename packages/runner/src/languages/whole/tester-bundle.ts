import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { InputError } from '@ludus/core';
import { gameEntry } from '../../games.js';
import type { GamePackage } from '../../portable/types.js';

const KIT = fileURLToPath(new URL('../../../dist/languages/whole/tester-kit.js', import.meta.url));
/** A pack has the bundle in the game's folder, since a student's computer may have no esbuild. */
export const BUNDLED_TESTER = 'ludus-tester.mjs';
const bundles = new Map<string, Promise<string>>();

/** The kit with a game's testers, as one module, since the sandbox shows no installed package. */
export function bundleTester(game: GamePackage): Promise<string> {
  const bundling = bundles.get(game.directory) ?? bundle(game);
  bundles.set(game.directory, bundling);
  bundling.catch(() => bundles.delete(game.directory));
  return bundling;
}

async function bundle(game: GamePackage): Promise<string> {
  const ready = path.join(game.directory, BUNDLED_TESTER);
  if (existsSync(ready)) return readFileSync(ready, 'utf8');
  const { compile } = await import('../javascript/compile.js');
  const tools = gameEntry(game, './tools');
  if (tools === undefined) throw new InputError(`${game.packageName} has no "./tools" entry, and so no tester.`);
  const contents = [
    `import { testers } from ${JSON.stringify(tools)};`,
    `import { serve } from ${JSON.stringify(KIT)};`,
    'await serve(testers);',
  ].join('\n');
  const { outputFiles } = await compile({
    stdin: { contents, resolveDir: game.directory },
    absWorkingDir: game.directory,
    bundle: true,
    minify: true,
    platform: 'node',
    target: 'node20',
    format: 'esm',
    write: false,
    logLevel: 'silent',
    tsconfigRaw: {},
  });
  return outputFiles?.[0]?.text ?? '';
}
