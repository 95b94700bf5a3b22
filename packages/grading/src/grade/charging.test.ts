import { InputError } from '@ludus/core';
import { describe, expect, it } from 'vitest';
import type { CaseResult, Failure, StageResult } from '../check/results.js';
import { Charging } from './charging.js';

const passed: CaseResult = { credit: 1, timedOut: false, cpuMs: 1, strain: 0 };
const fault = (code: string, rest: Partial<Failure> = {}): CaseResult => ({
  ...passed,
  credit: 0,
  failure: { case: 1, seed: '', title: '', code, isFault: true, message: code, ...rest },
});
const crashAt = (line: number, message = 'move() crashed: KeyError: 3') =>
  fault('crash/exception', { message, trace: [{ file: 'player.py', line }] });
const killedAt = (afterMoves: number) =>
  fault('crash/exit', { signal: 'SIGKILL', match: { afterMoves } as Failure['match'] });

const RUNS = {
  pass: passed,
  wrong: fault('wrong', { isFault: false }),
  slow: fault('timeout/move-time'),
  asleep: fault('timeout/asleep'),
  memory: fault('memory/memory'),
  ended: fault('crash/exit'),
  forked: fault('crash/too-many-processes'),
  killed: killedAt(3),
  killedLater: killedAt(9),
  crash: crashAt(1),
  illegal: fault('illegal-move/taken'),
  noStart: fault('no-start/exception'),
  exited: fault('crash/exit', { trace: [{ file: 'player.py', line: 1 }] }),
  tooLarge: fault('no-start/too-large'),
  error: new Error('The disk is full.'),
  noJava: new InputError('Java is not installed.'),
};

/** Decides one case whose runs end as given. It tells what counted, and how many runs that took. */
async function decide(script: string | (CaseResult | Error)[], charging = new Charging(), number = 1) {
  const ends = typeof script === 'string' ? script.split(' ').map((name) => RUNS[name as keyof typeof RUNS]) : script;
  let count = 0;
  const again = async () => {
    const end = ends[count++] ?? expect.fail('It ran the case once too often.');
    if (end instanceof Error) throw end;
    return end;
  };
  const result = await charging.decide({ number, first: again(), again, apart: again }).catch((error: Error) => error);
  const outcome = result instanceof Error ? 'not graded' : (result.failure?.code ?? 'passed');
  return `${outcome} after ${count}`;
}

it.each([
  ['pass', 'passed after 1'],
  ['wrong', 'wrong after 1'],
  ...['slow', 'asleep', 'memory', 'ended', 'forked', 'killed', 'crash', 'illegal', 'noStart', 'error'].map((once) => [
    `${once} pass`,
    'passed after 2',
  ]),
  ['slow wrong', 'wrong after 2'],
  ['slow slow', 'timeout/move-time after 2'],
  ['asleep slow', 'timeout/move-time after 2'],
  ['memory memory', 'memory/memory after 2'],
  ['ended ended', 'crash/exit after 2'],
  ['crash crash', 'crash/exception after 2'],
  ['crash illegal', 'illegal-move/taken after 2'],
  ['slow memory pass', 'passed after 3'],
  ['slow crash pass', 'passed after 3'],
  ['exited crash', 'crash/exception after 2'],
  ['ended crash pass', 'passed after 3'],
  ['forked crash pass', 'passed after 3'],
  ['slow memory slow', 'timeout/move-time after 3'],
  ['error slow error slow', 'timeout/move-time after 4'],
  ['killed killed killed pass', 'passed after 4'],
  ['killed killed killed killed', 'crash/exit after 4'],
  ['killed killedLater killed killedLater killed killedLater', 'not graded after 6'],
  ['error error pass', 'passed after 3'],
  ['error error error', 'not graded after 3'],
  ['tooLarge', 'no-start/too-large after 1'],
  ['noJava', 'not graded after 1'],
])('runs that end in "%s" give: %s', async (script, expected) => {
  expect(await decide(script)).toBe(expected);
});

describe('a hopeless player costs few extra runs', () => {
  it('since a crash is run again once for each place and kind of exception, at five places', async () => {
    const charging = new Charging();
    const runs = [];
    const crashes = [crashAt(1), crashAt(1, 'move() crashed: KeyError: 4'), crashAt(1, 'move() crashed: OSError: 28')];
    for (const crash of [...crashes, ...[2, 3, 4, 5].map((line) => crashAt(line))])
      runs.push((await decide([crash, crash], charging)).at(-1));
    expect(runs.join('')).toBe('2122221');
  });

  it('since after three timeouts that repeated, the next in a row is a repeat itself', async () => {
    const charging = new Charging();
    const runs = [];
    const slow = 'slow slow';
    for (const script of [slow, slow, slow, slow, 'killed slow', 'memory memory', slow, slow, slow, 'pass', slow])
      runs.push((await decide(script, charging)).at(-1));
    expect(runs.join('')).toBe('22212222212');
  });

  it('unless the machine was starved', async () => {
    const charging = new Charging();
    for (let count = 0; count < 3; count++) await decide('slow slow', charging);
    expect(await decide([{ ...RUNS.slow, starved: true }, passed], charging)).toBe('passed after 2');
  });
});

