import { readFileSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, it, vi } from 'vitest';
import { folder } from '../../../tooling/test/ludus.js';
import { buildProgram, HAS_CPU_CLOCK } from '../dist/index.js';
import { foundMistakes, lackOf } from '../dist/languages/java/errors.js';
import { runCompiler } from '../dist/system/compiler.js';
import { readUsage } from '../dist/system/usage.js';
import { quoridor as game } from './arena.js';

const above = folder({ 'package.json': '{ broken', 'tsconfig.json': '{ broken' });
vi.stubEnv('LUDUS_CACHE', path.join(above, 'cache'));

const IDLE = 'export function init() {}\nexport function update() {}\nexport function move() {}\n';
const build = (files: Record<string, string>) =>
  buildProgram(new Map(Object.entries(files).map(([name, text]) => [name, Buffer.from(text)])), { game, imports: [] });

/** Kills each of this process's own descendants that has this name, `times` times over, while `work` lasts. */
async function killing<T>(name: string | RegExp, times: number, work: Promise<T>): Promise<T> {
  const killed = new Set<number>();
  const timer = setInterval(() => {
    for (const pid of readUsage(process.pid).pids.filter((other) => !killed.has(other))) {
      if (
        killed.size < times &&
        (typeof name === 'string' ? nameOf(pid) === name : name.test(nameOf(pid) ?? '')) &&
        process.kill(pid, 'SIGKILL')
      )
        killed.add(pid);
    }
  }, 10);
  const result = await work.finally(() => clearInterval(timer));
  expect(killed.size).toBeGreaterThan(0);
  return result;
}

function nameOf(pid: number): string {
  try {
    return readFileSync(`/proc/${pid}/comm`, 'utf8').trim();
  } catch {
    return '';
  }
}

describe.runIf(HAS_CPU_CLOCK)('a compiler', () => {
  const limits = { cpuSeconds: 0.3, memoryMb: 100, asleepSeconds: 0.5 };
  const run = (script: string, cwd = above) => runCompiler({ argv: ['/bin/sh', '-c', script], cwd, limits });

  it.each([
    ['while :; do :; done', 'time'],
    ['sleep 100', 'sleep'],
  ])('that runs `%s` is ended for its %s', async (script, excess) => {
    expect(await run(script)).toMatchObject({ excess });
  });

  it('that takes too much memory is ended for that', async () => {
    const argv = [process.execPath, '-e', 'const kept = Buffer.alloc(3e8, 1); setInterval(() => kept, 1000)'];
    const job = { argv, cwd: above, limits: { cpuSeconds: 60, memoryMb: 100 } };
    expect(await runCompiler(job)).toMatchObject({ excess: 'memory' });
  });

  it('that has been stopped is not asleep', async () => {
    const cwd = folder({});
    const running = run('echo $$ > pid; kill -STOP $$', cwd);
    await sleep(1500);
    await vi.waitFor(() => {
      const pid = Number(readFileSync(path.join(cwd, 'pid'), 'utf8'));
      expect(readFileSync(`/proc/${pid}/status`, 'utf8')).toContain('(stopped)');
      process.kill(pid, 'SIGCONT');
    }, 20_000);
    expect(await running).toMatchObject({ status: 0, excess: undefined });
  });
});

describe.runIf(HAS_CPU_CLOCK)('JavaScript', () => {
  it('does not depend on a package.json or tsconfig.json above the cache', async () => {
    const code = `import './board.js'; import '@ludus/quoridor'; import 'node:fs';\n${IDLE}`;
    expect(await build({ 'player.ts': code, 'board.ts': '' })).not.toHaveProperty('fault');
  });

  it('that crashes the compiler costs only its author', async () => {
    const deep = `export const t = ${'['.repeat(1_500_000)}${']'.repeat(1_500_000)};\n${IDLE}`;
    const [hostile, ...others] = await Promise.all(
      [deep, IDLE, `${IDLE};`].map((code) => build({ 'player.js': code })),
    );
    expect(hostile).toMatchObject({
      fault: { message: 'Your code cannot be compiled: the compiler ran out of memory.' },
    });
    for (const other of [...others, await build({ 'player.js': IDLE })]) expect(other).not.toHaveProperty('fault');
  });

  it('is built again if its compiler is killed', async () => {
    const long = `export const t = [${'1,'.repeat(300_000)}];\n${IDLE}`;
    expect(await killing('esbuild', 2, build({ 'player.js': long }))).not.toHaveProperty('fault');
  });
});

describe.runIf(HAS_CPU_CLOCK)('Java', () => {
  it('is built again if javac is killed once, and is not judged if it is killed each time', async () => {
    await build({ 'Player.java': 'class Player {}' });
    // The compiler that stays is a java. Those that then follow it are javacs.
    expect(await killing(/^javac?$/, 2, build({ 'Player.java': 'class Player { }' }))).not.toHaveProperty('fault');
    const doomed = build({ 'Player.java': 'class Player {  }' });
    await expect(killing(/^javac?$/, Infinity, doomed)).rejects.toThrow('SIGKILL');
  });

  it('is built by one compiler, which keeps nothing of an earlier build', async () => {
    const compilers = () => readUsage(process.pid).pids.filter((pid) => nameOf(pid) === 'java');
    const user = 'class Player { Helper helper; }';
    expect(await build({ 'Player.java': user, 'Helper.java': 'class Helper {}' })).not.toHaveProperty('fault');
    const before = compilers();
    expect(await build({ 'Player.java': user })).toMatchObject({
      fault: { trace: [{ file: 'Player.java', line: 1 }] },
    });
    expect([before.length, compilers()]).toEqual([1, before]);
  });

  it.each([
    ['staged/Player.java:3: error: error while writing Player: No space left on device\n', false],
    ['staged/Player.java:3: error: error while writing Player: Disk quota exceeded\n', false],
    ['staged/Player.java:1: error: cannot access Move\nimport a.Move;\n  ^\n  bad class file: Move.class\n', false],
    ['java.lang.OutOfMemoryError: unable to create native thread\n', false],
    ['staged/Player.java:3: error: not a statement\n  "No space left on device";\n  ^\n', true],
  ])("when javac prints %j, it is the student's: %s", (printed, expected) => {
    const run = { status: 1, signal: null, printed, wasDiskFull: false };
    expect(foundMistakes(run) || lackOf(run) !== undefined).toBe(expected);
  });
});

describe.runIf(HAS_CPU_CLOCK)("a player's own build command", () => {
  const withBuild = (script: string) =>
    build({ 'ludus-player.json': JSON.stringify({ build: ['sh', '-c', script], command: ['sh'] }) });

  it.each([
    'kill -KILL $$',
    'sh -c "kill -KILL \\$\\$"; exit $?',
    'head -c 1 /dev/zero > /dev/full',
    'head -c 1 /dev/zero > /dev/full; true',
  ])('is not judged after `%s`', (script) => expect(withBuild(script)).rejects.toThrow('through no fault'));

  it('is charged only for a failure that repeats', async () => {
    const mark = path.join(above, 'tried');
    expect(await withBuild(`test -e ${mark} || { touch ${mark}; exit 1; }`)).not.toHaveProperty('fault');
    expect(await withBuild('echo oops; exit 1')).toMatchObject({
      fault: { message: 'The build command failed:\noops' },
    });
  });
});
