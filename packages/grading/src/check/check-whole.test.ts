import { DEFAULT_LIMITS } from '@ludus/runner/portable';
import { expect, test } from 'vitest';
import { checkWhole } from './check-whole.js';

function checkWith(fault: object) {
  const context = {
    syllabus: {},
    player: {},
    conditions: { limits: DEFAULT_LIMITS },
    pool: { ask: async () => ({ fault, cpuMs: 0 }) },
  };
  const one = { index: 0, seed: 'a', made: { kind: 'question', question: 'pacing', title: 'Pacing' } };
  return checkWhole(context as never, { name: 'client' } as never, one as never);
}

test("what the game's tester throws is not the student's crash", async () => {
  await expect(checkWith({ kind: 'crash', code: 'exception', message: 'pacing() crashed: oops' })).rejects.toThrow(
    /own tester went wrong.*oops/,
  );
  expect((await checkWith({ kind: 'crash', code: 'exit', message: '' })).failure?.code).toBe('crash/exit');
});
