import { execFile } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { mkdir, rm, writeFile } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { shorten } from '@ludus/core';
import pLimit from 'p-limit';
import { StartFailure, type Account } from '../../portable/types.js';
import { lend } from '../../system/account.js';
import { cached } from '../../system/cache.js';
import { compileHint } from './hints.js';
import { compilerOf, type Java } from './runtime.js';
import type { Unit } from './sources.js';

const KIT = fileURLToPath(new URL('../../../kits/java/ludus/kit', import.meta.url));
const TIME_LIMIT_MS = 120_000;
const inTurn = pLimit(Math.min(4, availableParallelism()));

/** Joining strings the old way spares each `+` a slow first call, which would be charged to a move. */
const JAVAC_FLAGS = ['-g', '-proc:none', '-implicit:none', '-encoding', 'UTF-8', '-XDstringConcat=inline'];
const JVM_FLAGS = [
  '-Xmx512m',
  '-XX:+UseSerialGC',
  '-XX:TieredStopAtLevel=1',
  '-Duser.language=en',
  '-Dfile.encoding=UTF-8',
  '-Dstderr.encoding=UTF-8',
];

interface Failure {
  readonly printed: string;
  readonly timedOut: boolean;
}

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
    const failure = await compile(java, directory, files, 'classes');
    if (failure) throw new Error(`The Java kit does not compile with ${compilerOf(java)}:\n${failure.printed}`);
  });
}

/** Fills `classes` in the folder. */
export async function compilePlayer(
  java: Java,
  kit: string,
  units: readonly Unit[],
  directory: string,
  account?: Account,
): Promise<void> {
  const files = Object.fromEntries(units.map(({ proper, text }) => [proper, text]));
  const failure = await compile(java, directory, files, path.join(kit, 'classes'), account);
  if (failure) throw explain(failure, units);
}

async function compile(
  java: Java,
  directory: string,
  files: Readonly<Record<string, string>>,
  classPath: string,
  account?: Account,
): Promise<Failure | undefined> {
  const staged = path.join(directory, 'staged');
  await mkdir(path.join(directory, 'classes'));
  for (const [file, text] of Object.entries(files)) {
    await mkdir(path.dirname(path.join(staged, file)), { recursive: true });
    await writeFile(path.join(staged, file), text);
  }
  // A list in a file, since Windows allows only a short command line.
  await writeFile(
    path.join(staged, 'files.txt'),
    Object.keys(files)
      .map((file) => `staged/${file}\n`)
      .join(''),
  );
  const args = [
    ...JVM_FLAGS.map((flag) => `-J${flag}`),
    ...JAVAC_FLAGS,
    '-nowarn',
    '-cp',
    classPath,
    '-d',
    'classes',
    '@staged/files.txt',
  ];
  const failure = await inTurn(() => lend(directory, account, () => runCompiler(java, args, directory, account)));
  await rm(staged, { recursive: true });
  return failure;
}

function runCompiler(
  java: Java,
  args: readonly string[],
  cwd: string,
  account?: Account,
): Promise<Failure | undefined> {
  // Without CLASSPATH, JDK_JAVAC_OPTIONS and their like, code compiles the same for everybody.
  const { SystemRoot, TEMP, TMP } = process.env;
  const env = { SystemRoot, TEMP, TMP, LANG: 'C.UTF-8' };
  const options = { cwd, env, ...account, timeout: TIME_LIMIT_MS, killSignal: 'SIGKILL', windowsHide: true } as const;
  return new Promise((resolve) => {
    execFile(compilerOf(java), args, options, (error, stdout, stderr) =>
      resolve(error ? { printed: stderr + stdout || error.message, timedOut: error.killed === true } : undefined),
    );
  });
}

/** Only the first error: the rest often follow from it. */
function explain({ printed, timedOut }: Failure, units: readonly Unit[]): Error {
  const [first, ...others] = printed.matchAll(
    /^staged[\\/](.+\.java):(\d+): error: (.*)((?:\r?\n(?!staged|\d+ err).*)*)/gm,
  );
  if (!first) {
    if (!timedOut && !/StackOverflowError|OutOfMemoryError/.test(printed))
      return new Error(`javac failed:\n${printed}`);
    return new StartFailure({
      code: 'compile-error',
      message: `Your code cannot be compiled: Java's compiler ran out of ${timedOut ? 'time' : 'memory'}.`,
      hint: 'Look for a huge expression or table, and move its data to a file.',
    });
  }
  const [, staged = '', number, summary = '', rest = ''] = first;
  const unit = units.find(({ proper }) => proper === staged.replaceAll('\\', '/'));
  const line = Number(number);
  const details = (/^\s*\^\s*$([^]*)/m.exec(rest)?.[1] ?? '')
    .split('\n')
    .map((text) => text.trim().replace(/\s+/g, ' '))
    .filter((text) => text !== '' && !/^(location:|Note:|where )/.test(text));
  const text = shorten([summary, ...details.slice(0, 3)].join('; ').replace('symbol; symbol:', 'the'), 400);
  const more = others.length === 0 ? '' : ' There are more errors after this one, and they may go away with it.';
  const source = shorten(unit?.text.split(/\r\n?|\n/)[line - 1]?.trim() ?? '', 160);
  return new StartFailure({
    code: 'compile-error',
    message: `Your code cannot be compiled: ${text}.${more}`,
    hint: compileHint(text),
    trace: unit ? [{ file: unit.file, line, source }] : [],
  });
}
