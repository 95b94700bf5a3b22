// What a course's folder changes about checking a stage.
import { accept, PASS, type Game, type QuestionCase, type Stage } from '@ludus/core';
import { describe, expect, test } from 'vitest';
import * as z from 'zod';
import {
  conditions,
  counting,
  CRASH,
  game as plain,
  gamePackage,
  lengthQuestion,
  poolOf,
  programOf,
} from '../../test/made-up.js';
import { right, type Answering } from '../../test/made-up.js';
import { parseCourse } from '../course/course.js';
import { passMarkWarnings } from '../course-check/pass-mark.js';
import { checkStage, type StageRun } from './check-stage.js';
import { applyCourse, type CaseFile, type CourseHost } from './course-game.js';
import { surveyStage } from './survey.js';

const isEven = (length: number): QuestionCase => ({
  ...lengthQuestion(length),
  question: 'isEven',
  expected: length % 2 === 0,
  judge: (answer) => (answer === (length % 2 === 0) ? PASS : { passed: false, code: 'wrong', message: 'Wrong.' }),
});
const exact = (length: number): QuestionCase => ({
  ...lengthQuestion(length),
  judge: (answer) => (answer === length ? PASS : { passed: false, code: 'wrong', message: `Not ${length}.` }),
});
/** Four cases of countFree, for 1 to 4, and then four of isEven. */
const mixed: Stage = {
  ...counting,
  id: 'mixed',
  defaults: { ...counting.defaults, cases: 8, points: 24 },
  makeCase: ({ index }) => (index < 4 ? exact(index + 1) : isEven(index + 1)),
};
const duel: Stage = {
  ...counting,
  id: 'duel',
  defaults: { ...counting.defaults, cases: 2 },
  makeCase: ({ index }) => ({ kind: 'match', players: 2, seat: index % 2, judge: () => PASS }),
};
const game = {
  ...plain,
  options: { size: z.string().optional() },
  schemas: {
    ...plain.schemas,
    questions: {
      ...plain.schemas.questions,
      isEven: { description: '', params: { cells: z.string() }, returns: z.boolean() },
    },
  },
  stages: [mixed, duel],
  questionMakers: { countFree: { make: (cells: string) => accept(exact(cells.length)) } },
} as Game;

const open = (yaml: string, caseFiles: CaseFile[] = []) =>
  applyCourse(parseCourse(yaml, 'ludus.yaml', []), { game, gamePackage }, { caseFiles });
const cases = (isHidden: boolean, ...texts: string[]): CaseFile => ({
  stage: 1,
  name: 'cases.yaml',
  isHidden,
  text: texts.map((text) => `- { title: Case ${text}, question: countFree, args: [${text}] }\n`).join(''),
});
const knowing: Answering = (length, { question }) => ({
  value: question?.name === 'isEven' ? length! % 2 === 0 : length,
});
const wrongAt =
  (...lengths: number[]): Answering =>
  (length, job) =>
    lengths.includes(length!)
      ? { value: job.question?.name === 'isEven' ? length! % 2 === 1 : 99 }
      : knowing(length, job);

function check(
  syllabus: ReturnType<typeof open>,
  answering = knowing,
  run: Partial<StageRun> = {},
  pool = poolOf(answering),
) {
  return checkStage({ syllabus, conditions, pool, player: programOf() }, syllabus.stages[0]!, {
    seedOf: String,
    ...run,
  });
}

