// All the people here are made up.
import { describe, expect, test, vi } from 'vitest';
import { COURSE, DATES, MadeUpTerm, ROSTER } from '../../test/made-up-term.js';
import { parseCourse } from '../course/course.js';

vi.mock('@ludus/runner', async (original) => ({
  ...(await original<object>()),
  ...(await import('../../test/made-up-players.js')),
}));

const daysLate = (rows: Record<string, number>) => `student,days late\n${Object.entries(rows).join('\n')}\n`;
const TEAMS = 'student,team\nada,Red\nben,Red\n';

/** Ada's grade after these hand-ins of stage 1, each a player and how many days late it is. */
async function afterAttempts(course: string, ...attempts: (readonly [player: string, days?: number])[]) {
  const term = new MadeUpTerm(course);
  for (const [index, [player, days]] of attempts.entries())
    await term.grade({
      stage: 1,
      name: `d${index}`,
      work: { ada: player },
      times: days === undefined ? undefined : [`t${index}.csv`, daysLate({ ada: days })],
    });
  const {
    stages: [grade],
    flags,
  } = (await term.grade({ stage: 1 })).of('ada');
  return { ...grade!, flags };
}

describe('which hand-in counts', () => {
  test('a later one that earns nothing is flagged', async () => {
    expect((await afterAttempts(COURSE, ['4', 0], ['0', 0])).flags).toContainEqual(
      expect.stringContaining('in place of an earlier'),
    );
    expect((await afterAttempts(COURSE, ['0', 0])).flags).toEqual([]);
  });

  test('the latest to arrive, though it is worse', async () => {
    expect(await afterAttempts(COURSE, ['4', 0], ['3', 1])).toMatchObject({
      score: 13.5,
      note: 'This is hand-in 2 of 2: the latest counts.',
    });
  });

  test('the latest by its stated time, whichever arrives first', async () => {
    expect((await afterAttempts(COURSE, ['3', 2], ['4', 1])).score).toBe(12);
    const term = new MadeUpTerm();
    const attempt = (day: string, player: string) =>
      term.grade({
        stage: 1,
        name: day,
        work: {
          [`S_ada_attempt_2030-01-${day}-12-00-00_player.py`]: player,
          [`S_ben_attempt_2030-01-01-12-00-00_player.py`]: '1',
        },
      });
    await attempt('12', '3');
    expect((await attempt('09', '4')).of('ada').score).toBe(12);
  });

  test('new work with no time keeps the lateness of the work before it, and is flagged', async () => {
    expect(await afterAttempts(COURSE, ['3', 2], ['4'])).toMatchObject({
      score: 16,
      flags: [expect.stringContaining('only the time of the work before it')],
    });
    expect(await afterAttempts(COURSE, ['3'], ['4'])).toMatchObject({
      score: 20,
      flags: [expect.stringContaining('new work with no time')],
    });
  });

  test('the best after lateness, among the first so many', async () => {
    const best = `${COURSE}attempts: { counts: best, limit: 3 }`;
    expect((await afterAttempts(best, ['3', 0], ['4', 3], ['1', 4])).score).toBe(15);
    expect((await afterAttempts(best, ['3', 0], ['4', 2], ['1', 4])).score).toBe(16);
    expect(await afterAttempts(best, ['1'], ['2'], ['1 b'], ['4'])).toMatchObject({
      score: 10,
      note: expect.stringContaining('Only the first 3 hand-ins count'),
    });
  });

  test('a time that came before its work moves to that work, once the two are given together', async () => {
    const term = new MadeUpTerm(`${COURSE}attempts: best`);
    await term.grade({ stage: 1, work: { ada: '3' } });
    await term.grade({ stage: 1, times: daysLate({ ada: 5 }) });
    expect(
      (await term.grade({ stage: 1, name: 'late', work: { ada: '4' }, times: daysLate({ ada: 5 }) })).scores,
    ).toEqual([15]);
  });

  test('a sheet of times that is replaced still dates the earlier hand-in', async () => {
    const term = new MadeUpTerm(`${COURSE}attempts: best`);
    await term.grade({ stage: 1, work: { ada: '4' }, times: daysLate({ ada: 1 }) });
    expect((await term.grade({ stage: 1, work: { ada: '3' }, times: daysLate({ ada: 2 }) })).scores).toEqual([18]);
  });

  test('every attempt in one download is kept, and only those that could count are checked', async () => {
    const term = new MadeUpTerm();
    const work = {
      '1-2 - Ada Park - Jan 9, 2030 900 AM/player.py': '4',
      '1-2 - Ada Park - Jan 10, 2030 900 AM/player.py': '2',
    };
    expect([(await term.grade({ stage: 1, work })).scores, term.checked]).toEqual([[10], ['2']]);
    term.course += 'attempts: best';
    expect([(await term.grade({ stage: 1 })).scores, term.checked]).toEqual([[20], ['4']]);
  });

  test('none, while one that could be the best cannot be graded', async () => {
    expect(await afterAttempts(`${COURSE}attempts: best`, ['4'], ['1 needs java'])).toMatchObject({
      status: 'not-graded',
      score: null,
    });
  });
});

