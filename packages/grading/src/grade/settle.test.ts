import { describe, expect, it } from 'vitest';
import { stageOf } from '../../test/made-up.js';
import { parseCourse, type Mark, type StageResult, type Submission } from '../index.js';
import { settle } from './settle.js';

const COURSE = `timezone: UTC
late: { perDay: 10% }
stages:
  1: { due: 2030-01-10 12:00 }
  2: { due: 2030-01-10 12:00 }
`;
const [ON_TIME, DAY_LATE, TWO_DAYS_LATE] = ['2030-01-10T12:00:00', '2030-01-11T12:00:00', '2030-01-11T12:01:00'];

interface Handed extends Partial<Submission> {
  /** For stages 1 and 2. A text is why it could not be graded. */
  readonly scores: readonly (number | string)[];
  readonly code?: string;
  readonly nearLimit?: boolean;
  readonly failures?: object[];
  readonly unsteady?: number[];
}

interface Term {
  readonly course?: string;
  /** From stage 2 on. */
  readonly teams?: Record<string, string>;
  readonly marks?: Record<string, Partial<Mark>[]>;
  readonly times?: Record<string, string>;
}

/** Ada, Ben and Cy are made up. Each stage is out of 20. */
function grades(handed: Record<string, Handed>, { course = '', teams = {}, marks = {}, times = {} }: Term = {}) {
  const students = ['ada', 'ben', 'cy'].map((id) => ({ id, name: id.toUpperCase(), aliases: [] }));
  const work = new Map(
    Object.entries(handed).map(([id, one]) => [id, { markedLate: false, tidied: [], ...one } as Submission & Handed]),
  );
  const outcomes = new Map(
    [...work].map(([id, submission]) => [
      submission,
      submission.scores.map((score, index) =>
        typeof score === 'string'
          ? { problem: score }
          : {
              key: `${submission.code ?? id}-${index + 1}`,
              result: {
                score,
                nearLimit: submission.nearLimit ?? false,
                failures: submission.failures ?? [],
              } as StageResult,
              evidence: { codeHash: submission.code ?? id, seeds: [], unsteady: submission.unsteady },
            },
      ),
    ]),
  );
  const mark = (given: Partial<Mark>): Mark => ({ title: 'Design', kind: 'add', points: 0, outOf: 0, ...given });
  const list = {
    students,
    work,
    unmatched: [],
    teams: { teamOf: (id: string, stage: number) => (stage > 1 ? teams[id] : undefined) },
    marks: new Map(Object.entries(marks).map(([id, given]) => [id, given.map(mark)])),
    times: new Map(Object.entries(times)),
  };
  const stages = [stageOf({}, {}, 1), stageOf({}, { title: 'Second' }, 2)];
  const settled = settle(
    parseCourse(course.startsWith('timezone') ? course : COURSE + course, 'ludus.yaml', []),
    stages,
    list,
    outcomes,
  );
  return Object.fromEntries(settled.map(({ grade, keys }) => [grade.id, { ...grade, keys }]));
}

const scoresOf = (all: ReturnType<typeof grades>) =>
  Object.values(all).map(({ stages }) => stages.map(({ score }) => score));