describe('which stages a course has', () => {
  const outline = (yaml: string) =>
    open(yaml).stages.map(({ number, stage }) => `${number} ${stage.id} ${stage.title}`);

  test('they can be dropped, moved, renamed and added, and keep their numbers', () => {
    expect(outline('stages: { 1: { skip: true } }')).toEqual(['2 duel Counting']);
    expect(outline('stages: { 1: { use: duel }, 2: { use: mixed, title: Later }, 5: { use: duel } }')).toEqual([
      '1 duel Counting',
      '2 mixed Later',
      '5 duel Counting',
    ]);
  });

  test.each([
    ['stages:\n  3: { cases: 2 }', 'line 2: Tic-tac-toe has 2 stages. To add one, say with "use"'],
    ['stages:\n  1: { use: dual }', 'line 2: Tic-tac-toe has no stage "dual". Did you mean duel?'],
    ['stages:\n  1: { skip: yes }\n  2: { skip: yes }', 'every stage is skipped'],
    ['stages:\n  1: { cases: 0 }', 'line 2: with no generated cases, the stage needs some in cases/stage-1.yaml'],
    ['stages:\n  2: { opponent: winner }', 'For a player of your own, write ./winner'],
    ['stages:\n  2: { opponent: ../winner }', "is not inside the course's folder"],
    ['stages:\n  2: { opponent: ./cases/winner }', 'Give the opponent a folder of its own'],
    ['stages:\n  2: { shareOpponent: true }', 'this needs an opponent of your own'],
    ['stages:\n  1: { use: ./hidden/stage.ts }', 'a TypeScript file in the folder stages'],
    ['stages:\n  1: { forbid: heapq bisect }', '"heapq bisect" is not a name'],
    ['stages:\n  1: { breachCosts: 50% }', 'no rule to breach'],
  ])('%j is refused', (yaml, message) => expect(() => open(yaml)).toThrow(message));

  test('a split stage runs only its part, under the same case numbers', async () => {
    const result = await check(open('stages: { 1: { only: [is_even] } }'), wrongAt(1, 6));
    expect([result.cases.total, result.score, result.failures.map((failure) => failure.case)]).toEqual([4, 18, [6]]);
  });

  test("a stage's limits replace the course's, for that stage", async () => {
    const pool = poolOf(knowing);
    const result = await check(open('stages: { 1: { limits: { moveMs: 40000, stageMs: 15 } } }'), knowing, {}, pool);
    expect(pool.asked[0]!.conditions.limits).toEqual({ ...conditions.limits, moveMs: 40_000, matchMs: 40_000 });
    expect(result.cases.run).toBe(2);
  });

  test.each([
    ['1: { options: { size: 3 } }', 'line 2: stage 1 has no use for the option size, since it plays no games.'],
    ['1: { opponent: basic }', 'line 2: stage 1 has no use for an opponent'],
    ['1: { limits: { matchMs: 5 } }', 'no use for matchMs'],
    ['1: { recursive: [isEvn] }', 'Did you mean isEven?'],
  ])('%s gets a warning', async (line, warning) => {
    const syllabus = open(`stages:\n  ${line}`);
    expect((await surveyStage(syllabus, syllabus.stages[0]!)).warnings).toEqual([expect.stringContaining(warning)]);
  });

  test('the same settings get none where they are used', async () => {
    const syllabus = open('stages: { 2: { options: { size: 3 }, opponent: basic, limits: { matchMs: 5 } } }');
    expect((await surveyStage(syllabus, syllabus.stages[1]!)).warnings).toEqual([]);
  });

  test.each([
    ['weights: { countFree: 1 }', 'isEven needs a weight too'],
    ['weights: { countFree: 1, isEven: 1, hidden: 1 }', 'has no part "hidden". Its parts are countFree and isEven.'],
    ['only: [even]', 'has no part "even"'],
  ])('%s is refused', async (setting, message) => {
    const syllabus = open(`stages: { 1: { ${setting} } }`);
    await expect(surveyStage(syllabus, syllabus.stages[0]!)).rejects.toThrow(message);
  });
});

