// Compiles the Java kit, and every game's Java types, starter and example, with all of javac's warnings as errors.
// It needs the packages to be built.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { typeModel } from '../packages/core/dist/codegen.js';
import { findGames, loadGame } from '../packages/runner/dist/games.js';
import { compilerOf, findJava } from '../packages/runner/dist/languages/java/runtime.js';
import { javaTypes } from '../packages/runner/dist/languages/java/types.js';
import { templateGame } from './template-game.mjs';

const REPOSITORY = fileURLToPath(new URL('..', import.meta.url));

let javac;
try {
  javac = compilerOf(findJava());
} catch (error) {
  console.error(`${process.env.CI ? 'Missing' : 'Skipped'}: ${error.message}`);
  process.exit(process.env.CI ? 1 : 0);
}

const scratch = mkdtempSync(path.join(tmpdir(), 'ludus-lint-'));
const shared = path.join(scratch, 'shared');

function compile(folders, target) {
  const files = folders.flatMap((folder) =>
    readdirSync(folder, { recursive: true })
      .filter((file) => file.endsWith('.java'))
      .map((file) => path.join(folder, file)),
  );
  mkdirSync(target);
  const flags = [
    '-J-XX:TieredStopAtLevel=1',
    '-J-XX:+UseSerialGC',
    '-Xlint:all',
    '-Werror',
    '--release',
    '17',
    '-encoding',
    'UTF-8',
  ];
  const { status } = spawnSync(javac, [...flags, '-cp', shared, '-d', target, ...files], { stdio: 'inherit' });
  if (status !== 0) process.exitCode = 1;
}

try {
  const types = path.join(scratch, 'types');
  const players = [];
  for (const found of [...findGames(REPOSITORY), templateGame(scratch)]) {
    const game = await loadGame(found);
    for (const [file, text] of Object.entries(javaTypes(game.name, typeModel(game.schemas)))) {
      mkdirSync(path.dirname(path.join(types, file)), { recursive: true });
      writeFileSync(path.join(types, file), text);
    }
    players.push(path.join(found.directory, 'starters/java'), path.join(REPOSITORY, 'examples', found.name, 'java'));
  }
  compile([path.join(REPOSITORY, 'packages/runner/kits/java'), types], shared);
  // Each has a class called Player, so they cannot be compiled together.
  for (const [index, folder] of players.filter(existsSync).entries())
    compile([folder], path.join(scratch, `player-${index}`));
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