describe('points won back', () => {
  const WIN = `${COURSE}winBack: { share: 50%, days: 14 }`;

  test.each<[string, string, [string, number?][], number]>([
    [
      'are a share of the gain',
      WIN,
      [
        ['2', 0],
        ['4', 14],
      ],
      15,
    ],
    [
      'not after the last day',
      WIN,
      [
        ['2', 0],
        ['4', 15],
      ],
      10,
    ],
    [
      'never lower a grade',
      WIN,
      [
        ['3', 0],
        ['1', 9],
      ],
      15,
    ],
    [
      'give way to late work that is worth more',
      WIN,
      [
        ['2', 0],
        ['4', 1],
      ],
      18,
    ],
    [
      'do not undo the lateness of the first work',
      WIN,
      [
        ['2', 6],
        ['4', 12],
      ],
      9,
    ],
    [
      'are all that late work gains where lateness is free',
      `${DATES}winBack: 50%`,
      [
        ['2', 0],
        ['4', 1],
      ],
      15,
    ],
    [
      'are not for work that is on time',
      WIN,
      [
        ['4', 0],
        ['2', 0],
      ],
      10,
    ],
    ['are not for a first hand-in', WIN, [['4', 7]], 6],
  ])('%s', async (_, course, attempts, score) => expect((await afterAttempts(course, ...attempts)).score).toBe(score));

  test("go to a team, whichever member resubmits, and the student's page shows how", async () => {
    const term = new MadeUpTerm(WIN);
    await term.grade({ stage: 2, work: { ada: '2' }, roster: ROSTER, teams: TEAMS });
    const run = await term.grade({ stage: 2, name: 'again', work: { ben: '4' }, times: daysLate({ ben: 9 }) });
    expect([run.scores, run.of('ada').stages[0]?.steps]).toEqual([
      [15, 15, 0],
      [
        { label: 'Earned by your earlier work', points: 10 },
        { label: 'Won back by resubmitting work that earned 20', points: 5 },
      ],
    ]);
  });
});

