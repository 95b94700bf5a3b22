import { beforeEach, describe, expect, it, vi } from 'vitest';
import { builds, trouble } from '../../test/made-up-builds.js';
import { conditions, CRASH, gamePackage, lengthQuestion, poolOf, programOf } from '../../test/made-up.js';
import { right, stageOf, syllabusOf, TIMEOUT, type Answering } from '../../test/made-up.js';
import { gradedSeed } from './secret.js';
import { gradeStage, type GradedStage, type Seeds } from './graded-stage.js';
import { buildSubmission } from './build-submission.js';
import { allGraded, gradeSubmission, screenLoading } from './submission.js';

vi.mock('@ludus/runner', async (original) => ({
  ...(await original<object>()),
  ...(await import('../../test/made-up-builds.js')),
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
    expect(context.pool.asked.map(({ seed }) => seed)).toEqual([...seeds, 'in-a-row', seeds[1]]);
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

describe('a zero needs evidence', () => {
  beforeEach(() => void Object.assign(trouble, { knownGood: 0, damage: 0, flakyBuild: 0 }));

  /** The score or the problem, and the code that was started, in order and without repeats. */
  async function grade(folder: string, answering: Answering = right, seeds: Seeds = 'secret') {
    const context = contextOf(answering);
    const [outcome] = await gradeSubmission(context, { folder }, { stages: [stageOf()], seeds });
    const started = [...new Set(context.pool.asked.flatMap(({ player }) => ('fault' in player ? [] : player.hash)))];
    if ('problem' in outcome!) return { problem: outcome.problem, started };
    return { score: outcome!.result.score, grounds: outcome!.evidence.grounds, started, asked: context.pool.asked };
  }
  const only =
    (answering: Answering): Answering =>
    (length, job) =>
      job.player.hash === 'ada' ? answering(length, job) : {};

  it('code that does not build is charged after a known good player has been built anew, and started', async () => {
    expect(await grade('misspelt')).toMatchObject({
      score: 0,
      started: ['known-good-anew'],
      grounds: [expect.stringContaining('failed to build in the same way again')],
    });
  });

  it('and is not graded if that player cannot be built or started', async () => {
    expect((await grade('misspelt', () => ({ fault: CRASH }))).problem).toBe(
      'A known good java player cannot start here either. It crashed.',
    );
    trouble.knownGood = 2;
    expect((await grade('misspelt')).problem).toBe('The disk is full.');
  });

  it("on a newer runtime than the course's, a crash is not graded and a wrong answer is", async () => {
    const crashes: Answering = (_length, { player }) => (player.hash === 'newer' ? { fault: CRASH } : {});
    expect((await grade('newer', crashes)).problem).toMatch(/^Install 3\.10\..*It crashed/);
    expect((await grade('newer', (length, job) => right(length + 1, job))).score).toBe(0);
    expect((await grade('newer')).score).toBe(20);
  });

  it('the evidence names the runtime', async () => {
    const outcomes = await gradeSubmission(contextOf(right), { folder: 'newer' }, { stages: [stageOf()], seeds: 's' });
    expect(outcomes).toMatchObject([{ evidence: { runtime: 'Python 3.13.0' } }]);
  });

  it('code that fails to build only once gets its score', async () => {
    trouble.flakyBuild = 1;
    expect((await grade('ada')).score).toBe(20);
  });

  it('code that fails to build in another way each time is not graded', async () => {
    expect((await grade('fickle')).problem).toContain('did not fail in that way again');
  });

  it('a wrong answer needs no known good player', async () => {
    expect(await grade('ada', () => ({ value: -1 }))).toMatchObject({ score: 0, started: ['ada'], grounds: [] });
  });

  it('a caller that needs every stage gets the failure thrown', () => {
    const graded = { result: {}, evidence: {} } as GradedStage;
    expect(allGraded([graded])).toEqual([graded]);
    expect(() => allGraded([graded, { problem: '', cause: new Error('No Java.') }])).toThrow('No Java.');
  });

  it('files with no player in them need no machine to be judged', async () => {
    trouble.knownGood = 9;
    expect(await grade('broken')).toMatchObject({ score: 0, started: [] });
  });

  it.each<[string, Answering]>([
    ['never loads', () => ({ fault: TIMEOUT })],
    ['fails to start', () => ({ fault: { ...CRASH, kind: 'no-start' } })],
    ['times out', (length) => (length ? { fault: TIMEOUT } : {})],
  ])('a player that %s is charged only if a known good one starts', async (_what, answering) => {
    expect(await grade('ada', only(answering))).toMatchObject({ score: 0, started: ['ada', 'known-good'] });
    const both: Answering = (length, job) => (job.player.hash === 'ada' ? answering(length, job) : { fault: TIMEOUT });
    expect((await grade('ada', both)).problem).toContain('cannot start here either');
  });

  it('a timeout that does not repeat in a fresh process costs nothing', async () => {
    const once: Answering = (length, job) =>
      length === 2 && !job.conditions.fresh ? { fault: TIMEOUT } : { value: length };
    expect((await grade('ada', once)).score).toBe(20);
  });

  it('wrong answers from a damaged build are not counted', async () => {
    const whileDamaged: Answering = (length) => ({ value: trouble.damage > 0 ? -1 : length });
    trouble.damage = 1;
    expect((await grade('ada', whileDamaged)).score).toBe(20);
    trouble.damage = 2;
    expect((await grade('ada', whileDamaged)).problem).toContain('The build was damaged');
  });

  it("a stage's time that runs out is charged, unless the machine was starved", async () => {
    const costly =
      (cpuMs: number, starved: boolean): Answering =>
      (length) => ({ value: length, cpuMs, starved });
    expect((await grade('ada', costly(150_000, false))).score).toBe(10);
    expect((await grade('ada', costly(150_000, true))).problem).toContain('too busy to tell');
    expect((await grade('ada', costly(60_000, true))).score).toBe(20);
  });

  it('a machine that always fails is given up on after six runs', async () => {
    let runs = 0;
    const failing: Answering = (length) => (length ? expect.fail(`Run ${++runs}.`) : {});
    expect((await grade('ada', failing)).problem).toBe('Run 6.');
  });

  it('but practice does not: only the tutor runs a case again', async () => {
    const { score, asked } = await grade(
      'ada',
      (length) => (length ? { fault: TIMEOUT } : {}),
      (_stage, n) => `seed-${n}`,
    );
    expect([score, asked?.filter(({ conditions }) => !conditions.inspect).length]).toEqual([0, 1 + 4]);
    expect((await grade('misspelt', right, () => 'seed')).started).toEqual([]);
  });
});
