// All the people here are made up.
import { expect, test, vi } from 'vitest';
import { COURSE, MadeUpTerm, sheetOf } from '../../test/made-up-term.js';
import { differenceOfMeans, differenceOfShares, meanOf, shareOf } from './intervals.js';

vi.mock('@ludus/runner', async (original) => ({
  ...(await original<object>()),
  ...(await import('../../test/made-up-players.js')),
}));

const near = (value: number, low: number, high: number) => ({
  value: expect.closeTo(value, 3),
  low: expect.closeTo(low, 3),
  high: expect.closeTo(high, 3),
});

test("the intervals are the published ones: Student's sleep data, and Newcombe's example of 1998", () => {
  const first = [0.7, -1.6, -0.2, -1.2, -0.1, 3.4, 3.7, 0.8, 0, 2];
  const second = [1.9, 0.8, 1.1, 0.1, -0.1, 4.4, 5.5, 1.6, 4.6, 3.4];
  expect(meanOf(first)).toEqual(near(0.75, -0.5298, 2.0298));
  expect(differenceOfMeans(first, second)).toEqual(near(-1.58, -3.3655, 0.2055));
  expect(shareOf(81, 263)).toEqual(near(0.308, 0.2553, 0.3662));
  expect(differenceOfShares(shareOf(56, 70), shareOf(48, 80))).toEqual(near(0.2, 0.0524, 0.3339));
  expect([meanOf([]), meanOf([1]), meanOf([1, 1])]).toEqual([
    null,
    { value: 1, low: null, high: null },
    { value: 1, low: 1, high: 1 },
  ]);
});

const IDS = [9001, 9002, 9003, 9004, 9005, 9006, 9007];
const ROSTER = `id,name,email,section\n${IDS.map((id, index) => `${id},Name${index} Sample,s${id}@example.edu,${index < 5 ? 'Big' : 'Small'}`).join('\n')}\n`;

/** The last three are on the engine track. 9004 hands nothing in, and 9005 drops. */
async function studied() {
  const term = new MadeUpTerm(`${COURSE}dropped: [9005]`);
  const tracks = `id,track\n${IDS.map((id) => `${id},${id > 9004 ? 'engine' : 'player'}`).join('\n')}\n`;
  const run = await term.grade({
    stage: 1,
    roster: ROSTER,
    tracks,
    work: { 9001: '4', 9002: '3', 9003: '1', 9005: '4', 9006: '2', 9007: '4' },
  });
  return { term, run };
}

test('sections and tracks are compared, with those who dropped in the completion and not in the grade', async () => {
  const { term, run } = await studied();
  expect([run.of('9001').stages[0]?.track, run.of('9007').stages[0]?.track]).toEqual([undefined, 'engine']);
  const { groups, trackDifference } = term.report();
  expect(
    groups.map(({ name, students, dropped, graded, grade, completed }) => [
      name,
      students,
      dropped,
      graded,
      grade?.value,
      completed,
    ]),
  ).toEqual([
    ['Big', 5, 1, 4, 0.5, 3],
    ['Small', 2, 0, 2, 0.75, 2],
    ['engine', 3, 1, 2, 0.75, 2],
    ['player', 4, 0, 4, 0.5, 3],
  ]);
  expect(trackDifference).toMatchObject({
    grade: { value: -0.25 },
    completion: { value: expect.closeTo(3 / 4 - 2 / 3) },
  });
});

test('the export joins both surveys to the right rows, and has nothing that names anybody', async () => {
  const { term } = await studied();
  const before = sheetOf(
    'Timestamp,Email Address,I enjoy programming,Your partner,Anything else?\n1/9/2030 10:00,S9001@example.edu,Agree,Name1,I sit by my twin sister\n1/9/2030 10:01,s9006@example.edu,=1+1,,\n1/9/2030 10:02,nobody@example.edu,Agree,,\n',
    'before',
  );
  const after = sheetOf('Your student ID,Hours\n9001,3\n9001,4\n', 'after');
  const { study, notices } = term.report(undefined, { before, after });
  const [headers, ...rows] = study.trimEnd().split('\r\n');
  expect(headers).toBe(
    'participant,section,track,dropped,completed,total %,stage 1 %,stage 1 handed in,before: I enjoy programming,after: Hours',
  );
  expect(rows).toEqual(rows.toSorted());
  const bare = rows.map((row) => row.replace(/^p-[\da-f]{10},/, ''));
  expect(bare).toEqual(
    expect.arrayContaining([
      'Big,player,no,yes,100,100,yes,Agree,4',
      ",engine,no,yes,50,50,yes,'=1+1,",
      'Big,engine,yes,no,,100,yes,,',
      'Big,player,no,no,0,0,no,,',
    ]),
  );
  expect(bare.join()).not.toMatch(/900\d|Sample|twin/);
  expect(notices.slice(-3)).toEqual([
    expect.stringContaining('before.csv, row 4'),
    expect.stringContaining('"Timestamp", "Your partner" and "Anything else?"'),
    expect.stringContaining('The later row counts'),
  ]);
  expect(term.report(undefined, { before, after }).study).toBe(study);
});
