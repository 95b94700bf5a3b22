import type { MatchCase, Player, StageSettings } from '@ludus/core';
import { describe, expect, it } from 'vitest';
import { conditions, CRASH, lengthQuestion, poolOf, programOf, right } from '../../test/made-up.js';
import { stageOf, syllabusOf, TIMEOUT, type Answering } from '../../test/made-up.js';
import { checkStage, type StageRun } from './check-stage.js';

const seedOf = (caseNumber: number): string => `seed-${caseNumber}`;
const wrongAt =
  (...numbers: number[]): Answering =>
  (length) => ({ value: numbers.includes(length!) ? -1 : length });

function check(
  answering: Answering,
  settings: Partial<StageSettings> = {},
  { stageMs = 200_000, stage = {}, bytes = 100, debug = false, pool = poolOf(answering), ...run } = {} as {
    stageMs?: number;
    stage?: object;
    bytes?: number;
    debug?: boolean;
    pool?: ReturnType<typeof poolOf>;
  } & Partial<StageRun>,
) {
  const player = programOf('code', bytes);
  const context = { syllabus: syllabusOf({ stageMs }), player, conditions: { ...conditions, debug }, pool };
  return checkStage(context, stageOf(settings, stage, 2), { seedOf, ...run });
}

describe('the score', () => {
  it('is full when every case passes, each on its own seed', async () => {
    const pool = poolOf();
    const progress: number[][] = [];
    expect(await check(right, {}, { pool, onCase: (...pair) => progress.push(pair) })).toEqual({
      stage: 2,
      title: 'Counting',
      scoring: 'For all 20 points, you need 4 of the 4 cases. You have enough for all of them.',
      passed: true,
      score: 20,
      maxScore: 20,
      summary: '4 of 4 answers right',
      cases: { total: 4, run: 4, passed: 4, needed: 4 },
      failures: [],
      nearLimit: false,
      notes: [],
      cpuMs: 40,
    });
    expect(pool.asked.map(({ seed }) => seed)).toEqual(['seed-1', 'seed-2', 'seed-3', 'seed-4', 'in-a-row']);
    expect(progress.join(' ')).toBe('1,4 2,4 3,4 4,4');
  });

  it('falls with each failed case, and is rounded to hundredths', async () => {
    expect(await check(wrongAt(2))).toMatchObject({ passed: false, score: 15, summary: '3 of 4 answers right' });
    expect((await check(wrongAt(2), { cases: 3 })).score).toBe(13.33);
    expect((await check(wrongAt(1, 2), { cases: 3 })).score).toBe(6.67);
  });

  it('counts part credit, which passes no case', async () => {
    expect(await check((length) => ({ value: length! - 1 }))).toMatchObject({ score: 10, cases: { passed: 0 } });
  });

  const bar = { cases: 10, fullCredit: 0.9, noCredit: 0.6 };
  it.each([
    [[1], 20, true, 10],
    [[], 20, true, 9],
    [[1, 2], 13.33, false, 10],
    [[1, 2, 3], 6.67, false, 10],
    [[1, 2, 3, 4], 0, false, 4],
  ])('between two thresholds, with the cases %j lost, is %d', async (lost, score, passed, run) => {
    expect(await check(wrongAt(...lost), bar)).toMatchObject({ score, passed, cases: { run, total: 10, needed: 9 } });
  });

  it('says how many cases were run and needed, and the chance on other seeds, where some may be lost', async () => {
    const result = await check(right, bar);
    expect(result.summary).toBe(
      '9 of the first 9 answers right, so the rest could not change the score (9 of 10 needed)',
    );
    expect(result.chanceOfPassing).toBeGreaterThan(0.8);
  });

  it('does not depend on the order in which cases finish', async () => {
    const inner = poolOf(wrongAt(1, 2, 3, 4), undefined, 8);
    const delayed = async (job: Parameters<typeof inner.ask>[0]) => {
      await new Promise((resolve) => setTimeout(resolve, 10 - String(job.question?.args[0]).length));
      return inner.ask(job);
    };
    expect(await check(right, bar, { pool: { ...inner, ask: delayed } })).toEqual(
      await check(wrongAt(1, 2, 3, 4), bar),
    );
  });

  it('is out of one point for a single case', async () => {
    const pool = poolOf();
    expect(await check(right, {}, { only: 3, pool })).toMatchObject({ score: 1, maxScore: 1, passed: true });
    expect(pool.asked).toMatchObject([{ seed: 'seed-3', question: { args: ['...'] } }]);
  });

  it('is never given when the pool fails', async () => {
    const broken: Answering = (length) => (length === 3 ? expect.fail('The disk is full.') : { value: length });
    await expect(check(broken)).rejects.toThrow('The disk is full.');
  });
});

