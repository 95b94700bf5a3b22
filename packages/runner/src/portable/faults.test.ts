import { describe, expect, it } from 'vitest';
import { runtime } from '../../test/scripted-transport.js';
import { faultFromBreach, faultFromEnding, faultFromError, missingFunction, type FaultContext } from './faults.js';
import { DEFAULT_LIMITS } from './limits.js';
import { readKitError } from './protocol.js';

const during = (running: string | undefined, rest: Partial<FaultContext> = {}): FaultContext => ({
  runtime,
  limits: DEFAULT_LIMITS,
  running,
  printed: '',
  ...rest,
});
const frames = (...names: string[]) =>
  names.map((name, index) => ({ file: 'player.py', line: index + 1, function: name }));

describe("a kit's error", () => {
  it.each([
    ['exception', 'crash/exception', 'shortest_path() crashed: Oops'],
    ['something new', 'crash/exception', 'shortest_path() crashed: Oops'],
    ['not-written', 'crash/not-written', 'shortest_path() is not written yet.'],
    ['recursion', 'crash/recursion', 'shortest_path() ran out of stack'],
    ['input', 'crash/input', 'shortest_path() tried to read typed input'],
    ['exit', 'crash/exit', 'shortest_path() ended the program with Oops.'],
    ['memory', 'memory/memory', 'shortest_path() ran out of memory.'],
    ['interrupted', 'crash/exit', 'shortest_path() was ended by the signal SIGINT.'],
    ['stuck', 'timeout/stuck', 'shortest_path() waits for a promise'],
    ['bad-answer', 'illegal-move/bad-answer', 'cannot be sent to the referee: Oops.'],
    ['compile-error', 'no-start/compile-error', 'Oops'],
    ['forbidden-import', 'no-start/forbidden-import', 'Oops'],
  ])('of the kind %s is %s', (kind, expected, words) => {
    const fault = faultFromError(during('shortestPath'), readKitError({ kind, message: 'Oops' }));
    expect([`${fault.kind}/${fault.code}`, fault.message]).toEqual([expected, expect.stringContaining(words)]);
  });

  it('while loading means that the player did not start', () => {
    expect(faultFromError(during(undefined), readKitError('NameError: x'))).toMatchObject({
      kind: 'no-start',
      message: 'While it was loading, your code crashed: NameError: x',
      hint: expect.stringContaining('Check the spelling'),
    });
  });

  it('keeps eight different lines of the trace, each with its code', () => {
    const trace = [1, 1, 2, 1, 3, 4, 5, 6, 7, 8, 9].map((line) => ({ file: 'player.py', line }));
    expect(faultFromError(during('move'), readKitError({ trace })).trace?.map(({ source }) => source)).toEqual(
      [1, 2, 3, 4, 5, 6, 7, 8].map((line) => `line ${line}`),
    );
  });

  it('is read whatever the player put in it', () => {
    expect(readKitError({ kind: 7, message: 'x'.repeat(5000), trace: [null, { file: 'a' }], update: 0.5 })).toEqual({
      kind: 'exception',
      message: 'x'.repeat(1000),
      trace: [],
    });
  });
});

describe('the end of a process', () => {
  it.each([
    [{ code: 3, signal: null }, '', 'crash', 'with exit status 3'],
    [{ code: null, signal: 'SIGSEGV' }, '', 'crash', 'a segmentation fault'],
    [{ code: 139, signal: null }, '', 'crash', 'a segmentation fault'],
    [{ code: 134, signal: null }, 'JavaScript heap out of memory', 'memory', 'ran out of memory'],
  ])('with %j, after printing %j, is a %s', (ending, printed, kind, words) => {
    expect(faultFromEnding(during('move', { printed }), { how: 'exited', ...ending })).toMatchObject({
      kind,
      message: expect.stringContaining(words),
    });
  });

  it.each([
    { code: null, signal: 'SIGKILL' },
    { code: 137, signal: null },
    { code: 143, signal: null },
  ])('with %j may have come from outside, whatever it had printed', (ending) => {
    expect(faultFromEnding(during('move', { printed: 'MemoryError' }), { how: 'exited', ...ending }).signal).toMatch(
      /^SIG/,
    );
  });

  it('for too long a line is an illegal move', () => {
    expect(faultFromEnding(during('move'), { how: 'overflowed' })).toMatchObject({
      kind: 'illegal-move',
      code: 'too-long',
    });
  });
});

describe('a timeout', () => {
  const breach = { limit: 'move', limitMs: 2000 } as const;

  it('says which clock it went by', () => {
    expect(faultFromBreach(during('move'), breach, []).rule).toContain('2 s of processor time');
    const elsewhere = during('move', { runtime: { ...runtime, clock: 'wall' } });
    expect(faultFromBreach(elsewhere, { limit: 'move', limitMs: 500 }, []).rule).toContain('500 ms by the clock');
  });

  it('is blamed on update() when that is what the kit had called', () => {
    expect(faultFromBreach(during('move'), breach, frames('search', 'update')).message).toMatch(/^update\(\) did not/);
  });

  it('is not blamed on a method called update that move() had called', () => {
    expect(faultFromBreach(during('move'), breach, frames('update', 'move')).message).toMatch(/^move\(\) did not/);
  });

  it('is not blamed on update() by a trace that was cut short', () => {
    const cut = { ...runtime, locate: () => ({ frames: frames('search', 'update'), isWhole: false }) };
    expect(faultFromBreach(during('move', { runtime: cut }), breach, []).message).toMatch(/^move\(\) did not/);
  });
});

it('a missing function is matched with one that is spelt nearly the same', () => {
  expect(missingFunction(runtime, 'shortestPath', ['helper', 'shortestPath'])).toMatchObject({
    message: 'Your player has no function named shortest_path: you have shortestPath.',
  });
  expect(missingFunction(runtime, 'move', ['helper']).message).toBe(
    'Your player has no function named move. It has helper.',
  );
  const unusualEntry = { file: 'maze.py', usual: 'player.py' };
  expect(missingFunction({ ...runtime, unusualEntry }, 'move', []).hint).toMatch(/took maze\.py .* called player\.py/);
});
