import { readFileSync } from 'node:fs';
import Module, { createRequire, isBuiltin } from 'node:module';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { compileFunction } from 'node:vm';
import { playerIn, type Exports } from '../../../portable/script-kit/exports.js';
import { watchedModule, watchProcess } from './traces.js';
import { spend } from './tripwires.js';

export interface KitSettings {
  readonly file: string;
  /** The functions of each service. */
  readonly services: Readonly<Record<string, readonly string[]>>;
  /** Whether this is checked code, which may not load files that were not bundled with it. */
  readonly restricted: boolean;
}

const PARAMETERS = ['module', 'exports', 'require'];

/** Runs the player's code from the top, or else `rewritten` in its place, and gives the object that has its functions. */
export type Loader = (rewritten?: string) => Promise<Exports>;

export function createLoader(directory: string, settings: KitSettings): Loader {
  const file = path.join(directory, settings.file);
  const debugRoot = process.env.LUDUS_DEBUG_ROOT;
  const root = debugRoot ?? path.join(directory, 'source');
  const nodeRequire = createRequire(path.join(root, 'player.js'));
  const require = (name: string): unknown => watchedModule(name) ?? (spend(), nodeRequire(name));
  const enter = (entry: string): void => {
    const filename = path.join(root, entry);
    Object.assign(here, { filename, dirname: path.dirname(filename), url: pathToFileURL(filename).href });
  };
  let here = { require, enter };
  Object.defineProperty(globalThis, '__ludus', { get: () => here });
  if (settings.restricted) refuseOutsideCode(root);

  const code = readFileSync(file, 'utf8') + (debugRoot === undefined ? '' : sourceMapComment(directory, debugRoot));
  let run: ReturnType<typeof compileFunction> | undefined;
  return async (rewritten) => {
    here = { require, enter };
    if (file.endsWith('.mjs')) {
      spend();
      const { href } = pathToFileURL(file);
      const text = rewritten === undefined ? debugRoot && code : `${rewritten}\n//# sourceURL=${href}`;
      return playerIn((await import(text ? `data:text/javascript,${encodeURIComponent(text)}` : href)) as Exports);
    }
    if (rewritten !== undefined) {
      spend();
      run = compileFunction(rewritten, PARAMETERS, { filename: file });
    } else if (!run) {
      run = compileFunction(code, PARAMETERS, { filename: file });
      watchProcess(code, [run, require, enter]);
    }
    // RegExp.$1 and its like hold whatever was matched last.
    /^/.test('');
    const module = { exports: {} };
    run.call(module.exports, module, module.exports, require);
    return playerIn(module.exports);
  };
}

/** The bundler has refused what it could see. This catches a `require` whose argument is worked out at run time. */
function refuseOutsideCode(root: string): void {
  const internals = Module as unknown as { _resolveFilename(name: string, ...rest: unknown[]): string };
  const resolve = internals._resolveFilename;
  internals._resolveFilename = (name, ...rest) => {
    const isPackage = !isBuiltin(name) && !name.startsWith('.') && !path.isAbsolute(name);
    const file = isPackage ? name : resolve.call(Module, name, ...rest);
    if (isBuiltin(name) || file.startsWith(root + path.sep)) return file;
    throw new Error(`"${name}" is not one of your player's own files, so checked code may not load it.`);
  };
}

function sourceMapComment(directory: string, root: string): string {
  const map = JSON.parse(readFileSync(path.join(directory, 'player.map'), 'utf8')) as { sources: string[] };
  const sources = map.sources.map((source) => pathToFileURL(path.resolve(root, source)).href);
  return `\n//# sourceMappingURL=data:application/json;base64,${Buffer.from(JSON.stringify({ ...map, sources })).toString('base64')}`;
}