describe("a student's own work", () => {
  it('adds up over the stages', () => {
    expect(grades({ ada: { scores: [20, 12.5], tidied: ['Unpacked.'] } }).ada).toMatchObject({
      status: 'graded',
      score: 32.5,
      maxScore: 40,
      late: false,
      flags: [],
      tidied: ['Unpacked.'],
      keys: ['ada-1', 'ada-2'],
      stages: [
        { stage: 1, title: 'Counting', status: 'graded', score: 20, maxScore: 20, note: undefined },
        { stage: 2, title: 'Second', status: 'graded', score: 12.5, evidence: { codeHash: 'ada' } },
      ],
    });
  });

  it('is a zero that says so when it is missing', () => {
    expect(grades({}).ben).toMatchObject({
      status: 'missing',
      score: 0,
      maxScore: 40,
      tidied: [],
      stages: [{ status: 'missing', score: 0, note: 'Nothing was handed in.' }, {}],
    });
  });

  it('has no score, and no total, when we could not grade a stage', () => {
    expect(grades({ ada: { scores: [20, 'the disk is full'] } }).ada).toMatchObject({
      status: 'not-graded',
      score: null,
      keys: ['ada-1', undefined],
      stages: [{ score: 20 }, { status: 'not-graded', score: null, note: expect.stringContaining('the disk is full') }],
    });
  });

  it('is flagged when it breaks a rule about code, and not for other failures', () => {
    const failures = [
      { code: 'rule/uses-heapq', message: 'Line 5 imports heapq.' },
      { code: 'wrong', message: 'Wrong.' },
    ];
    expect(grades({ ada: { scores: [0, 0], failures } }).ada?.flags).toEqual([
      'Stage 1: it breaks a rule about code. Line 5 imports heapq.',
      'Stage 2: it breaks a rule about code. Line 5 imports heapq.',
    ]);
  });

  it('is flagged when it came near a limit', () => {
    expect(grades({ ada: { scores: [20, 20], nearLimit: true } }).ada?.flags).toEqual([
      expect.stringMatching(/^Stage 1: it came within 20%/),
      expect.stringMatching(/^Stage 2: it came within 20%/),
    ]);
  });
});

it('a player that did not do the same twice keeps its score, and is flagged', () => {
  expect(grades({ ada: { scores: [20, 10], unsteady: [2, 7] } }).ada).toMatchObject({
    score: 30,
    flags: [
      expect.stringMatching(/^Stage 1: .* not do the same twice in case 2 and 7/),
      expect.stringMatching(/^Stage 2/),
    ],
  });
});

describe('lateness', () => {
  it.each([
    [ON_TIME, 15, false],
    [DAY_LATE, 13.5, true],
    [TWO_DAYS_LATE, 12, true],
  ])('at %s leaves %d of 15', (submittedAt, score, late) => {
    const { ada } = grades({ ada: { scores: [15, 15], submittedAt } });
    expect([ada?.stages[0]?.score, ada?.score, ada?.late, ada?.flags]).toEqual([score, 2 * score, late, []]);
  });

  it("goes by the sheet of times before the download's", () => {
    const work = { scores: [10, 10], submittedAt: TWO_DAYS_LATE };
    expect(scoresOf(grades({ ada: work, ben: work }, { times: { ada: DAY_LATE } })).join(' ')).toBe('9,9 8,8 0,0');
  });

  it("goes by each stage's own due date", () => {
    const { ada } = grades(
      { ada: { scores: [10, 10], submittedAt: DAY_LATE } },
      { course: 'extensions: { ada: { 2: 1 day } }' },
    );
    expect([ada?.stages.map(({ score }) => score), ada?.late]).toEqual([[9, 10], true]);
  });

  it('by an unknown time costs nothing, and is flagged', () => {
    expect(grades({ ada: { scores: [10, 10], markedLate: true } }).ada).toMatchObject({
      score: 20,
      late: true,
      flags: [expect.stringMatching(/^Stage 1: .*--times/), expect.stringMatching(/^Stage 2: .*--times/)],
    });
  });
});

