// All the people here are made up.
import { describe, expect, test, vi } from 'vitest';
import { COURSE, MadeUpTerm, ROSTER } from '../../test/made-up-term.js';
import { maskOf } from './mask.js';
import { MarkingSession } from './session.js';
import { shareOut } from './shares.js';
import type { Draft, Piece, Revision, Saved } from './wire.js';

vi.mock('@ludus/runner', async (original) => ({
  ...(await original<object>()),
  ...(await import('../../test/made-up-players.js')),
}));

const RUBRIC = `${COURSE}rubric: { Design: 10, Style: 5 }\n`;
const WORK = { ada: '4\n# by Ada Park\nx = 1\n', ben: '3', cy: '2' };

async function graded(course = RUBRIC, run = {}) {
  const term = new MadeUpTerm(course);
  await term.grade({ stage: 2, work: WORK, roster: ROSTER, ...run });
  return term;
}

function markerOf(term: MadeUpTerm, marker: string) {
  const session = new MarkingSession(term.store, { syllabus: term.syllabus, marker });
  let count = 0;
  const open = (label: string) =>
    session.answer({ ask: 'piece', id: session.list().pieces.find((one) => one.label.includes(label))!.id }) as Piece;
  const save = (
    label: string,
    changes: Partial<Draft>,
    revision: Revision = { window: marker, count: ++count },
    base?: Revision,
  ) => {
    const { id, work, draft } = open(label);
    return session.answer({ ask: 'save', id, work, draft: { ...draft, ...changes }, revision, base }) as Saved;
  };
  return { session, open, save };
}

test("marks and comments reach a team's grades and pages, each comment with its line", async () => {
  const term = await graded(RUBRIC, { work: { ada: WORK.ada, cy: '2' }, teams: 'student,team\nada,Red\nben,Red\n' });
  const { session, save } = markerOf(term, 'ta');
  expect(save('Red', { points: { Design: 8 } }).state).toBe('begun');
  expect(
    save('Red', {
      points: { Design: 8, Style: 0 },
      comment: 'Good.',
      lines: [{ file: 'player.py', line: 3, text: 'Name this.' }],
    }).state,
  ).toBe('marked');
  expect(session.list()).toMatchObject({
    pieces: [
      { label: 'Cy Hall', state: 'unmarked' },
      { label: 'Red: Ada Park & Ben Quill', state: 'marked' },
    ],
    phrases: ['Good.', 'Name this.'],
  });
  const run = await term.grade({ stage: 2 });
  expect([
    run.said,
    term
      .lines()
      .slice(1)
      .map((line) => line.split(',')[4]),
  ]).toEqual([
    ['ada 2: 20 > 28, a mark (ta)', 'ben 2: 20 > 28, a mark (ta)'],
    ['28', '28', ''],
  ]);
  expect(run.page('ben').stages[0]?.comments).toMatchObject([
    { file: 'player.py', line: 3, text: 'Name this.', code: 'x = 1' },
  ]);
});

test('marks outlast new work, with a flag, and their comments keep the lines that were read', async () => {
  const term = await graded();
  markerOf(term, 'ta').save('Ada', {
    points: { Design: 8, Style: 1 },
    lines: [{ file: 'player.py', line: 3, text: 'Name this.' }],
  });
  const run = await term.grade({
    stage: 2,
    name: 'new',
    work: { ada: '2\n\ny = 2\n' },
    times: 'student,days late\nada,0\n',
  });
  expect([run.of('ada').score, run.of('ada').flags, run.page('ada').stages[0]?.comments?.[0]?.code]).toEqual([
    19,
    [expect.stringContaining('given for other work')],
    'x = 1',
  ]);
});

test('a mark that no longer fits the rubric has to be given again', async () => {
  const term = await graded();
  markerOf(term, 'ta').save('Ada', { points: { Design: 8, Style: 1 } });
  term.course = RUBRIC.replace('Design: 10', 'Design: 5');
  expect([
    (await term.grade({ stage: 2 })).of('ada').stages[0]?.withheld,
    markerOf(term, 'ta').open('Ada').draft.points,
  ]).toEqual(['not marked yet', { Style: 1 }]);
});

test.each(['Design: 5', 'Plan: 10'])("so has a sheet's, when the rubric has %s", async (criterion) => {
  const term = await graded(RUBRIC, { marks: ['student,Design,Style\nada,4,1\n'] });
  term.course = RUBRIC.replace('Design: 10', criterion);
  expect((await term.grade({ stage: 2 })).of('ada')).toMatchObject({
    score: 21,
    stages: [{ withheld: 'not marked yet' }],
  });
});