describe('slip days', () => {
  const SLIP = `${DATES}late: { perDay: 10%, slipDays: 3, maxDays: 4 }\n`;

  test('are spent on the earliest stage first, whichever is graded first', async () => {
    const term = new MadeUpTerm(SLIP);
    expect((await term.grade({ stage: 2, work: { ada: '4' }, times: daysLate({ ada: 2 }) })).scores).toEqual([20]);
    const run = await term.grade({ stage: 1, work: { ada: '4' }, times: daysLate({ ada: 2 }) });
    expect(run.said).toContain('ada 2: 20 > 18, slip days at an earlier stage');
    expect([run.of('ada').stages[0]?.slipDaysLeft, run.notices]).toEqual([
      1,
      [expect.stringContaining('changed at stage 2 too')],
    ]);
    expect((await term.grade({ stage: 2 })).of('ada').stages[0]).toMatchObject({
      slipDaysLeft: 0,
      lateness: { note: expect.stringContaining('2 days late. You used 1 slip day, so 1 day counts.') },
      steps: [{ points: 20 }, { label: '2 days late, with 1 slip day', points: -2 }],
    });
  });

  test.each([
    [7, 12, 0],
    [8, 0, 3],
  ])('at %d days late leave %d points and %d days', async (days, score, slipDaysLeft) => {
    expect(await afterAttempts(SLIP, ['4', days])).toMatchObject({ score, slipDaysLeft });
  });

  test('are not spent on work that earns nothing', async () => {
    expect(await afterAttempts(SLIP, ['0', 2])).toMatchObject({ score: 0, slipDaysLeft: 3 });
  });

  test("are each member's own, and are kept by somebody who is excused", async () => {
    const term = new MadeUpTerm(`${SLIP}excused: { ben: 1 }`);
    await term.grade({ stage: 1, work: { ada: '4', ben: '4' }, times: daysLate({ ada: 3, ben: 3 }) });
    expect(
      (await term.grade({ stage: 2, work: { ada: '4' }, teams: TEAMS, times: daysLate({ ada: 2 }) })).scores,
    ).toEqual([16, 20]);
  });
});

describe('lateness', () => {
  test("goes by a section's own date, with an extension on top, and by the section of that time", async () => {
    const term = new MadeUpTerm(
      `${COURSE}sections: { A: { 1: 2030-01-09 12:00 }, B: 1 day, Z: 1 day }\nextensions: { ben: 1 day }`,
    );
    const times = 'student,submitted\nada,2030-01-11 12:00\nben,2030-01-11 12:00\ncy,2030-01-11 12:00\n';
    const run = await term.grade({ stage: 1, work: { ada: '4', ben: '4', cy: '4' }, roster: ROSTER, times });
    expect([run.scores, run.unmatched]).toEqual([
      [16, 18, 20],
      [expect.objectContaining({ reason: expect.stringContaining('section "Z"') })],
    ]);
    await term.grade({ stage: 2, work: { ada: '0' }, roster: ROSTER.replace('Hall,B', 'Hall,A') });
    expect(term.report().scores).toEqual([16, 18, 20]);
  });

  test.each([
    ['0', 20],
    ['1', 18],
    ['1.2', 16],
    ['2 days', 16],
  ])('of %s days leaves %d', async (days, score) => {
    expect(
      (await new MadeUpTerm().grade({ stage: 1, work: { ada: '4' }, times: `student,days late\nada,${days}\n` }))
        .scores,
    ).toEqual([score]);
  });

  test('in days is less by an extension', async () => {
    expect((await afterAttempts(`${COURSE}extensions: { ada: 2 days }`, ['4', 3])).score).toBe(18);
  });

  test('is never taken off twice', async () => {
    expect(await afterAttempts(`${DATES}late: { by: lms }`, ['4', 3])).toMatchObject({
      score: 20,
      flags: [],
      lateness: { days: 3, note: expect.stringContaining('gradebook applies') },
    });
    expect(() => parseCourse(`${DATES}late: { by: lms, perDay: 10% }`, 'ludus.yaml', [])).toThrow(
      /line 6: with "by: lms"/,
    );
  });
});

