import { PASS, type MatchCase, type Player, type QuestionCase, type Stage } from '@ludus/core';
import { describe, expect, it } from 'vitest';
import * as z from 'zod';
import { conditions, CRASH, gamePackage, lengthQuestion, poolOf, programOf } from '../../test/made-up.js';
import { right, stageOf, syllabusOf, TIMEOUT, type Answering, type FakePool } from '../../test/made-up.js';
import { checkCase as checkMade, shrinkFailure } from './check-case.js';
import { caseAt } from './stage-cases.js';

const player = programOf();
const resources = { words: { text: 'cat', sha256: 'hash' } };
const contextOf = (pool: FakePool) => ({ syllabus: syllabusOf({}, { resources }), player, conditions, pool });

const checkCase = (context: Parameters<typeof checkMade>[0], ...which: Parameters<typeof caseAt>) =>
  checkMade(context, which[0], caseAt(...which));

describe('a question', () => {
  const check = (answering: Answering, stage: Partial<Stage> = {}) =>
    checkCase(contextOf(poolOf(answering)), stageOf({}, stage), 2, 'seed', {});

  it('is made from the index, seed, settings and resources, and put to the player with that seed', async () => {
    const pool = poolOf();
    const made: unknown[] = [];
    const stage = stageOf({}, { makeCase: (context) => (made.push(context), lengthQuestion(3)) });
    await checkCase(contextOf(pool), stage, 2, 'seed', { words: 'cat' });
    expect(made).toEqual([{ index: 2, seed: 'seed', settings: stage.settings, resources: { words: 'cat' } }]);
    expect(pool.asked).toMatchObject([
      { game: gamePackage, conditions, player, seed: 'seed', question: { name: 'countFree', args: ['...'] } },
    ]);
  });

  it('earns all of its credit for a right answer', async () => {
    expect(await check(() => ({ value: 3, cpuMs: 7, strain: [0.3] }))).toEqual({
      credit: 1,
      answer: 3,
      cpuMs: 7,
      strain: 0.3,
      timedOut: false,
    });
  });

  it('earns what the verdict gives for a wrong one, and keeps what is needed to show it', async () => {
    expect(await check(() => ({ value: 2, output: 'hello' }))).toMatchObject({
      credit: 0.5,
      failure: {
        case: 3,
        seed: 'seed',
        title: 'a text of 3',
        code: 'short',
        isFault: false,
        message: 'One short.',
        rule: 'Count all.',
        hint: 'Again.',
        output: 'hello',
        picture: 'picture of 3 with 2',
        question: { name: 'countFree', args: ['...'], expected: 3, expectedText: '3', answer: 2, answerText: '2' },
      },
    });
    expect(await check(() => ({ value: 9 }))).toMatchObject({ credit: 0, failure: { code: 'wrong' } });
  });

  it('keeps only the beginning of a very long wrong answer', async () => {
    const long = 'x'.repeat(1e6);
    const question = { ...lengthQuestion(3), draw: () => long, formatAnswer: String };
    const questions = { countFree: { description: 'Any text.', params: {}, returns: z.string() } };
    const context = contextOf(poolOf(() => ({ value: long })));
    const game = { ...context.syllabus.game, schemas: { ...context.syllabus.game.schemas, questions } };
    const stage = stageOf({}, { makeCase: () => question });
    const { failure } = await checkCase({ ...context, syllabus: { ...context.syllabus, game } }, stage, 2, 'seed', {});
    expect(failure).toMatchObject({ code: 'wrong', question: { answerText: expect.stringMatching(/^x+…$/) } });
    expect(JSON.stringify(failure).length).toBeLessThan(50_000);
  });

  it('never reaches the judge with an answer of the wrong shape', async () => {
    const lenient = { makeCase: () => ({ ...lengthQuestion(3), judge: () => PASS }) };
    const { credit, failure } = await check(() => ({ value: 'three' }), lenient);
    expect([credit, failure?.isFault, failure?.question?.answer]).toEqual([0, true, undefined]);
  });

  it.each([
    [CRASH, 'crash/exception', false],
    [TIMEOUT, 'timeout/move-time', true],
  ])('earns nothing after a fault, even with the right answer', async (fault, code, timedOut) => {
    expect(await check(() => ({ value: 3, fault }))).toMatchObject({
      credit: 0,
      timedOut,
      failure: { code, isFault: true, message: fault.message },
    });
  });

  it('keeps the signal that ended the player', async () => {
    expect((await check(() => ({ fault: { ...CRASH, signal: 'SIGKILL' } }))).failure?.signal).toBe('SIGKILL');
  });

  it("shows a long answer as the verdict's excerpt, and a short one as the game writes it", async () => {
    const excerpt = { title: 'the start', size: 1, answerText: 'a', expectedText: 'b' };
    const judge = () => ({ passed: false, code: 'wrong', message: '', excerpt }) as const;
    expect((await check(right, { makeCase: () => ({ ...lengthQuestion(3), judge }) })).failure).toMatchObject({
      title: 'the start',
      question: { size: 1, answerText: 'a', expectedText: 'b' },
    });
    const formatAnswer = (answer: unknown) => `${answer} cells`;
    const { failure } = await check(() => ({ value: 9 }), { makeCase: () => ({ ...lengthQuestion(3), formatAnswer }) });
    expect(failure?.question).toMatchObject({ size: 3, answerText: '9 cells', expectedText: '3 cells' });
  });

  it("is the game's bug, and no failure, if the game does not declare it", async () => {
    const unknown = { makeCase: () => ({ ...lengthQuestion(3), question: 'other' }) };
    await expect(check(right, unknown)).rejects.toThrow('not among its questions');
  });
});