describe('points', () => {
  const constant: Answering = (_, { question }) => ({ value: question?.name === 'isEven' ? true : 3 });

  test('a constant answer earns its cases under version 1, or with no version, and nothing under version 2', async () => {
    const scores = await Promise.all(
      ['version: 1', 'title: Old', 'version: 2'].map((yaml) => check(open(yaml), constant)),
    );
    expect(scores.map(({ score }) => score)).toEqual([9, 9, 0]);
    expect(scores[2]!.notes).toEqual([expect.stringContaining('1 of the 4 for count_free and 2 of the 4 for is_even')]);
  });

  test('above that, points rise evenly to the whole', async () => {
    const scoreOf = async (...wrong: number[]) => (await check(open('version: 2'), wrongAt(...wrong))).score;
    expect([await scoreOf(), await scoreOf(1), await scoreOf(1, 2), await scoreOf(5), await scoreOf(5, 6, 7)]).toEqual([
      24, 20, 16, 18, 12,
    ]);
  });

  test("a constant that is nobody's expected answer earns nothing either", async () => {
    const lenient = (length: number): QuestionCase => ({
      ...exact(length),
      judge: (answer) => (answer === 0 && length < 4 ? PASS : exact(length).judge(answer)),
    });
    const syllabus = open('version: 2\nstages: { 1: { cases: 4 } }');
    const stages = [{ ...syllabus.stages[0]!, stage: { ...mixed, makeCase: ({ index }) => lenient(index + 1) } }];
    expect(await check({ ...syllabus, stages }, () => ({ value: 0 }))).toMatchObject({
      score: 0,
      cases: { passed: 3 },
    });
  });

  test('a right answer to a single case is not taken for a constant', async () => {
    expect(await check(open('version: 2\nstages: { 1: { cases: 1 } }'))).toMatchObject({ passed: true, score: 24 });
  });

  test('each part counts by its weight, and thresholds apply to the weighted share', async () => {
    const weighted = (more = '') => open(`stages: { 1: { weights: { count_free: 25%, isEven: 75% }${more} } }`);
    const result = await check(weighted(), wrongAt(1, 2, 3, 4));
    expect([result.score, result.notes]).toEqual([
      18,
      ['By part: count_free, 0 of 4 (worth 25%); is_even, 4 of 4 (worth 75%).'],
    ]);
    expect(await check(weighted(', fullCredit: 75%'), wrongAt(1, 2, 3, 4))).toMatchObject({ score: 24, passed: true });
    expect(await check(weighted(', fullCredit: 75%, noCredit: 25%'), wrongAt(1, 2, 3, 4, 5))).toMatchObject({
      score: 15,
      passed: false,
    });
  });

  test('hidden cases can have a weight of their own, which practice does without', async () => {
    const syllabus = open('stages: { 1: { weights: { countFree: 1, isEven: 1, hidden: 2 } } }', [
      cases(true, 'abcdefghijk'),
    ]);
    expect((await check(syllabus, wrongAt(11), { hidden: 'concealed' })).score).toBe(12);
    expect(await check(syllabus, wrongAt(11))).toMatchObject({
      score: 24,
      notes: [expect.stringContaining('keeps hidden')],
    });
  });
});