describe('who is in the class', () => {
  test.each([
    ['the course file', 'excused: { cy: [1] }', undefined],
    ['a column', '', 'student,Excused\ncy,yes\nada,no\n'],
    ['an override', '', 'student,Override\ncy,EX\n'],
  ])('somebody whom %s excuses has no score, and a smaller total', async (_, setting, sheet) => {
    const term = new MadeUpTerm(COURSE + setting);
    await term.grade({ stage: 1, work: { ada: '4' }, roster: ROSTER, marks: sheet ? [sheet] : [] });
    expect(term.lines().slice(1)).toEqual([
      'ada,Ada Park,A,20,20,20,no',
      'ben,Ben Quill,A,0,0,20,no',
      'cy,Cy Hall,B,EX,EX,0,no',
    ]);
    await term.grade({ stage: 2, work: { cy: '3' } });
    expect([term.report().students[2], term.lines('term.csv')[3]]).toMatchObject([
      { score: 15, maxScore: 20 },
      'cy,Cy Hall,B,EX,15,,15,20,Stage 1: excused.',
    ]);
  });

  test('somebody who drops is in no gradebook, and their work still counts for their team', async () => {
    const term = new MadeUpTerm();
    await term.grade({ stage: 2, work: { ada: '4' }, roster: ROSTER, teams: TEAMS });
    const run = await term.grade({ stage: 2, roster: ['export-2.csv', ROSTER.replace(/ada.*\n/, '')] });
    expect([run.scores, run.said]).toEqual([[20, 0], ['ada 2: 20 > null, no longer in the class']]);
    term.course += 'dropped: [cy]';
    expect(term.report()).toMatchObject({
      students: [{ id: 'ben' }],
      dropped: [{ id: 'ada', score: 20 }, { id: 'cy' }],
    });
  });

  test.each([
    ['', '', null],
    ['lateJoiners: excused', 'EX', null],
    ['lateJoiners: zero', '0', 0],
  ])('somebody who joins late, under "%s", has %j', async (setting, cell, score) => {
    const term = new MadeUpTerm(COURSE + setting);
    await term.grade({ stage: 1, work: { ada: '4' }, roster: ROSTER });
    await term.grade({ stage: 2, work: { di: '4' }, roster: `${ROSTER}di,Di Roe,B\n` });
    expect([term.report().students[3]?.stages[0]?.score, term.lines('term.csv')[4]?.split(',')[3]]).toEqual([
      score,
      cell,
    ]);
    await term.grade({ stage: 1, roster: `${ROSTER}di,Di Roe,B\n` });
    expect(term.lines()[4]?.split(',')[3]).toBe(cell);
    expect((await term.grade({ stage: 1, name: 'late', work: { di: '3' } })).of('di').score).toBe(15);
  });

  test('an old roster, given for an earlier stage, brings nobody back, and a new one can add somebody', async () => {
    const term = new MadeUpTerm();
    await term.grade({ stage: 1, work: { ada: '4' }, roster: ROSTER });
    await term.grade({ stage: 2, work: { ada: '4' }, roster: ROSTER.replace(/cy,.*/, 'di,Di Roe,B') });
    const run = await term.grade({
      stage: 1,
      name: 'late',
      work: { ed: '1' },
      roster: ['old.csv', `${ROSTER}ed,Ed Poe,A\n`],
    });
    expect(run.students.map(({ id }) => id)).toEqual(['ada', 'ben', 'di', 'ed']);
  });

  test.each([ROSTER, ROSTER.replace('section', 'email').replace(/(\w+)(,.*,)[AB]$/gm, '$1$2$1@example.edu')])(
    'somebody whose id is corrected keeps all that is theirs (%#)',
    async (roster) => {
      const term = new MadeUpTerm();
      await term.grade({ stage: 1, work: { 'Ben Quill': '4' }, roster, times: daysLate({ ben: 1 }) });
      const run = await term.grade({ stage: 1, roster: roster.replace('ben,', 'bquill,') });
      expect([term.lines()[2], run.said, run.dropped, term.store.list('work/')]).toEqual([
        expect.stringMatching(/^bquill,Ben Quill,A?,18,/),
        [],
        [],
        ['work/stage-1/bquill/player.py'],
      ]);
    },
  );

  test('a namesake who joins gets nothing of the other', async () => {
    const term = new MadeUpTerm();
    await term.grade({ stage: 1, work: { ben: '4' }, roster: ROSTER });
    const run = await term.grade({ stage: 1, roster: ROSTER.replace('ada,', 'ben2,Ben Quill,B\nada,') });
    expect(run.students.map(({ id, score }) => `${id} ${score}`)).toEqual(['ben2 0', 'ada 0', 'ben 20', 'cy 0']);
  });

  test("sections' own rosters stand side by side, and a section that is still to come has no zeros", async () => {
    const section = (name: string) =>
      [
        `${name}.csv`,
        `id,name,section\n${[1, 2, 3, 4, 5].map((n) => `${name}${n},Student ${name}${n},${name}`).join('\n')}\n`,
      ] as const;
    const term = new MadeUpTerm();
    await term.grade({ stage: 1, name: 'a', work: { a1: '4' }, roster: section('a') });
    expect((await term.grade({ stage: 1, name: 'b', work: { b1: '3' }, roster: section('b') })).students).toHaveLength(
      10,
    );
    await term.grade({ stage: 2, work: { a1: '4' }, roster: section('a') });
    expect(term.lines().filter((line) => /^[ab]2/.test(line))).toEqual([
      'a2,Student a2,a,0,0,20,no',
      'b2,Student b2,b,,,20,no',
    ]);
  });
});

