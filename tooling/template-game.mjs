// The game that `ludus new-game` makes, built just far enough for the linters to treat it like any other.
import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';
import { gameFiles } from '../apps/cli/dist/game-template.js';
import { findGames } from '../packages/runner/dist/games.js';

export function templateGame(scratch) {
  const directory = path.join(scratch, 'game-template');
  for (const [file, text] of gameFiles({ name: 'mygame', title: 'My Game' })) {
    mkdirSync(path.dirname(path.join(directory, file)), { recursive: true });
    writeFileSync(path.join(directory, file), text);
  }
  buildSync({
    entryPoints: [path.join(directory, 'src/game.ts')],
    outdir: path.join(directory, 'dist'),
    bundle: true,
    format: 'esm',
    nodePaths: [fileURLToPath(new URL('../apps/cli/node_modules', import.meta.url))],
  });
  return findGames(directory).find(({ name }) => name === 'mygame');
}