describe('written cases', () => {
  const syllabus = open('', [cases(true, 'secretsecret'), cases(false, 'abcdefghij')]);

  test('public ones follow the generated ones, and count as they do', async () => {
    const result = await check(syllabus, wrongAt(10));
    expect([result.score, result.failures]).toMatchObject([
      21.33,
      [{ case: 9, title: 'Case abcdefghij (a text of 10)' }],
    ]);
  });

  test.each<[string, Answering]>([
    ['a wrong answer', () => ({ value: 99, output: 'secretsecret' })],
    ['a crash', () => ({ fault: { ...CRASH, message: 'secretsecret', trace: [{ file: 'secretsecret', line: 12 }] } })],
  ])('%s to a hidden one costs its point, and says nothing of it', async (_, failing) => {
    const answering: Answering = (length, job) => (length === 12 ? failing : knowing)(length, job);
    const result = await check(syllabus, answering, { hidden: 'concealed' });
    expect([result.score, result.failures]).toMatchObject([21.6, [{ title: 'hidden case 1', isPrivate: true }]]);
    expect(JSON.stringify(result)).not.toMatch(/secret|12|99/);
    expect(JSON.stringify(await check(syllabus, answering, { hidden: 'shown' }))).toContain('secretsecret');
  });

  test('a player that cannot start is not told of the hidden ones', async () => {
    const fault = { kind: 'no-start', code: 'syntax', message: 'A bracket is missing.' } as const;
    const { failures, cases } = await check(syllabus, () => ({ fault }), { hidden: 'concealed' });
    expect([failures.length, cases]).toMatchObject([9, { run: 10, passed: 0 }]);
    expect(JSON.stringify(failures)).not.toContain('hidden');
  });

  test('where hidden ones can raise the pass mark, practice says so', async () => {
    const notesWith = async (settings: string) =>
      (await check(open(`stages: { 1: { ${settings} } }`, [cases(true, 'secret')]))).notes.join();
    expect(await notesWith('fullCredit: 50%')).toContain('the number needed can be higher');
    expect(await notesWith('')).not.toContain('the number needed');
  });

  test.each([
    ['1: { fullCredit: 50% }', 0, [/they need 4 of 8, but with 1 hidden case grading needs 5 of 9/]],
    ['1: { fullCredit: 50%, weights: { countFree: 1, isEven: 1, hidden: 1 } }', 0, []],
    ['1: { cases: 2 }', 0, []],
    ['2: { cases: 6, fullCredit: 50% }', 1, [/one game is worth about 33% of the 20 points/]],
    ['2: { cases: 12, fullCredit: 50% }', 1, []],
    ['2: { cases: 12, fullCredit: 50%, noCredit: 25% }', 1, [/about 33%/]],
  ])('the instructor is warned of the pass mark, or not, for %s', async (yaml, index, warnings) => {
    const course = open(`stages: { ${yaml} }`, [cases(true, 'secret')]);
    const stage = course.stages[index]!;
    expect(passMarkWarnings(stage, (await surveyStage(course, stage)).cases)).toEqual(
      warnings.map((pattern) => expect.stringMatching(pattern)),
    );
  });

  test('outside a sandbox, nothing is asked after a hidden one', async () => {
    const shrinking: Stage = { ...mixed, makeCase: () => ({ ...exact(2), smaller: () => [exact(1)] }) };
    for (const [sandbox, last] of [
      [true, '.'],
      [false, '.'.repeat(12)],
    ] as const) {
      const pool = poolOf(wrongAt(1, 2));
      const context = { syllabus, conditions: { ...conditions, sandbox }, pool, player: programOf() };
      await checkStage(context, { ...syllabus.stages[0]!, stage: shrinking }, { seedOf: String, hidden: 'concealed' });
      expect(pool.asked.at(-1)!.question!.args).toEqual([last]);
    }
  });
});

describe('rules about code', () => {
  const LOOPS = 'def count_free(cells):\n    return len(cells)\ndef is_even(cells):\n    return len(cells) % 2 == 0\n';
  const withCode = (settings: string, code: string, answering = knowing) => {
    const sourceOf = () => ({ entry: 'player.py', texts: new Map([['player.py', code]]), provided: new Set<string>() });
    return check({ ...open(`stages: { 1: { ${settings} } }`), host: { sourceOf } as unknown as CourseHost }, answering);
  };

  test('a forbidden import costs the stage, and is the first thing that is said', async () => {
    expect(await withCode('forbid: [heapq]', `${LOOPS}import heapq\n`, wrongAt(1))).toMatchObject({
      passed: false,
      score: 0,
      failures: [{ case: 0, trace: [{ file: 'player.py', line: 5, source: 'import heapq' }] }, { case: 1 }],
    });
  });

  test('it can cost a share, or only be noted', async () => {
    expect(await withCode('forbid: [heapq], breachCosts: 25%', `import heapq\n${LOOPS}`)).toMatchObject({
      passed: false,
      score: 18,
    });
    expect(await withCode('forbid: [heapq], breachCosts: 0%', `import heapq\n${LOOPS}`)).toMatchObject({
      passed: true,
      score: 24,
      doubts: [expect.stringContaining('heapq')],
    });
  });

  test("a loop costs only its own function's points, and a function that earns nothing is not blamed for it", async () => {
    expect(await withCode('recursive: [isEven]', LOOPS)).toMatchObject({
      passed: false,
      score: 12,
      failures: [{ case: 0 }],
    });
    expect(await withCode('recursive: [isEven]', LOOPS, wrongAt(5, 6, 7, 8))).toMatchObject({
      score: 12,
      failures: { 0: { case: 5 } },
    });
  });

  test.each(['countFree', 'isEven'])(
    'a loop in %s leaves all the points of the other function, though the pass mark is reached early',
    async (name) => {
      expect(await withCode(`fullCredit: 75%, recursive: [${name}]`, LOOPS)).toMatchObject({ score: 16 });
    },
  );

  test('where Ludus cannot be sure, the student passes and the instructor is told', async () => {
    expect(await withCode('forbid: [heapq]', `${LOOPS}m = __import__(input())\n`)).toMatchObject({
      passed: true,
      doubts: [expect.stringMatching(/ine 5/)],
    });
  });

  test('a place that cannot read the code does not pass it', async () => {
    await expect(check(open('stages: { 1: { forbid: [heapq] } }'))).rejects.toThrow('cannot be checked here');
  });
});

