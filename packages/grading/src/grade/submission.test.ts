import { describe, expect, it, vi } from 'vitest';
import { builds } from '../../test/made-up-builds.js';
import { conditions, CRASH, gamePackage, lengthQuestion, poolOf, programOf } from '../../test/made-up.js';
import { right, stageOf, syllabusOf, TIMEOUT, type Answering } from '../../test/made-up.js';
import { gradedSeed } from './secret.js';
import { gradeStage } from './graded-stage.js';
import { buildSubmission, screenLoading } from './submission.js';

vi.mock('@ludus/runner', async (original) => ({
  ...(await original<object>()),
  buildProgram: (await import('../../test/made-up-builds.js')).buildProgram,
}));

const contextOf = (answering: Answering) => ({
  syllabus: syllabusOf(),
  conditions,
  pool: poolOf(answering),
  player: programOf(),
});

describe('building a submission', () => {
  it("holds it to the course's rules, as other people's code", async () => {
    const account = { uid: 1, gid: 2 };
    const syllabus = syllabusOf({ imports: ['numpy'], commands: true });
    await buildSubmission({ syllabus, conditions: { ...conditions, account } }, { folder: 'ada' });
    expect(builds.at(-1)?.settings).toMatchObject({
      game: gamePackage,
      name: 'your player',
      imports: ['numpy'],
      foreign: { allowCommands: true },
      sandbox: true,
      account,
    });
  });

  it('names no folder of ours in a fault', async () => {
    expect(await buildSubmission(contextOf(right), { folder: 'broken' })).toMatchObject({
      fault: { message: 'There is no code in the submission.' },
    });
  });

  it('is not tried for files that were refused', async () => {
    const refused = { code: 'empty', message: 'No files.' };
    expect(await buildSubmission(contextOf(right), { folder: 'no-java', refused })).toEqual({
      name: 'your player',
      hash: '',
      fault: { kind: 'no-start', ...refused },
    });
  });
});

describe('loading', () => {
  it('that never finishes, twice, stands for every case', async () => {
    const context = contextOf(() => ({ fault: TIMEOUT }));
    expect(await screenLoading(context)).toEqual({ name: 'your player', hash: 'code', fault: TIMEOUT });
    expect(context.pool.asked).toHaveLength(2);
  });

  it.each([[[undefined]], [[CRASH]], [[TIMEOUT, undefined]], [[TIMEOUT, CRASH]]])(
    'that gives %j leaves it to the cases',
    async (faults) => {
      const context = contextOf(() => ({ fault: faults[context.pool.asked.length - 1] }));
      expect(await screenLoading(context)).toBe(context.player);
      expect(context.pool.asked).toHaveLength(faults.length);
    },
  );
});

describe('a graded stage', () => {
  it('is run on seeds from the secret, the stage and the code, and keeps those that were used', async () => {
    const context = contextOf(right);
    const { evidence } = await gradeStage(context, stageOf({ fullCredit: 0.5 }, {}, 3), 'secret');
    const seeds = [1, 2].map((caseNumber) => gradedSeed('secret', 3, caseNumber, 'code'));
    expect(evidence).toEqual({ codeHash: 'code', language: 'python', seeds });
    expect(context.pool.asked.map(({ seed }) => seed)).toEqual(seeds);
  });

  it('keeps the first failure of each kind, and the pictures of three', async () => {
    const makeCase = ({ index }: { index: number }) => ({
      ...lengthQuestion(index + 1),
      judge: () => ({ passed: false, code: 'aabcd'[index]!, message: 'No.' }) as const,
    });
    const { result } = await gradeStage(contextOf(right), stageOf({ cases: 5 }, { makeCase }), 'secret');
    expect(result.failures.map((failure) => `${failure.case}${failure.code}${failure.picture ? '+' : ''}`)).toEqual([
      '1a+',
      '3b+',
      '4c+',
      '5d',
    ]);
  });
});