describe('teams', () => {
  test("are remembered for their stage, and their absence from the next holds a partner's zero back", async () => {
    const term = new MadeUpTerm();
    await term.grade({ stage: 2, work: { ada: '4' }, roster: ROSTER, teams: TEAMS });
    expect((await term.grade({ stage: 2, work: { ada: '4' } })).scores).toEqual([20, 20, 0]);
    const third = await term.grade({ stage: 3, work: { ada: '3' } });
    expect([term.lines()[2], third.of('ben').flags]).toEqual([
      'ben,Ben Quill,A,,,20,no',
      [expect.stringContaining('--teams')],
    ]);
    expect((await term.grade({ stage: 3, teams: 'student,team\nada,Red\ncy,Red\n' })).scores).toEqual([15, 0, 15]);
    expect(term.report().scores).toEqual([35, 20, 15]);
  });

  test.each([
    ['red', 20, 'letter case, and count as one team'],
    ['Red!', null, 'punctuation or spacing, and count as different teams'],
  ])('called Red and %s are queried', async (name, score, words) => {
    const term = new MadeUpTerm();
    const run = await term.grade({
      stage: 2,
      work: { ada: '4' },
      roster: ROSTER,
      teams: `student,team\nada,Red\nben,${name}\n`,
    });
    expect([term.report().students[1]?.score, run.notices![0], run.of('ada').flags[0]]).toEqual([
      score,
      expect.stringContaining(words),
      expect.stringContaining(words),
    ]);
  });
});

describe("people's marks", () => {
  const sheet = (name: string, rows: string) => [name, `student,Style (5),comment\n${rows}\n`] as const;

  test('from several sheets merge, and work that lacks one is flagged', async () => {
    const run = await new MadeUpTerm().grade({
      stage: 1,
      work: { ada: '4', ben: '4', cy: '4' },
      marks: [sheet('a.csv', 'ada,4,Neat.'), sheet('b.csv', 'ben,3,\nada,4,Clear.')],
    });
    expect([run.scores, run.of('ada').marks[0]?.comment, run.of('cy').flags]).toEqual([
      [24, 23, 20],
      'Neat.\nClear.',
      ['Stage 1: it is not marked for Style.'],
    ]);
  });

  test('that were given before new work stand, with a flag', async () => {
    const term = new MadeUpTerm(DATES);
    await term.grade({ stage: 1, work: { ada: '0', ben: '1' }, marks: ['student,Override\nada,5\nben,6\n'] });
    const run = await term.grade({ stage: 1, name: 'new', work: { ada: '4', ben: '1' } });
    expect([run.scores, run.students.map(({ flags }) => flags)]).toEqual([
      [5, 6],
      [[expect.stringContaining('came after an override')], []],
    ]);
  });

  test('that conflict leave no grade, until one is corrected', async () => {
    const term = new MadeUpTerm();
    const run = await term.grade({
      stage: 1,
      work: { ada: '4' },
      marks: [sheet('a.csv', 'ada,4'), sheet('b.csv', 'ada,2')],
    });
    expect(run.of('ada')).toMatchObject({
      status: 'not-graded',
      score: null,
      flags: [expect.stringContaining('Style is 4/5 in a.csv and 2/5 in b.csv')],
    });
    expect((await term.grade({ stage: 1, marks: [sheet('b.csv', 'ada,4')] })).scores).toEqual([24]);
  });

  test("of the rubric are part of everyone's maximum, and the gradebook waits for them", async () => {
    const term = new MadeUpTerm(`${COURSE}rubric: { Style: 5, Design: 10 }`);
    await term.grade({
      stage: 1,
      work: { ada: '4', ben: '4' },
      roster: ROSTER,
      marks: ['student,style,Design\nada,4,9\nben,1,\n'],
    });
    expect(term.lines().slice(1)).toEqual([
      'ada,Ada Park,A,33,33,35,no',
      'ben,Ben Quill,A,,,35,no',
      'cy,Cy Hall,B,0,0,35,no',
    ]);
    await expect(term.grade({ stage: 1, marks: ['student,Style (10)\nada,8\n'] })).rejects.toThrow(
      "out of 5 in the course's rubric",
    );
  });

  test('and lateness are steps that add up to the score', async () => {
    const marks = ['student,Style (5),Adjustment,Override\nada,3.33,-1,\nben,,-50,\ncy,2,,11\n'];
    const run = await new MadeUpTerm(COURSE.replace('10%', '3%')).grade({
      stage: 1,
      work: { ada: '3', ben: '1', cy: '4' },
      times: daysLate({ ada: 1 }),
      marks,
    });
    expect(run.students.map(({ stages }) => stages[0]?.steps?.map(({ points }) => points))).toEqual([
      [15, -0.45, 3.33, -1],
      [5, -50, 45],
      [20, 2, -11],
    ]);
    for (const {
      stages: [grade],
    } of run.students)
      expect(grade!.steps!.reduce((sum, { points }) => sum + points, 0)).toBeCloseTo(grade!.score!, 6);
  });
});

