import { expect, it, vi } from 'vitest';
import { conditions, CRASH, poolOf, right, stageOf, syllabusOf, TIMEOUT, type Answering } from '../../test/made-up.js';
import { whyNotAdmitted, type Admission } from './admission.js';

vi.mock('@ludus/runner', async (original) => ({
  ...(await original<object>()),
  ...(await import('../../test/made-up-builds.js')),
}));

const why = (folder: string, answering: Answering = right, rest: Partial<Admission> = {}) =>
  whyNotAdmitted({ folder }, { syllabus: syllabusOf(), conditions, pool: poolOf(answering), seed: 'cup', ...rest });

it('a player that builds and loads is admitted', async () => {
  expect(await why('ada')).toBeUndefined();
});

it('one that does not build or load is told where', async () => {
  expect(await why('broken')).toBe('It cannot start. There is no code in the submission. (player.py, line 3)');
  expect(await why('ada', () => ({ fault: CRASH }))).toBe('It cannot start. It crashed.');
});

it('one that is slow to load gets a second try', async () => {
  let tries = 0;
  expect(await why('ada', () => (tries++ === 0 ? { fault: TIMEOUT } : {}))).toBeUndefined();
  expect(await why('ada', () => ({ fault: TIMEOUT }))).toBe('It cannot start. Too slow.');
});

it('one may be as large as the limit, and no larger', async () => {
  expect(await why('ada', right, { maxBytes: 2000 })).toBeUndefined();
  expect(await why('large', right, { maxBytes: 2000 })).toBe('Its files add up to 3 KB, and the most is 2 KB.');
});

it('everybody qualifies on the same cases', async () => {
  const qualify = stageOf({ cases: 2 }, {}, 3);
  const pool = poolOf();
  expect(await why('ada', right, { qualify, pool })).toBeUndefined();
  expect(pool.asked.flatMap(({ question, seed }) => (question ? seed : []))).toEqual([
    'cup-qualify-1',
    'cup-qualify-2',
  ]);
  expect(await why('ben', () => ({ value: 1 }), { qualify })).toBe('It did not pass stage 3: 1 of 2 answers right.');
});

it('a failure of ours keeps nobody out: it is thrown', async () => {
  await expect(why('no-java')).rejects.toThrow('Java is not installed.');
});