describe('a team', () => {
  const teams = { ada: 'Red', ben: 'Red' };

  it("shares one member's work, only in the stages that have teams, and only among its members", () => {
    const all = grades({ ada: { scores: [20, 18] } }, { teams: { ...teams, cy: 'Blue' } });
    expect(scoresOf(all).join(' ')).toBe('20,18 0,18 0,0');
    expect(all.ben).toMatchObject({
      status: 'graded',
      flags: [],
      keys: [undefined, 'ada-2'],
      stages: [{ status: 'missing' }, { team: 'Red', note: 'This is the work that a teammate handed in.' }],
    });
  });

  it('of three leaves nobody out', () => {
    for (const author of ['ada', 'ben', 'cy'])
      expect(scoresOf(grades({ [author]: { scores: [0, 18] } }, { teams: { ...teams, cy: 'Red' } })).join(' ')).toBe(
        '0,18 0,18 0,18',
      );
  });

  it('is not made of those who have none', () => {
    expect(scoresOf(grades({ ada: { scores: [20, 18] } })).join(' ')).toBe('20,18 0,0 0,0');
  });

  it.each([
    [10, 15],
    [15, 10],
  ])('gets the best of different work, %d and %d, and a flag', (first, second) => {
    const all = grades({ ada: { scores: [1, first] }, ben: { scores: [2, second] } }, { teams });
    expect(scoresOf(all).join(' ')).toBe('1,15 2,15 0,0');
    expect(all.ben?.flags).toEqual([
      'Stage 2: in team Red, ADA and BEN handed in different work. The best counts for all.',
    ]);
  });

  it('gets no flag for the same work twice', () => {
    const work = { scores: [5, 5], code: 'same' };
    expect(grades({ ada: work, ben: work }, { teams }).ada?.flags).toEqual([]);
  });

  it("compares work after lateness, which goes by its author's time", () => {
    const handed = { ada: { scores: [0, 20] }, ben: { scores: [0, 17] } };
    const all = grades(handed, { teams, times: { ada: TWO_DAYS_LATE, ben: ON_TIME } });
    expect(scoresOf(all).join(' ')).toBe('0,17 0,17 0,0');
  });

  it.each(['ada', 'ben'])("has the benefit of %s's extension", (id) => {
    const handed = { ada: { scores: [0, 20], submittedAt: TWO_DAYS_LATE } };
    expect(scoresOf(grades(handed, { teams, course: `extensions: { ${id}: 1 day }` })).join(' ')).toBe('0,18 0,18 0,0');
  });

  it.each(['ada', 'ben'])("is not late with %s's extension, even where lateness is free", (id) => {
    const free = COURSE.replace('10%', '0%') + `extensions: { ${id}: 2 days }`;
    const handed = { ada: { scores: [0, 20], submittedAt: TWO_DAYS_LATE } };
    expect(grades(handed, { teams, course: free }).ben?.late).toBe(false);
  });

  it('is not graded while some of its work is not, since that may be the best', () => {
    for (const handed of [
      { ada: { scores: [1, 20] }, ben: { scores: [1, 'no Java'] } },
      { ada: { scores: [1, 'no Java'] }, ben: { scores: [1, 20] } },
    ])
      expect(scoresOf(grades(handed, { teams })).slice(0, 2)).toEqual([
        [1, null],
        [1, null],
      ]);
  });
});

describe("people's marks", () => {
  const marked = (marks: Partial<Mark>[], scores: Handed['scores'] = [10, 10]) =>
    grades({ ada: { scores, submittedAt: DAY_LATE } }, { marks: { ada: marks } }).ada!;

  it('add to their stage or to the total, after lateness', () => {
    const ada = marked([
      { stage: 2, points: 4, outOf: 5 },
      { points: 2.25, outOf: 3 },
    ]);
    expect(ada).toMatchObject({
      score: 24.25,
      maxScore: 48,
      stages: [
        { score: 9, maxScore: 20 },
        { score: 13, maxScore: 25 },
      ],
    });
  });

  it('take no score below zero', () => {
    expect(marked([{ stage: 1, points: -50 }])).toMatchObject({ score: 9, stages: [{ score: 0 }, { score: 9 }] });
  });

  it('for a stage that is not being graded are left out', () => {
    expect(marked([{ stage: 3, points: 5, outOf: 5 }])).toMatchObject({ score: 18, maxScore: 40, marks: [] });
  });

  it('replace the score with the last override, whatever is added', () => {
    const overrides = [3, 7].map((points) => ({ stage: 1, kind: 'override', points, outOf: 9 }) as const);
    expect(marked([...overrides, { stage: 1, points: 2, outOf: 5 }]).stages[0]).toMatchObject({
      score: 7,
      maxScore: 25,
    });
  });

  it('settle work that was not graded only by an override', () => {
    expect(marked([{ stage: 1, points: 5 }, { points: 5 }], ['no Java', 10])).toMatchObject({
      score: null,
      stages: [{ score: null }, {}],
    });
    const ada = marked([{ stage: 1, kind: 'override', points: 5 }], ['no Java', 10]);
    expect(ada).toMatchObject({ status: 'graded', score: 14 });
  });

  it("are not a teammate's", () => {
    const term = { teams: { ada: 'Red', ben: 'Red' }, marks: { ada: [{ stage: 2, points: 3 }] } };
    expect(scoresOf(grades({ ada: { scores: [0, 10] } }, term)).join(' ')).toBe('0,13 0,10 0,0');
  });
});
