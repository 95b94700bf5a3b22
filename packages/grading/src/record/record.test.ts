// All the people here are made up.
import { rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { COURSE, MadeUpTerm, ROSTER } from '../../test/made-up-term.js';
import { gradeHistory, listFacts } from './list.js';
import { openRecord } from './open-record.js';

vi.mock('@ludus/runner', async (original) => ({
  ...(await original<object>()),
  ...(await import('../../test/made-up-players.js')),
}));

const LATE = 'student,days late\nben,2\n';

/** Ada has 20, Ben 16 for two late days, and Cy nothing. */
async function begun(course = COURSE) {
  const term = new MadeUpTerm(course);
  await term.grade({ stage: 1, work: { ada: '4 a', ben: '4 b' }, roster: ROSTER, times: LATE });
  return term;
}

describe('a run adds to the record', () => {
  test('one late hand-in is all that is checked, and all that changes', async () => {
    const term = await begun();
    const run = await term.grade({ stage: 1, name: 'late', work: { cy: '3' } });
    expect([run.scores, run.said, term.checked]).toEqual([[20, 16, 15], ['cy 1: 0 > 15, new work (late)'], ['3']]);
  });

  test('the same again adds nothing, and neither does a run with nothing', async () => {
    const term = await begun();
    const before = listFacts(term.store);
    for (const again of [{ work: { ada: '4 a', ben: '4 b' }, roster: ROSTER, times: LATE }, {}])
      expect([(await term.grade({ stage: 1, ...again })).said, term.checked]).toEqual([[], []]);
    expect(listFacts(term.store)).toEqual(before);
  });

  test('an old download, given again under any name, does not make old work the latest', async () => {
    const term = await begun();
    await term.grade({ stage: 1, name: 'late', work: { ada: '1' } });
    for (const name of ['download', 'copy'])
      expect((await term.grade({ stage: 1, name, work: { ada: '4 a', ben: '4 b' } })).of('ada').score).toBe(5);
    expect((await term.grade({ stage: 1, work: { ada: '4 a', ben: '4 b', cy: '2' } })).scores).toEqual([5, 16, 10]);
  });

  test('work that goes back to an earlier version does count', async () => {
    const term = await begun();
    await term.grade({ stage: 1, work: { ada: '1', ben: '4 b' } });
    expect([(await term.grade({ stage: 1, work: { ada: '4 a', ben: '4 b' } })).scores, term.checked]).toEqual([
      [20, 16, 0],
      [],
    ]);
  });

  test("a sheet is its stage's, and replaces only that stage's sheet of its name", async () => {
    const term = await begun();
    await term.grade({ stage: 1, marks: ['student,Style (5)\nada,4\nben,3\n'] });
    const second = await term.grade({
      stage: 2,
      work: { ada: '4 a', ben: '4 b' },
      times: 'student,days late\nada,1\n',
    });
    expect(second.scores).toEqual([18, 20, 0]);
    const first = await term.grade({ stage: 1, marks: ['student,Style (5)\nada,5\n'] });
    expect(first.said).toEqual([
      'ada 1: 24 > 25, a mark (marks.csv)',
      'ben 1: 19 > 16, a mark that no longer counts (marks.csv)',
    ]);
    expect(first.notices).toContainEqual(expect.stringContaining('had 1 student that it lacks'));
    expect(term.report().scores).toEqual([43, 36, 0]);
  });

  test('sheets of one name from two folders both count, if they are about different people', async () => {
    const term = await begun();
    const sheet = (name: string, row: string) => [name, `student,Style (5)\n${row}\n`] as const;
    expect(
      (await term.grade({ stage: 1, marks: [sheet('a/m.csv', 'ada,4'), sheet('b/m.csv', 'ben,3')] })).scores,
    ).toEqual([24, 19, 0]);
    expect((await term.grade({ stage: 1, marks: [sheet('b/m.csv', 'ben,1')] })).scores).toEqual([24, 17, 0]);
    await expect(
      term.grade({ stage: 1, marks: [sheet('c/n.csv', 'ada,1'), sheet('d/n.csv', 'ada,2')] }),
    ).rejects.toThrow('have the same name');
  });

  test('an old command whose sheet has since been filled in for a later stage is refused', async () => {
    const term = await begun();
    const times = 'student,days late\nada,9\n';
    await term.grade({ stage: 2, work: { ada: '4' }, times });
    await expect(term.grade({ stage: 1, times })).rejects.toThrow('now holds what stage 2 was given');
  });

  test('without its course file, it gives no grades', async () => {
    const { store, syllabus } = await begun();
    const bare = { ...syllabus, course: { ...syllabus.course, file: undefined } };
    expect(() => openRecord(store, bare)).toThrow('there is no ludus.yaml here');
  });

  test('sheets may come before the work, and then nobody gets a zero', async () => {
    const term = new MadeUpTerm();
    expect([
      (await term.grade({ stage: 1, roster: ROSTER, times: LATE })).students,
      term.read('gradebook.csv'),
    ]).toEqual([[], '']);
    expect((await term.grade({ stage: 1, work: { ben: '4' } })).scores).toEqual([0, 16, 0]);
  });

  test('a sheet that could be for either of two stages is refused', async () => {
    const term = await begun();
    await term.grade({ stage: 2, work: { ada: '4' } });
    await expect(term.grade({ times: LATE })).rejects.toThrow('Say with --stage');
    expect((await term.grade()).scores).toEqual([40, 16, 0]);
  });

  test('marks for the total count once, in a run of all their stages and in the term', async () => {
    const term = new MadeUpTerm();
    const run = await term.grade({
      work: { ada: '4', ben: '2' },
      marks: ['student,stage,Style (5),Override\nada,,4,\nada,2,1,\nben,,,7\n'],
    });
    expect([run.scores, term.report().scores, (await term.grade({ stage: 2 })).scores]).toEqual([
      [65, 7],
      [65, 7],
      [21, 10],
    ]);
  });

  test.each([
    ['a bad sheet', { work: { cy: '4' }, times: 'student,days late\nnobody,1\n' }, 'there is no student "nobody"'],
    ['a roster of strangers', { roster: ['other.csv', 'id,name\n1,Wren\n'] as const }, 'Nobody in other.csv'],
    [
      'a roster of strangers, with the right work',
      { work: { ada: '1' }, roster: 'id,name\n1,Wren\n' },
      'Nobody in roster.csv',
    ],
    ['the work of strangers', { work: { wren: '4' } }, "Nobody's work in download matches roster.csv"],
    ['a download with no work', { work: { 'notes.pdf': 'x' } }, 'holds no submissions'],
    [
      'one id for two people',
      { work: { ada: '1' }, roster: ['b.csv', 'id,name\nada,Wren Lark\n'] as const },
      'but in roster.csv that is Ada Park',
    ],
  ])('%s leaves all as it was', async (_, run, message) => {
    const term = await begun();
    const before = new Map(term.store.entries);
    await expect(term.grade({ stage: 1, ...run })).rejects.toThrow(message);
    expect(term.store.entries).toEqual(before);
  });

  test('a dry run says what the real one then does, and leaves all as it was', async () => {
    const term = await begun();
    const before = new Map(term.store.entries);
    const run = { stage: 1, name: 'late', work: { cy: '3' }, times: 'student,days late\nben,1\ncy,5\n' };
    const { said } = await term.grade({ ...run, dryRun: true });
    expect(term.store.entries).toEqual(before);
    expect(said).toEqual([
      'ben 1: 16 > 18, a new time (times.csv)',
      'cy 1: 0 > 7.5, new work (late), a new time (times.csv)',
    ]);
    expect((await term.grade(run)).said).toEqual(said);
  });

  test('the work that counts is there to be read, and an edit of it is undone', async () => {
    const term = await begun();
    term.store.put('work/stage-1/ada/player.py', '0');
    term.store.put('work/stage-1/ada/extra.py', '0');
    expect((await term.grade({ stage: 1, regrade: true })).scores).toEqual([20, 16, 0]);
    expect(term.store.list('work/').map((key) => `${key} ${term.read(key)}`)).toEqual([
      'work/stage-1/ada/player.py 4 a',
      'work/stage-1/ben/player.py 4 b',
    ]);
  });
});

describe('old work is checked again', () => {
  const withPoints = (course: string) => course.replace('1: { due', '1: { points: 40, due');

  test('not by a newer Ludus, whose pages say what did check it', async () => {
    const term = await begun();
    const run = await term.grade({ stage: 1, ludusVersion: '2.0.0' });
    expect([term.checked, run.page('ada').stages[0]?.evidence?.conditions?.ludusVersion]).toEqual([[], '1.0.0']);
  });

  test('not for a change of policy, which applies at once', async () => {
    const term = await begun();
    term.course = COURSE.replace('10%', '25%');
    expect([(await term.grade({ stage: 1 })).said, term.checked]).toEqual([['ben 1: 16 > 10, a setting'], []]);
  });

  test('after a change of its settings, but only when its own stage is graded', async () => {
    const term = await begun();
    term.course = `${withPoints(COURSE)}limits: { moveMs: 99 }`;
    await term.grade({ stage: 2, work: { cy: '1' } });
    expect([term.checked, term.report().scores, term.report().notices[0]]).toEqual([
      ['1'],
      [20, 16, 5],
      expect.stringContaining('since stage 1 was graded'),
    ]);
    expect([(await term.grade({ stage: 1 })).said.slice(0, 2), term.checked]).toEqual([
      ['ada 1: 20 > 40, new cases or settings for checking', 'ben 1: 16 > 32, new cases or settings for checking'],
      ['4 a', '4 b'],
    ]);
  });

  test('when a regrade is asked for, of all or of one', async () => {
    const term = await begun();
    await term.grade({ stage: 1, regrade: true });
    expect(term.checked).toEqual(['4 a', '4 b']);
    term.course = withPoints(COURSE);
    expect([(await term.grade({ stage: 1, student: 'Ben Quill' })).of('ada').score, term.checked]).toEqual([
      20,
      ['4 b'],
    ]);
    term.course = COURSE;
    expect([(await term.grade({ stage: 1 })).scores, term.checked]).toEqual([[20, 32, 0], []]);
    expect((await term.grade({ stage: 1, takeBack: ['a regrade'] })).said).toEqual([
      'ben 1: 32 > 16, a regrade, new cases or settings for checking',
    ]);
  });

  test('for one student, whose work alone is taken from a download', async () => {
    const term = await begun();
    expect((await term.grade({ stage: 1, name: 'new', work: { ada: '1', cy: '2' }, student: 'cy' })).scores).toEqual([
      20, 16, 10,
    ]);
    await expect(term.grade({ stage: 1, student: 'adda' })).rejects.toThrow('Did you mean Ada Park');
  });

  test('when its result is damaged, and never trusted meanwhile', async () => {
    const term = await begun();
    for (const key of term.store.list('graded/'))
      term.store.put(key, term.read(key).replace('"score":20', '"score":19'));
    expect(term.report().scores).toEqual([null, null, 0]);
    expect((await term.grade({ stage: 1 })).said).toEqual([
      'ada 1: null > 20, checked now',
      'ben 1: null > 16, checked now',
    ]);
  });

  test("never under a secret that is not the record's, nor under a new one made in its place", async () => {
    const term = await begun();
    const file = path.join(term.home, 'ludus.secret');
    rmSync(file);
    await expect(term.grade({ stage: 1 })).rejects.toThrow('There is no');
    writeFileSync(file, 'made-u');
    await expect(term.grade({ stage: 1 })).rejects.toThrow('is not the secret');
    await term.grade({ stage: 1, newSecret: true });
    expect([(await term.grade({ stage: 1 })).said, term.checked]).toEqual([[], []]);
  });
});

describe('taking back', () => {
  test('a download restores the work before it, without the times that came with it', async () => {
    const term = await begun();
    await term.grade({
      stage: 1,
      name: 'wrong',
      work: { ada: '1', cy: '1' },
      times: ['more.csv', 'student,days late\nada,3\n'],
    });
    const run = await term.grade({ takeBack: ['downloads/wrong'] });
    expect([run.scores, run.said[1], term.store.list('work/stage-1/cy/')]).toEqual([
      [20, 16, 0],
      'cy 1: 5 > 0, work taken back (wrong)',
      [],
    ]);
    expect((await term.grade({ stage: 1, name: 'wrong', work: { ada: '1', cy: '1' } })).scores).toEqual([5, 16, 5]);
  });

  test("a stage's only download leaves no gradebook of zeros", async () => {
    const term = await begun();
    await term.grade({ stage: 2, name: 'wrong', work: { ada: '1' } });
    const run = await term.grade({ takeBack: ['wrong'] });
    expect([run.students, term.read('gradebook.csv'), term.report().scores]).toEqual([[], '', [20, 16, 0]]);
  });

  test('a sheet brings back the version that it replaced, and each grade has its history', async () => {
    const term = await begun();
    await term.grade({ stage: 1, times: 'student,days late\nben,5\n' });
    const { number } = listFacts(term.store).at(-1)!;
    await term.grade({ takeBack: [String(number)] });
    expect(gradeHistory(term.store, 'Ben Quill').history.map(({ score, why }) => `${score} ${why}`)).toEqual([
      '16 new work (download), a new time (times.csv)',
      '10 a new time (times.csv)',
      '16 a new time (times.csv)',
    ]);
    expect(listFacts(term.store).map(({ kind, state }) => `${kind} ${state}`)).toEqual([
      'download counts',
      'roster counts',
      'times counts',
      'times taken back',
      'take-back counts',
    ]);
  });

  test('needs a name that means one thing', async () => {
    const term = await begun();
    await term.grade({ stage: 2, work: { ada: '4' } });
    await expect(term.grade({ takeBack: ['download'] })).rejects.toThrow('was given for stages 1 and 2');
    await expect(term.grade({ stage: 1, takeBack: ['time.csv'] })).rejects.toThrow('Did you mean times.csv?');
  });
});
