import { accessSync, constants, statSync } from 'node:fs';
import path from 'node:path';
import type { Launch } from './languages/language.js';
import type { Conditions } from './limits.js';
import type { Program } from './program.js';

export interface Command {
  readonly argv: readonly string[];
  readonly cwd: string;
  readonly env: Readonly<Record<string, string>>;
  /** How many processes of the sandbox's own come before the player's. */
  readonly wrappers: number;
}

/** Room between the limit that gives the verdict and the one at which the kernel refuses memory. */
const HARD_MARGIN_MB = 256;
const INHERITED = ['PATH', 'SystemRoot', 'TEMP', 'TMP', 'TMPDIR'];

const programs = new Map<string, string | undefined>();

/** The full path of a program on the PATH. */
export function which(name: string): string | undefined {
  if (!programs.has(name)) {
    const endings = process.platform === 'win32' ? ['.exe', '.com', ''] : [''];
    const folders = (process.env.PATH ?? '').split(path.delimiter).filter((folder) => path.isAbsolute(folder));
    programs.set(
      name,
      folders.flatMap((folder) => endings.map((ending) => path.join(folder, name + ending))).find(isExecutable),
    );
  }
  return programs.get(name);
}

function isExecutable(file: string): boolean {
  try {
    accessSync(file, constants.X_OK);
    return !statSync(file).isDirectory();
  } catch {
    return false;
  }
}

/** The command that starts a player under the protections that this machine has. */
export function confine(program: Program, launch: Launch, { limits }: Conditions): Command {
  const prlimit = which('prlimit');
  const setpriv = which('setpriv');
  const dataBytes = (limits.memoryMb + launch.overheadMb + HARD_MARGIN_MB) * 2 ** 20;
  const inherited = INHERITED.flatMap((name) => (process.env[name] === undefined ? [] : [[name, process.env[name]]]));
  return {
    argv: [
      ...(setpriv ? [setpriv, '--pdeathsig', 'KILL'] : []),
      ...(prlimit ? [prlimit, `--data=${dataBytes}`, '--core=0'] : []),
      launch.command,
      ...launch.args,
    ],
    cwd: program.root,
    env: { ...Object.fromEntries(inherited), LANG: 'C.UTF-8', ...launch.env },
    wrappers: 0,
  };
}