test('the term leaves missing work blank until it is due for that student', async () => {
  const term = new MadeUpTerm(`${COURSE}extensions: { cy: 2 days }`);
  await term.grade({ stage: 1, work: { ada: '4' }, roster: ROSTER });
  const at = (now: string) => term.report(now).scores;
  expect([at('2030-01-10T12:00:00Z'), at('2030-01-10T12:01:00Z'), at('2030-01-12T12:01:00Z')]).toEqual([
    [20, null, null],
    [20, 0, null],
    [20, 0, 0],
  ]);
  expect(term.report().students[0]).toMatchObject({ score: 20, maxScore: 20 });
});

test.each([
  ['attempts: { counts: first }', /line 1: counts should be latest or best/],
  ['winBack: { days: 3 }', /say how much is won back/],
  ['excused: { ada: last }', /"last" is not a stage/],
  ['scale: { Pass: 50% }', /start at 0%/],
  ['rubric: { Override: 5 }', /has a meaning of its own/],
  ['rubric: { Style: }', /say how many points/],
  ['marking: { markers: [a, A] }', /among the markers twice/],
  ['stages: { 1: { assignment: P }, 2: { assignment: p } }', /already the assignment of stage 1/],
])('the course file refuses %j', (text, message) => expect(() => parseCourse(text, 'ludus.yaml', [])).toThrow(message));

describe('a course with stages of its own choosing', () => {
  const scores = (results, ...ids: string[]) => ids.map((id) => results.of(id).score);

  test('has teams in the stages that it says, and in no others', async () => {
    const term = new MadeUpTerm('stages: { 1: { teams: true }, 2: { teams: false } }');
    const given = { work: { ada: '4' }, roster: ROSTER, teams: TEAMS };
    expect(scores(await term.grade({ stage: 1, ...given }), 'ada', 'ben')).toEqual([20, 20]);
    expect(scores(await term.grade({ stage: 2, ...given }), 'ada', 'ben')).toEqual([20, 0]);
  });

  test('counts no stage that it skips, even one that has been graded, and grades a later one by its number', async () => {
    const term = new MadeUpTerm('version: 1');
    await term.grade({ work: { ada: '3' } });
    term.course = 'stages: { 2: { skip: true } }';
    expect((await term.grade({})).of('ada')).toMatchObject({
      score: 30,
      maxScore: 40,
      stages: [{ stage: 1 }, { stage: 3 }],
    });
  });
});