it.each([
  ['wrong', false],
  ['slow pass', false],
  ['crash crash', false],
  ['tooLarge', false],
  ['noStart noStart', true],
  ['slow slow', true],
  ['memory memory', true],
  ['killed killed killed killed', true],
])('after "%s", a known good player has to be tried: %s', async (script, needed) => {
  const charging = new Charging();
  await decide(script, charging);
  await decide('pass', charging);
  expect(charging.needsKnownGood).toBe(needed);
});

it('says which faults were seen again', async () => {
  const charging = new Charging();
  expect(charging.evidence).toEqual({});
  await decide('crash crash', charging, 4);
  await decide('crash', charging, 5);
  expect(charging.evidence.grounds).toEqual(['What went wrong in case 4 happened again in a fresh process.']);
  await decide('slow slow', charging, 6);
  expect(charging.evidence.grounds).toEqual([
    'What went wrong in case 4, and in 1 other, happened again in a fresh process.',
  ]);
});

describe('a player that does not do the same twice is noticed', () => {
  async function unsteady(...scripts: Parameters<typeof decide>[0][]): Promise<number[]> {
    const charging = new Charging();
    for (const [index, script] of scripts.entries()) await decide(script, charging, index + 1);
    await charging.compareRuns();
    return [...(charging.evidence.unsteady ?? [])];
  }

  it('by a fault that did not repeat, unless that was a signal', async () => {
    expect(await unsteady('slow pass', 'killed pass', 'error pass', 'crash pass', 'pass pass')).toEqual([1, 4]);
  });

  it('by another verdict or other moves, in the first case that failed or the last that was judged', async () => {
    const games = ['e2', 'e3'].map((moves) => ({ ...passed, moves }));
    expect(await unsteady('pass', 'wrong pass', 'wrong', games, 'crash crash')).toEqual([2, 4]);
    expect(await unsteady('pass crash')).toEqual([1]);
    expect(await unsteady('wrong wrong')).toEqual([]);
  });

  it('by a crash that was charged, and then does not come again or comes at another move', async () => {
    expect(await unsteady('crash crash crash', 'crash pass')).toEqual([2]);
    expect(await unsteady('crash crash crash crash crash crash wrong')).toEqual([1]);
    const crashAfter = (afterMoves: number) => fault('crash/exception', { match: { afterMoves } as Failure['match'] });
    expect(await unsteady([crashAfter(2), crashAfter(4)])).toEqual([1]);
    expect(await unsteady([crashAfter(2), crashAfter(2), crashAfter(4)])).toEqual([1]);
    expect(await unsteady('crash crash crash killed slow error crash')).toEqual([]);
  });

  it('in at most five more runs of crashes', async () => {
    const charging = new Charging();
    let count = 0;
    const again = async () => (count++, RUNS.crash);
    for (let number = 1; number <= 20; number++) await charging.decide({ number, first: again(), again, apart: again });
    await charging.compareRuns();
    expect([count, charging.evidence.unsteady]).toEqual([20 + 1 + 5, undefined]);
  });

  it('but not by trouble on our side', async () => {
    expect(await unsteady('wrong error', 'pass killed')).toEqual([]);
  });
});

it('limits that were passed do not use up the places at which a crash is run again', async () => {
  const charging = new Charging();
  for (let line = 0; line < 5; line++) {
    const memory = fault('memory/memory', { trace: [{ file: 'player.py', line }] });
    await decide([memory, memory], charging);
  }
  expect(await decide('crash pass', charging)).toBe('passed after 2');
});

it('a stage that ended early for another reason than its time is graded on a starved machine', async () => {
  const charging = new Charging();
  await decide([{ ...passed, cpuMs: 100, starved: true }], charging);
  const stopped = (cpuMs: number) => ({ cases: { run: 1, total: 2 }, cpuMs }) as StageResult;
  expect(() => charging.chargeBudget(stopped(1000), 1000)).not.toThrow();
  expect(() => charging.chargeBudget(stopped(1001), 1000)).toThrow('too busy');
});

it('against a real clock, every failed test is run again, however many have failed before', async () => {
  const charging = new Charging(true);
  for (let number = 1; number <= 9; number++) {
    const failed = fault(`test/${number}`);
    expect(await decide([failed, failed], charging, number)).toBe(`test/${number} after 2`);
  }
  expect(await decide([fault('test/9'), passed], charging, 10)).toBe('passed after 2');
  expect(charging.needsKnownGood).toBe(true);
});