describe("a stage's limits", () => {
  it('fail the cases after its processor time is used up, but not the one that used it up', async () => {
    expect(await check(right, {}, { stageMs: 19 })).toMatchObject({
      score: 10,
      passed: false,
      summary: '2 of 4 answers right',
      notes: [expect.stringContaining('the last 2 cases could not be run')],
    });
    expect((await check(right, {}, { stageMs: 20 })).score).toBe(15);
    expect((await check(right, {}, { stageMs: 30 })).score).toBe(20);
    expect((await check(right, {}, { stageMs: 1, debug: true })).score).toBe(20);
  });

  it('refuse a player that is larger than the stage allows', async () => {
    const stage = { maxBytes: 100_000 };
    expect((await check(right, {}, { stage, bytes: 100_000 })).score).toBe(20);
    const { score, failures } = await check(right, {}, { stage, bytes: 100_001 });
    expect([score, failures[0]?.code]).toEqual([0, 'no-start/too-large']);
    expect(failures[0]?.message).toContain('101 KB, and stage 2 allows 100 KB');
  });

  it('stop practice after three timeouts in a row, and never grading', async () => {
    const slow: Answering = (length) => ([1, 3, 4, 5].includes(length!) ? { fault: TIMEOUT } : { value: length });
    expect((await check(slow, { cases: 8 }, { impatient: true })).cases).toMatchObject({ run: 5, passed: 1 });
    expect((await check(slow, { cases: 8 })).cases).toMatchObject({ run: 8, passed: 4 });
    expect((await check(() => ({ fault: TIMEOUT }), { cases: 8 }, { impatient: true })).cases.run).toBe(3);
  });

  it.each([
    [0.79, false, 0],
    [0.8, true, 1],
    [1.25, true, 0],
    [1.26, false, 0],
  ])('flag a strain of %d: %s', async (strain, nearLimit, notes) => {
    const result = await check((length) => ({ value: length, strain: [length === 2 ? strain : 0] }));
    expect([result.nearLimit, result.notes.length]).toEqual([nearLimit, notes]);
  });

  it("flag the stage's own time too, but not a case that was stopped at its limit", async () => {
    expect((await check(right, {}, { stageMs: 45 })).nearLimit).toBe(true);
    expect((await check(() => ({ fault: TIMEOUT, strain: [1.01] }))).nearLimit).toBe(false);
  });
});

describe('what the student is told', () => {
  it('starts with the smallest question that fails', async () => {
    const stage = { makeCase: ({ index }: { index: number }) => lengthQuestion([9, 3, 5, 3][index]!) };
    const { failures } = await check(() => ({ value: -1 }), {}, { stage });
    expect(failures.map((failure) => failure.case)).toEqual([2, 4, 3, 1]);
  });

  it("has the stage's advice only where the program ran well and still failed", async () => {
    const stage = { advice: 'Look ahead.' };
    expect((await check(wrongAt(1), {}, { stage })).notes).toEqual(['Look ahead.']);
    expect((await check(right, {}, { stage })).notes).toEqual([]);
    expect((await check((length) => (length === 1 ? { fault: CRASH } : { value: -1 }), {}, { stage })).notes).toEqual(
      [],
    );
  });
});

describe('in a stage of matches', () => {
  /** It takes the first free cell, has a wrong idea of the board, and crashes from seat 1. */
  const player = (): Player => {
    const taken: string[] = [];
    return {
      init: ({ seat }) => void (seat === 1 && expect.fail()),
      move: () => [...'012345678'].find((cell) => !taken.includes(cell))!,
      update: ({ text }) => void taken.push(text),
      position: () => ({ cells: 'XXXXXXXXX' }),
    } as Player;
  };
  const play = (cases: Partial<MatchCase>[]) => {
    const makeCase = ({ index }: { index: number }) => ({ kind: 'match', players: 2, seat: 0, ...cases[index] });
    return check(right, { cases: cases.length }, { stage: { makeCase }, pool: poolOf(right, player) });
  };
  const lost = { judge: () => ({ passed: false, code: 'lost', message: '' }) as const };
  const won = { judge: () => ({ passed: true, note: '3 rows' }) as const };

  it('faults come before losses, and each in the order of the cases', async () => {
    expect((await play([lost, { seat: 1 }, lost, { seat: 1 }])).failures.map((one) => one.case)).toEqual([2, 4, 1, 3]);
  });

  it('up to five figures are told, and what was wrong but cost nothing', async () => {
    expect((await play(Array(5).fill(won))).notes).toEqual([`Passed with: ${Array(5).fill('3 rows').join('; ')}.`]);
    expect((await play([...Array(5).fill(won), { ...won, position: 'optional' }])).notes).toEqual([
      expect.stringMatching(/^This costs no points.*XXXXXXXXX/),
    ]);
  });
});

it('each case is decided under its own number, and can be run again in a fresh process', async () => {
  const pool = poolOf();
  const numbers: number[] = [];
  await check(
    right,
    { cases: 2 },
    { pool, scoreOnly: true, decide: ({ number, again }) => (numbers.push(number), again()) },
  );
  expect([numbers, pool.asked.map(({ seed, conditions }) => `${seed} ${conditions.fresh}`)]).toEqual([
    [1, 2],
    ['seed-1 undefined', 'seed-1 true', 'seed-2 undefined', 'seed-2 true'],
  ]);
});
