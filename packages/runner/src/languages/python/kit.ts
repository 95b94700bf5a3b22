import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Game } from '@ludus/core';
import { typeModel, type TypeModel } from '@ludus/core/codegen';
import { cached } from '../../system/cache.js';
import { machineFailure, runCompiler } from '../../system/compiler.js';
import { writeFiles } from '../../system/player-files.js';
import { snakeCase } from '../../portable/dialects/python.js';
import { kitModel } from './model.js';
import type { Python } from './runtime.js';
import { pythonTypes } from './types.js';

const KIT = fileURLToPath(new URL('../../../kits/python', import.meta.url));
/** The compiled files hold neither the path nor the times of the draft, which would differ from cache to cache. */
const COMPILE = ['-I', '-S', '-m', 'compileall', '-q', '-d', 'kit', '--invalidation-mode', 'unchecked-hash'];

/** Files of the kit, by their paths within it. */
export function kitFiles(names: readonly string[]): Record<string, string> {
  return Object.fromEntries(names.map((name) => [name, readFileSync(path.join(KIT, name), 'utf8')]));
}

/** The kit's package and the game's types, with some of the kit's scripts. */
export function pythonKit(
  game: Game,
  scripts: readonly string[],
  model = typeModel(game.schemas),
): Record<string, string> {
  const modules = readdirSync(path.join(KIT, 'ludus_kit')).filter((name) => name.endsWith('.py'));
  return {
    ...kitFiles([...scripts, ...modules.sort().map((name) => `ludus_kit/${name}`)]),
    'model.json': JSON.stringify(kitModel(game.name, model)),
    [`${snakeCase(game.name)}.py`]: pythonTypes(game.title, model),
  };
}

/** A folder with the kit and the game's types, which all players of the game share. */
export function prepareKit(python: Python, game: Game, model?: TypeModel): Promise<string> {
  const files = pythonKit(game, ['start.py', 'run_whole.py'], model);
  return cached(JSON.stringify([python.version, COMPILE, files]), async (directory) => {
    writeFiles(directory, Object.entries(files));
    // Players cannot write here, so without this each start would compile the kit again.
    const argv = [python.path, ...COMPILE, directory];
    const run = await runCompiler({ argv, cwd: directory, limits: { cpuSeconds: 60, memoryMb: 1024 } });
    if (run.status !== 0) throw machineFailure("Compiling Ludus's Python kit", run);
  });
}