describe("an opponent of the course's own", () => {
  const theirs = { ...conditions, limits: { ...conditions.limits, moveMs: 9999 } };
  const host = {
    opponentOf: async () => ({ player: programOf('theirs'), conditions: theirs }),
  } as unknown as CourseHost;
  const syllabus = { ...open('stages: { 1: { use: duel, opponent: ./old/winner } }'), host };
  const firstFree = () => {
    const taken = new Set<number>();
    return {
      init() {},
      update: ({ move }) => void taken.add(move.cell),
      move: () => ({ cell: [...Array(9).keys()].find((cell) => !taken.has(cell)) }),
    };
  };
  /** `change` is given each match's replay, the opponent's seat, and how many matches came before. */
  function poolWith(change: (replay, seat: number, count: number) => void) {
    const pool = poolOf(right, firstFree as never);
    const { play } = pool;
    pool.play = async (job) => {
      const outcome = await play(job);
      const seat = job.players.findIndex((one) => typeof one !== 'string' && one.hash === 'theirs');
      change(outcome.replay, seat, pool.played.length - 1);
      return { ...outcome, cpuMs: 500_010, seatMs: [0, 1].map((index) => (index === seat ? 500_000 : 5)) };
    };
    return pool;
  }
  const fault = { ...CRASH, afterMoves: 2, forfeit: true };

  test("has its own limits, and its time is not the stage's", async () => {
    const pool = poolWith(() => undefined);
    expect(await check(syllabus, right, {}, pool)).toMatchObject({ passed: true, cpuMs: 20 });
    expect(pool.played.map(({ seatConditions }) => seatConditions!.map((own) => own?.limits.moveMs))).toEqual([
      [undefined, 9999],
      [9999, undefined],
    ]);
  });

  test('gets a second try after a fault, and a second fault leaves the work not graded', async () => {
    const once = poolWith((replay, seat, count) => void (count === 0 && (replay.seats[seat].fault = fault)));
    expect([(await check(syllabus, right, {}, once)).passed, once.played[1]!.conditions.fresh]).toEqual([true, true]);
    const always = poolWith((replay, seat) => void (replay.seats[seat].fault = fault));
    await expect(check(syllabus, right, {}, always)).rejects.toThrow(/opponent, winner, went wrong.*nobody has won/);
  });

  test("says nothing in a student's replay, which cannot be played again at home", async () => {
    const pool = poolWith((replay, seat) => {
      replay.seats[seat].startOutput = 'my source';
      for (const move of replay.moves) move.output = move.seat === seat ? 'my source' : 'your words';
      replay.seats[1 - seat].fault = { ...fault, forfeit: false };
    });
    const { failures } = await check(syllabus, right, {}, pool);
    expect(failures[0]).toMatchObject({ isPrivate: true, title: expect.stringContaining('against winner') });
    expect(JSON.stringify(failures)).toContain('your words');
    expect(JSON.stringify(failures)).not.toContain('my source');
  });
});
