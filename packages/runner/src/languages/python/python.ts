import { isUtf8 } from 'node:buffer';
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import path from 'node:path';
import type { Program } from '../../portable/types.js';
import { pythonDialect } from '../../portable/dialects/python.js';
import { isFile } from '../../system/player-files.js';
import { decodeText } from '../../system/text.js';
import { MAX_LOOKUPS, type Language, type Source } from '../language.js';
import { findPython, newerPython, pythonShortfall } from './runtime.js';

export const DEBUGPY_PORT = 5678;
export const TRY_FILE = 'try_stage1.py';

/** Larger files are left for the match to compile, on the player's own clock, and only if it imports them. */
const PRECOMPILE_BYTES = 300_000;

/** Apart from what the kit reads, where the length of the path would move the address of every later object. */
const KIT_PLACE = 'kit-place.txt';

export const python: Language = {
  ...pythonDialect,
  name: 'python',
  playerFiles: ['player.py'],
  knownGood: { 'player.py': ['init', 'move', 'update'].map((name) => `def ${name}(*given): pass\n`).join('') },
  owns: (name) => name.endsWith('.py') && name !== TRY_FILE,
  companions,

  async build(context) {
    const { source, game, imports, runtimes, isForeign } = context;
    const interpreter = findPython(runtimes?.python);
    const { requirePackages, versionWarnings } = await import('./survey.js');
    await requirePackages(interpreter, context);
    const { prepareKit } = await import('./kit.js');
    let room = PRECOMPILE_BYTES;
    const precompile = [...source.files].filter(([name, { length }]) => {
      const fits = name.endsWith('.py') && length <= room;
      if (fits) room -= length;
      return fits;
    });
    const kit = await prepareKit(interpreter, game, context.gamePackage.types);
    const settings = {
      entry: source.entry,
      imports,
      precompile: precompile.map(([name]) => name),
    };
    const write = async (directory: string): Promise<void> => {
      await writeFile(path.join(directory, 'kit.json'), JSON.stringify({ ...settings, texts: textsNotInUtf8(source) }));
      await writeFile(path.join(directory, KIT_PLACE), kit);
    };
    return {
      key: JSON.stringify([kit, settings]),
      runtime: `Python ${interpreter.version}`,
      kit,
      shortfall: pythonShortfall(interpreter, runtimes?.python),
      newerRuntime: newerPython(interpreter, runtimes?.python),
      warnings: isForeign ? [] : await versionWarnings(interpreter, source, runtimes?.python),
      write,
    };
  },

  launch(program, { debug }) {
    const interpreter = findPython(program.recipe.runtimes?.python);
    const kit = readFileSync(path.join(program.directory, KIT_PLACE), 'utf8');
    return {
      command: interpreter.path,
      // The kit runs `site` itself, where installed packages are allowed.
      args: ['-S', '-B', '-X', 'utf8', path.join(kit, 'start.py'), program.directory],
      env: {
        // The order of a set of strings must be the same in every run.
        PYTHONHASHSEED: '0',
        // Otherwise numpy starts a thread for each core, and reserves memory for them all.
        OPENBLAS_NUM_THREADS: '1',
        OMP_NUM_THREADS: '1',
        // Where Windows keeps what `pip install --user` installed.
        ...(process.env.APPDATA !== undefined && { APPDATA: process.env.APPDATA }),
        ...(debug && debugEnvironment(program)),
      },
      channel: 'stdio',
      runtime: interpreter.files,
      kit,
      overheadMb: 48,
      extraProcesses: 2,
      fixedAddresses: true,
      endsChildren: process.platform === 'win32',
      debugHelp: debugHelp(program),
    };
  },
};

/** The kit reads UTF-8 alone, so it is given the text of any file that was saved in another way. */
function textsNotInUtf8({ files }: Source): Record<string, string> {
  const others = [...files].filter(([name, bytes]) => /\.py$/i.test(name) && !isUtf8(bytes));
  return Object.fromEntries(others.map(([name, bytes]) => [name, decodeText(bytes)]));
}

function debugEnvironment({ root }: Program): Record<string, string> {
  const { LUDUS_DEBUGPY_PORT } = process.env;
  const tty =
    process.platform === 'win32'
      ? undefined
      : spawnSync('tty', { stdio: ['inherit', 'pipe', 'ignore'], encoding: 'utf8' });
  return {
    LUDUS_DEBUG_ROOT: root,
    ...(tty?.status === 0 && { LUDUS_TERMINAL: tty.stdout.trim() }),
    ...(LUDUS_DEBUGPY_PORT && { LUDUS_DEBUGPY_PORT, PYDEVD_DISABLE_FILE_VALIDATION: '1' }),
  };
}

function debugHelp({ name }: Program): string {
  const port = process.env.LUDUS_DEBUGPY_PORT;
  if (port)
    return `${name} is waiting for a debugger on 127.0.0.1:${port}. In VS Code, set a breakpoint and run "Attach to Ludus".`;
  return (
    `To stop inside ${name}, write breakpoint() on a line of your code. At the (Pdb) prompt, \`p NAME\` prints a\n` +
    'variable, `n` runs the next line, `s` steps into a call, and `c` continues.\n' +
    `For VS Code instead: pip install debugpy, set the environment variable LUDUS_DEBUGPY_PORT to ${DEBUGPY_PORT}, run\n` +
    'this command again, and then run "Attach to Ludus".'
  );
}

function companions(root: string, entry: string): string[] {
  const found = new Set([entry]);
  const statements =
    /\b(?:from[ \t]{1,20}(?![ \t])(\.{0,20})(?!\.)([\p{L}\w.]{0,200})[ \t]{1,80})?import[ \t]{1,80}(\([^)]{0,5000}|[^\r\n#;]{1,1000})/gu;
  let lookups = MAX_LOOKUPS;
  for (const file of found) {
    const text = decodeText(readFileSync(path.join(root, file)));
    for (const [, dots = '', from = '', names = ''] of text.matchAll(statements)) {
      const base = dots ? path.posix.join(file, '../'.repeat(dots.length)) : '.';
      for (const [name] of names.matchAll(/[\p{L}\w.*]{1,200}/gu)) {
        const parts = `${from}.${name}`.split('.').filter(Boolean);
        const stems = parts.map((_, i) => path.posix.join(base, ...parts.slice(0, i + 1)));
        for (const candidate of stems.flatMap((stem) => [`${stem}.py`, `${stem}/__init__.py`])) {
          if (lookups-- === 0) return [...found];
          if (!candidate.startsWith('..') && isFile(path.join(root, candidate))) found.add(candidate);
        }
      }
    }
  }
  return [...found];
}