test('a conflict is shown, and is settled only by a choice, which a later change opens again', async () => {
  const sheet = (style: number) => ({ stage: 2, marks: [['far.csv', `student,Style\nada,${style}\n`] as const] });
  const term = await graded(RUBRIC, sheet(2));
  const { save } = markerOf(term, 'near');
  const { state, given } = save('Ada', { points: { Design: 8, Style: 4 } });
  expect([state, (await term.grade({ stage: 2 })).of('ada').status]).toEqual(['conflict', 'not-graded']);
  const tokenOf = (source: string) => given.find((one) => one.title === 'Style' && one.source === source)!.token;
  expect(markerOf(term, 'chief').save('Ada', { overrules: [tokenOf('near')] }).state).toBe('marked');
  expect((await term.grade({ stage: 2 })).of('ada').score).toBe(30);
  await term.grade({ takeBack: ['far.csv'] });
  expect((await term.grade({ stage: 2 })).of('ada').stages[0]?.withheld).toBe('not marked yet');
  await term.grade(sheet(2));
  expect(save('Ada', { points: { Design: 8, Style: 5 } }).state).toBe('conflict');
  expect((await term.grade(sheet(5))).of('ada').score).toBe(33);
});

test("one marker's two windows do not overwrite each other, and a late request undoes nothing", async () => {
  const { save, open } = markerOf(await graded(), 'ta');
  save('Ada', { comment: 'Second.' }, { window: 'a', count: 2 });
  save('Ada', { comment: 'First.' }, { window: 'a', count: 1 });
  expect([save('Ada', { comment: 'Other.' }, { window: 'b', count: 1 }).stale, open('Ada').draft.comment]).toEqual([
    true,
    'Second.',
  ]);
  expect([
    save('Ada', { comment: 'Other.' }, { window: 'b', count: 2 }, open('Ada').revision).stale,
    open('Ada').draft.comment,
  ]).toEqual([undefined, 'Other.']);
});

test.each([
  [{ points: { Design: 11 } }, 'from 0 to 10'],
  [{ points: { Design: -1 } }, 'from 0 to 10'],
  [{ points: { Override: 1 } }, 'The rubric has no "Override"'],
  [{ comment: 'x'.repeat(10_001) }, 'cannot be saved'],
])('%j is refused', async (changes, message) => {
  const { save } = markerOf(await graded(), 'ta');
  expect(() => save('Ada', changes)).toThrow(message);
});

describe('sharing out', () => {
  test('is by section, and else even', () => {
    const markers = [{ name: 'a', sections: ['A'] }, { name: 'b' }, { name: 'c' }, { name: 'd', sections: ['a', 'D'] }];
    expect(
      shareOut(
        markers,
        [...'AABCBD'].map((section) => ({ section })),
      ).join(''),
    ).toBe('adbcbd');
  });

  test('moves nobody when work comes late, or somebody drops', async () => {
    const ids = [...'abcdefgh'];
    const term = new MadeUpTerm(`${RUBRIC}marking: { markers: [one, two] }\n`);
    await term.grade({ stage: 1, work: Object.fromEntries(ids.slice(2).map((id) => [id, `4 ${id}`])) });
    const share = () =>
      markerOf(term, 'One')
        .session.list()
        .pieces.flatMap(({ label, isMine }) => (isMine ? label : []));
    const before = share();
    await term.grade({ stage: 1, name: 'late', work: { a: '1', b: '2' } });
    term.course += `dropped: [${before[0]}]`;
    expect([before.length, share().slice(1)]).toEqual([3, before.slice(1)]);
  });
});

test("an anonymous bundle has one marker's share, no name and no seed, and its codes are known in a sheet", async () => {
  const term = await graded(`${RUBRIC}marking: { markers: { far: A, near: B }, anonymous: true }`);
  const bundle = markerOf(term, 'far').session.bundle();
  const { seeds } = (await term.grade({ stage: 2 })).page('ben').stages[0]!.evidence!;
  expect(bundle.pieces).toHaveLength(2);
  expect(JSON.stringify(bundle)).not.toMatch(new RegExp(`Ada|Park|"ben"|Quill|made-up|${seeds.join('|')}`));
  const [code] = bundle.pieces.find(({ files }) => files[0]?.text?.includes('by ███\n'))!.authors;
  const sheet = (design: number) =>
    `student,stage,mark,points,out of,file,line,comment\n${code},2,Design,${design},10,,,\n${code},2,Comment,,,player.py,3,'=why\n`;
  await term.grade({ stage: 2, marks: [['marks-stage-2-far.csv', sheet(7)]] });
  const run = await term.grade({ stage: 2, marks: [['marks-stage-2-far (1).csv', sheet(9)]] });
  expect([run.of('ada').score, run.of('ada').stages[0]?.comments?.[0]?.text]).toEqual([29, '=why']);
});

test('names and ids are hidden however they are written, and code is left alone', () => {
  const mask = maskOf([{ id: '4101', name: 'Park, Max', aliases: ['mpark@example.edu'] }]);
  expect(mask('max park, PARK Max; max_park.py 4101 mpark@example.edu Max')).not.toMatch(/max|park|4101/i);
  expect(mask('max(parking, 41010)')).toBe('max(parking, 41010)');
});
