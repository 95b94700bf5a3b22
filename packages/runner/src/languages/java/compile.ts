import { readdirSync, readFileSync } from 'node:fs';
import { mkdir, rm, writeFile } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import pLimit from 'p-limit';
import type { Account } from '../../portable/types.js';
import { lend } from '../../system/account.js';
import { cached } from '../../system/cache.js';
import { machineFailure, runCompiler, type CompilerRun } from '../../system/compiler.js';
import { writeFiles } from '../../system/player-files.js';
import { explain, foundMistakes, lackOf, tooMuch, type Target } from './errors.js';
import { compilerOf, majorOf, type Java } from './runtime.js';
import type { Unit } from './sources.js';
import { compileWarm } from './warm-compiler.js';

const KIT = fileURLToPath(new URL('../../../kits/java/ludus/kit', import.meta.url));
const LIMITS = { cpuSeconds: 60, memoryMb: 1024 };
const ARCHIVE = 'javac.jsa';
const inTurn = pLimit(Math.min(4, availableParallelism()));

/** Joining strings the old way spares each `+` a slow first call, which would be charged to a move. */
const JAVAC_FLAGS = ['-g', '-proc:none', '-implicit:none', '-encoding', 'UTF-8', '-XDstringConcat=inline'];
const JVM_FLAGS = [
  '-Xmx512m',
  '-XX:+UseSerialGC',
  '-XX:-UsePerfData',
  '-XX:TieredStopAtLevel=1',
  '-Duser.language=en',
  '-Dfile.encoding=UTF-8',
  '-Dstderr.encoding=UTF-8',
];

/** The kit as Java source, by path. */
export function kitSources(): Record<string, string> {
  return Object.fromEntries(
    readdirSync(KIT).map((name) => [`ludus/kit/${name}`, readFileSync(path.join(KIT, name), 'utf8')]),
  );
}

/** A folder whose `classes` holds the kit and a game's types. */
export function compileKit(java: Java, types: Readonly<Record<string, string>>): Promise<string> {
  const files = { ...kitSources(), ...types };
  return cached(JSON.stringify([java, JAVAC_FLAGS, files]), async (directory) => {
    const run = await compile(java, directory, files, ['-cp', 'classes']);
    if (run.status !== 0) throw machineFailure(`Compiling Ludus's Java kit with ${compilerOf(java)}`, run);
  });
}

/** Fills `classes` in the folder. */
export async function compilePlayer(
  target: Target,
  kit: string,
  units: readonly Unit[],
  directory: string,
  account?: Account,
): Promise<void> {
  const { java, wanted = Infinity } = target;
  const files = Object.fromEntries(units.map(({ proper, text }) => [proper, text]));
  const compileAs = (release: number): Promise<CompilerRun> =>
    compile(java, directory, files, ['--release', String(release), '-cp', path.join(kit, 'classes')], account);
  const release = Math.min(wanted, majorOf(java));
  const warm = account ? undefined : await compileInWarm(target, kit, directory, files, release);
  if (warm?.status === 0) return;
  const first = warm && foundMistakes(warm) ? warm : await compileAs(release);
  const run = first.status === 0 || foundMistakes(first) || first.excess === 'stuck' ? first : await compileAs(release);
  if (run.status === 0) return;
  if (foundMistakes(run)) {
    // Of a class or method that came in a later version, javac says only that it cannot find it.
    const mayBeNewer = release < majorOf(java) && /error: (cannot find|package .* does not)/.test(run.printed);
    throw explain(run, units, target, mayBeNewer && (await compileAs(majorOf(java))).status === 0);
  }
  const lack = lackOf(first) && lackOf(run);
  throw lack ? tooMuch(lack) : machineFailure("Java's compiler", run);
}

/** A flag with which javac starts in two thirds of the time, from an archive of its own classes that is made once. */
async function archiveFlag(java: Java): Promise<string> {
  const sample = {
    'A.java': 'class A { record B(int n) {} Object all = java.util.List.of(1).stream().map(n -> new B(n)); }',
  };
  const folder = await cached(JSON.stringify([ARCHIVE, java, JVM_FLAGS]), async (directory) => {
    // A Java that cannot make one starts without it.
    await compile(java, directory, sample, [
      '--release',
      String(majorOf(java)),
      `-J-XX:ArchiveClassesAtExit=${ARCHIVE}`,
    ]);
  });
  return `-XX:SharedArchiveFile=${path.join(folder, ARCHIVE)}`;
}

async function compileInWarm(
  { java, isForeign }: Target,
  kit: string,
  directory: string,
  files: Readonly<Record<string, string>>,
  release: number,
): Promise<CompilerRun | undefined> {
  const staged = await stage(directory, files);
  const classes = path.join(kit, 'classes');
  const args = [
    ...[...JAVAC_FLAGS, '-nowarn', '--release', String(release), '-cp', classes, '-d', path.join(directory, 'classes')],
    ...Object.keys(files).map((file) => path.join(staged, file)),
  ];
  // A class's work is compiled by a javac that has started long ago.
  const quickly = isForeign ? [] : ['-Xms128m', await archiveFlag(java)];
  const command = [java.path, ...JVM_FLAGS, ...quickly, '-cp', classes, 'ludus.kit.Compiler'];
  const run = await inTurn(() => compileWarm(command, environment(), args));
  await rm(staged, { recursive: true });
  return run && { ...run, printed: run.printed.replaceAll(staged, 'staged'), signal: null, wasDiskFull: false };
}

/** Without CLASSPATH, JDK_JAVAC_OPTIONS and their like, code compiles the same for everybody. */
function environment(): NodeJS.ProcessEnv {
  const { SystemRoot, TEMP, TMP } = process.env;
  return { SystemRoot, TEMP, TMP, LANG: 'C.UTF-8' };
}

/** Empties `classes`, and gives the folder in which the sources now are. */
async function stage(directory: string, files: Readonly<Record<string, string>>): Promise<string> {
  const staged = path.join(directory, 'staged');
  await rm(path.join(directory, 'classes'), { recursive: true, force: true });
  await mkdir(path.join(directory, 'classes'));
  writeFiles(staged, Object.entries(files));
  return staged;
}

async function compile(
  java: Java,
  directory: string,
  files: Readonly<Record<string, string>>,
  flags: readonly string[],
  account?: Account,
): Promise<CompilerRun> {
  const staged = await stage(directory, files);
  // A list in a file, since Windows allows only a short command line.
  await writeFile(
    path.join(staged, 'files.txt'),
    Object.keys(files)
      .map((file) => `staged/${file}\n`)
      .join(''),
  );
  const jvm = JVM_FLAGS.map((flag) => `-J${flag}`);
  const argv = [compilerOf(java), ...jvm, ...JAVAC_FLAGS, '-nowarn', ...flags, '-d', 'classes', '@staged/files.txt'];
  const job = { argv, cwd: directory, env: environment(), account, limits: LIMITS };
  const run = await inTurn(() => lend(directory, account, () => runCompiler(job)));
  await rm(staged, { recursive: true });
  return run;
}