describe('a match', () => {
  /** Takes the first free cell. */
  const plain =
    (changes: (cells: string[]) => object = () => ({})) =>
    (): Player => {
      const cells = [...'.........'];
      return {
        init() {},
        move: () => String(cells.indexOf('.')),
        update: ({ seat, text }) => void (cells[Number(text)] = 'XO'[seat]!),
        ...changes(cells),
      };
    };
  const lost = plain(() => ({ position: () => ({ cells: 'XXXXXXXXX' }) }));
  const check = (pool: FakePool, made: Partial<MatchCase> = {}) => {
    const makeCase = (): MatchCase => ({ kind: 'match', players: 2, seat: 1, judge: () => PASS, ...made });
    return checkCase(contextOf(pool), stageOf({ opponent: 'basic' }, { makeCase }), 0, 'seed', {});
  };

  it("seats the player where the case says, against the stage's opponent, and counts the player's strain", async () => {
    const pool = poolOf(right, plain());
    const result = await check(pool, { judge: () => ({ passed: true, note: '3 rows' }) });
    expect(result).toMatchObject({ credit: 1, note: '3 rows', strain: 0.25, cpuMs: 10, timedOut: false });
    expect(pool.played).toMatchObject([{ players: ['basic', player], seed: 'seed', resources, probe: undefined }]);
  });

  it("puts the case's options on top of the stage's", async () => {
    const jobs: unknown[] = [];
    const inner = poolOf(right, plain());
    const pool: FakePool = { ...inner, play: (job) => (jobs.push(job.options), inner.play({ ...job, options: {} })) };
    const makeCase = (): MatchCase => ({ kind: 'match', players: 2, seat: 0, options: { b: '3' }, judge: () => PASS });
    await checkCase(contextOf(pool), stageOf({ options: { a: '1', b: '2' } }, { makeCase }), 0, 'seed', {});
    expect(jobs).toEqual([{ a: '1', b: '3' }]);
  });

  it('earns nothing after a fault, whatever the judge would say', async () => {
    const stubborn = plain(() => ({ move: () => 'nonsense' }));
    expect(await check(poolOf(right, stubborn), { explainFault: () => 'Try a digit.' })).toMatchObject({
      credit: 0,
      failure: {
        title: 'a 2-player game against basic, with you in seat 1',
        code: expect.stringMatching(/^illegal-move\//),
        isFault: true,
        clue: 'Try a digit.',
        match: { seat: 1, afterMoves: 1 },
      },
    });
  });

  it("earns the verdict's credit, and shows the position that the verdict names", async () => {
    const verdict = { passed: false, code: 'lost', message: 'You lost.' } as const;
    const pool = poolOf(right, plain());
    expect(await check(pool, { judge: () => ({ ...verdict, credit: 0.25, afterMoves: 0 }) })).toMatchObject({
      credit: 0.25,
      failure: { code: 'lost', isFault: false, picture: '...\n...\n...', match: { afterMoves: 0 } },
    });
    const { credit, failure } = await check(pool, { judge: () => verdict });
    expect([credit, failure?.match?.afterMoves]).toEqual([0, failure?.match?.replay.moves.length]);
  });

  it('gives the judge the game as it was played', async () => {
    const judge: MatchCase['judge'] = ({ start, steps, end, replay }) => ({
      passed: true,
      note: String([start !== end, steps.length === replay.moves.length, steps.at(-1)?.state === end]),
    });
    expect((await check(poolOf(right, plain()), { judge })).note).toBe('true,true,true');
  });

  it('fails for a wrong or missing position only where that is required', async () => {
    const good = plain((cells) => ({ position: () => ({ cells: cells.join('') }) }));
    expect(await check(poolOf(right, good), { position: 'required' })).toMatchObject({ credit: 1, warning: undefined });
    expect(await check(poolOf(right, lost), { position: 'required' })).toMatchObject({
      credit: 0,
      failure: { code: 'wrong-position', isFault: true, match: { afterMoves: 0 } },
    });
    expect((await check(poolOf(right, plain()), { position: 'required' })).failure?.code).toBe('no-position');
    expect(await check(poolOf(right, plain()), { position: 'optional' })).toMatchObject({ warning: undefined });
    expect(await check(poolOf(right, lost), { position: 'optional' })).toMatchObject({
      credit: 1,
      warning: expect.stringContaining('your position is XXXXXXXXX'),
    });
  });

  it('offers a wrong position as the clue to a later fault, but not a missing one', async () => {
    const bad = (position?: () => unknown) => plain(() => ({ move: () => 'nonsense', position }));
    const wrong = bad(() => ({ cells: 'XXXXXXXXX' }));
    expect((await check(poolOf(right, wrong), { position: 'optional' })).failure?.clue).toContain('XXXXXXXXX');
    expect((await check(poolOf(right, bad()), { position: 'required' })).failure?.clue).toBeUndefined();
  });
});

describe('shrinking a failure', () => {
  const shrinkable = (length: number): QuestionCase => ({
    ...lengthQuestion(length),
    smaller: () => Array.from({ length: length - 1 }, (_, index) => shrinkable(length - 1 - index)),
  });

  async function shrink(length: number, answering: Answering) {
    const pool = poolOf(answering);
    const stage = stageOf({}, { makeCase: ({ index }) => shrinkable(index + 1) });
    const { failure } = await checkCase(contextOf(pool), stage, length - 1, 'seed', {});
    const smallest = await shrinkFailure(contextOf(pool), stage, failure!, {});
    return { size: smallest.question?.size, case: smallest.case, tries: pool.asked.length - 1 };
  }

  it('finds the smallest question that fails in the same way, under the same case number', async () => {
    const answering: Answering = (length) => (length! >= 4 ? { value: -1 } : { fault: CRASH });
    expect(await shrink(9, answering)).toEqual({ size: 4, case: 9, tries: 8 });
  });

  it('stops after 60 tries, after 3 s, and at a timeout', async () => {
    expect(await shrink(100, () => ({ value: -1, cpuMs: 0 }))).toMatchObject({ size: 40, tries: 60 });
    expect(await shrink(100, () => ({ value: -1, cpuMs: 1000 }))).toMatchObject({ tries: 3 });
    const slow: Answering = (length) => (length === 7 ? { fault: TIMEOUT } : { value: -1 });
    expect(await shrink(9, slow)).toMatchObject({ size: 8, tries: 2 });
  });

  it('leaves a timeout alone', async () => {
    expect(await shrink(9, () => ({ fault: TIMEOUT }))).toMatchObject({ size: 9, tries: 0 });
  });
});
