// Windows's own builds of Node, Python, the JDK and esbuild, under Wine. They are fetched once, into .tools.
import { execFileSync, spawn, spawnSync, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, existsSync, mkdirSync, openSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { version } from 'esbuild';
import { folder, REPOSITORY } from './ludus.js';

const HOME = path.join(REPOSITORY, '.tools/windows');
const PROGRAMS = path.join(HOME, 'programs');
const PACKAGES = ['nodejs=20', 'python=3.11', 'openjdk=17'];
const LINKER = 'x86_64-w64-mingw32-ld';
const asWindows = (file: string): string => `Z:${file.replaceAll('/', '\\')}`;

/** What a pack's launcher would fetch on Windows. npm under Wine is kept offline. */
export const WINDOWS_ESBUILD = path.join(HOME, 'node_modules/@esbuild/win32-x64');

const env = {
  PATH: process.env.PATH,
  HOME: process.env.HOME,
  LANG: 'C.UTF-8',
  npm_config_offline: 'true',
  WINEPREFIX: path.join(HOME, 'prefix'),
  WINEDEBUG: '-all',
  WINEPATH: ['', 'Library/lib/jvm/bin', 'Library/bin'].map((part) => asWindows(path.join(PROGRAMS, part))).join(';'),
};

export function setUpWine(): void {
  for (const program of ['wine', 'micromamba', 'unzip', LINKER])
    if (spawnSync(program, ['--version']).error)
      throw new Error(`These tests need ${program}: see docs/contributing.md.`);
  const done = path.join(HOME, `done-${version}`);
  if (existsSync(done)) return;
  mkdirSync(HOME, { recursive: true });
  const channel = ['--override-channels', '-c', 'conda-forge'];
  if (!existsSync(PROGRAMS))
    execFileSync('micromamba', ['create', '-y', '-q', '-p', PROGRAMS, '--platform', 'win-64', ...channel, ...PACKAGES]);
  execFileSync('npm', ['install', `@esbuild/win32-x64@${version}`, '--prefix', HOME, '--force', '--no-save'], {
    stdio: 'pipe',
  });
  // Node refuses the older Windows that Wine would claim to be.
  execFileSync('wine', ['winecfg', '-v', 'win10'], { env, stdio: 'ignore' });
  addRandomLibrary();
  writeFileSync(done, '');
}

/** esbuild gets random bytes from a library that Wine 8 lacks. This one passes the call on to its older equivalent. */
function addRandomLibrary(): void {
  const library = path.join(env.WINEPREFIX, 'drive_c/windows/system32/bcryptprimitives.dll');
  const exports = path.join(HOME, 'bcryptprimitives.def');
  writeFileSync(exports, 'EXPORTS\nProcessPrng = advapi32.SystemFunction036\n');
  if (!existsSync(library)) execFileSync(LINKER, ['--shared', '--entry=0', '-o', library, exports]);
}

export interface WindowsRun {
  readonly child: ChildProcess;
  /** All that it has printed so far. */
  output(): string;
}

/** Starts a line in cmd.exe. Node cannot write to Wine's pipes, so the output goes to a file. */
export function startCmd(line: string, cwd: string): WindowsRun {
  const log = path.join(folder(), 'output.txt');
  const descriptor = openSync(log, 'a');
  const child = spawn('wine', ['cmd', '/c', ...line.split(' ')], {
    cwd,
    env,
    stdio: ['ignore', descriptor, descriptor],
  });
  closeSync(descriptor);
  return { child, output: () => readFileSync(log, 'utf8') };
}

export async function cmd(line: string, cwd: string): Promise<{ status: number; output: string }> {
  const run = startCmd(line, cwd);
  const [status] = await once(run.child, 'close');
  return { status, output: run.output() };
}

/** The Node, Python, Java and esbuild processes in this Windows. Wine's own tasklist prints nothing. */
export function runtimesAlive(): { pid: number; name: string }[] {
  return readdirSync('/proc').flatMap((pid) => {
    try {
      const isOurs = readFileSync(`/proc/${pid}/environ`, 'latin1').includes(`WINEPREFIX=${env.WINEPREFIX}\0`);
      const name = /^(node|python|java|esbuild)/.exec(readFileSync(`/proc/${pid}/comm`, 'latin1'))?.[1];
      return isOurs && name ? [{ pid: Number(pid), name }] : [];
    } catch {
      return [];
    }
  });
}

/** Ends every process of this Windows, and of no other. */
export function stopWine(): void {
  for (const { pid } of runtimesAlive()) spawnSync('kill', ['-9', String(pid)]);
  spawnSync('wineserver', ['-k'], { env });
  spawnSync('wineserver', ['-w'], { env });
}
