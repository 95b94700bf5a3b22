// All the people here are made up.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { folder } from '../../../../tooling/test/ludus.js';
import { COURSE, MadeUpTerm, memoryStore, ROSTER } from '../../test/made-up-term.js';
import { openZip } from '../download/zip.js';
import { MarkingSession } from '../marking/session.js';
import { People } from '../term/people.js';
import { studentCalled } from './intake.js';
import { mergeInto } from './merge.js';
import { openRecord } from './open-record.js';
import { purgeAll, purgeStudent } from './purge.js';
import { backUpRecord, verifyRecord } from './verify.js';

vi.mock('@ludus/runner', async (original) => ({
  ...(await original<object>()),
  ...(await import('../../test/made-up-players.js')),
}));

const TEAMS = 'student,team\nada,Red\nben,Red\n';
const SECOND = {
  stage: 2,
  work: { ada: '3 ours' },
  roster: ROSTER,
  teams: TEAMS,
  times: 'student,days late\nada,1\n',
  marks: ['student,Style (5)\nada,4\nben,2\n'],
};

async function twoStages(course = COURSE) {
  const term = new MadeUpTerm(course);
  await term.grade({ stage: 1, work: { ada: '4 only hers', ben: '2', 'Ada Park notes.pdf': '' }, roster: ROSTER });
  await term.grade(SECOND);
  return term;
}

/** What Ludus 0.1 left of one run: its results, and no record. */
async function released(run: Parameters<MadeUpTerm['grade']>[0]) {
  const term = new MadeUpTerm();
  await term.grade(run);
  return memoryStore(new Map([['results.json', term.store.get('results.json')!]]));
}

describe('a folder with grades and no code', () => {
  test('keeps them, with their lateness, teams and marks, when one late hand-in is added', async () => {
    const term = new MadeUpTerm(COURSE.replace('10%', '50%'), await released(SECOND));
    const run = await term.grade({ stage: 2, name: 'late', work: { cy: '2' } });
    expect([run.scores, run.said, term.checked]).toEqual([[17.5, 15.5, 10], ['cy 2: 0 > 10, new work (late)'], ['2']]);
  });

  test('gives way to the work when that is given again, which keeps its team, its marks and its lateness', async () => {
    const term = new MadeUpTerm(COURSE, await released(SECOND));
    expect((await term.grade({ stage: 2, work: { ada: '2' } })).scores).toEqual([13, 11, 0]);
    expect(
      (
        await term.grade({
          stage: 2,
          marks: [['new.csv', 'student,Style (5)\nada,5\n']],
          times: 'student,days late\nada,0\n',
        })
      ).scores,
    ).toEqual([15, 12, 0]);
  });

  test('merges with others, in which no zero for missing work replaces a grade', async () => {
    const others = [
      await released({ stage: 1, work: { ada: '4' }, roster: ROSTER }),
      await released({ stage: 1, work: { cy: '1' }, roster: ROSTER }),
      await released(SECOND),
    ];
    const term = new MadeUpTerm();
    const record = openRecord(term.store, term.syllabus);
    expect([...others, others[0]!].map((other) => mergeInto(record, other, 'old'))).toEqual([1, 1, 1, 0]);
    expect(term.report().scores).toEqual([37.5, 15.5, 5]);
  });
});

test('two records merge, and nothing is checked again', async () => {
  const [term, other] = [new MadeUpTerm(), new MadeUpTerm()];
  await term.grade({ stage: 1, work: { ada: '4' }, roster: ROSTER });
  await other.grade(SECOND);
  for (let times = 0; times < 2; times++) mergeInto(openRecord(term.store, term.syllabus), other.store, 'other');
  const run = await term.grade();
  expect([run.scores, run.said, term.checked, verifyRecord(term.store).problems]).toEqual([
    [37.5, 15.5, 0],
    [],
    [],
    [],
  ]);
});

describe('damage', () => {
  test('to any entry is found, and never gives a wrong grade', async () => {
    const term = await twoStages();
    const right = term.report().scores;
    const whole = new Map(term.store.entries);
    const keys = [...term.store.list('record/'), ...term.store.list('graded/')];
    expect(verifyRecord(term.store)).toEqual({ entries: keys.length, problems: [] });
    for (const key of keys)
      for (const damage of ['changed', 'cut']) {
        const bytes = Buffer.from(whole.get(key)!);
        bytes[bytes.length - 4]! ^= 1;
        term.store = memoryStore(new Map([...whole, [key, damage === 'cut' ? bytes.subarray(0, 30) : bytes]]));
        expect(
          verifyRecord(term.store).problems.map(({ file }) => file),
          key,
        ).toEqual([`term/${key}`]);
        if (/facts|record\.json/.test(key)) expect(() => term.report(), key).toThrow(`${key} is damaged`);
        else
          expect(
            term.report().scores.map((score, index) => score ?? right[index]),
            key,
          ).toEqual(right);
      }
  });

  test.each(['record/facts/000001.json', 'record/record.json'])('such as losing %s stops a run', async (key) => {
    const term = await twoStages();
    term.store.delete(key);
    await expect(term.grade({ stage: 1 })).rejects.toThrow('it is missing');
  });

  test('to work leaves it not graded, until its download is given again', async () => {
    const term = await twoStages();
    for (const key of term.store.list('record/work/')) term.store.put(key, term.read(key).replace('3 ours', '4 ours'));
    expect((await term.grade({ stage: 2, regrade: true })).scores).toEqual([null, null, 0]);
    expect((await term.grade(SECOND)).scores).toEqual([17.5, 15.5, 0]);
  });

  test('is not what an entry from a newer Ludus is called', async () => {
    const term = await twoStages();
    term.store.put('record/record.json', term.read('record/record.json').replace('"version":1', '"version":9'));
    await expect(term.grade()).rejects.toThrow('Update Ludus');
  });
});

test('a backup is the record again, and a damaged record makes none', async () => {
  const term = await twoStages();
  const file = path.join(folder(), 'backup.zip');
  await backUpRecord(term.store, file);
  await expect(backUpRecord(term.store, file)).rejects.toThrow('already there');
  const restored = new MadeUpTerm();
  for (const item of (await openZip(readFileSync(file), 1000, (problem) => new Error(problem))).items)
    restored.store.put(item.name, (await item.read(1e6))!);
  const run = await restored.grade();
  expect([run.scores, run.said, restored.checked, restored.read('work/stage-2/ben/player.py')]).toEqual([
    [37.5, 25.5, 0],
    [],
    [],
    '3 ours',
  ]);
  term.store.delete(term.store.list('record/work/')[0]!);
  await expect(backUpRecord(term.store, `${file}.2`)).rejects.toThrow('No backup was made');
});

describe('a purge', () => {
  function purge(term: MadeUpTerm, reference: string): void {
    const record = openRecord(term.store, term.syllabus);
    purgeStudent(record, studentCalled(reference, new People(record.facts).everyone));
  }
  const holding = ({ store }: MadeUpTerm, words: RegExp) =>
    [...store.entries].flatMap(([key, bytes]) => (words.test(`${key} ${Buffer.from(bytes)}`) ? key : []));

  test("leaves no trace of a student, and changes nobody else's grade", async () => {
    const term = await twoStages(`${COURSE}rubric: { Style: 5 }`);
    const session = new MarkingSession(term.store, { syllabus: term.syllabus, marker: 'ta', stage: 2 });
    const draft = { points: {}, comment: 'Good.', lines: [], overrules: [] };
    session.answer({
      ask: 'save',
      id: session.list().pieces[0]!.id,
      work: '',
      draft,
      revision: { window: 'w', count: 1 },
    });
    await term.grade({
      stage: 1,
      roster: ROSTER.replace('Hall,B', 'Hall,C'),
      name: 'wrong',
      work: { ada: '1 only hers' },
    });
    await term.grade({ stage: 2, name: 'amiss', work: { ben: '1' } });
    await term.grade({ takeBack: ['wrong', 'amiss'] });
    term.report();
    purge(term, 'Ada Park');
    expect(holding(term, /\bada\b|Park|only hers/i)).toEqual([]);
    const run = await term.grade();
    expect([run.scores, run.said, term.checked, verifyRecord(term.store).problems]).toEqual([[25.5, 0], [], [], []]);
    expect(run.of('ben').marks.at(-1)?.comment).toBe('Good.');
  });

  test('works without a roster, and on imported grades', async () => {
    const term = new MadeUpTerm(COURSE, await released({ stage: 1, work: { ada: '4 hers', ben: '2' } }));
    await term.grade({ stage: 2, work: { ada: '1 hers', ben: '1' } });
    purge(term, 'ada');
    expect([holding(term, /\bada\b|hers/), term.report().scores]).toEqual([[], [15]]);
  });

  test("of everything leaves only what is not Ludus's", async () => {
    const term = await twoStages();
    term.report();
    term.store.put('my-notes.txt', '');
    purgeAll(term.store);
    expect(term.store.list('')).toEqual(['my-notes.txt']);
  });
});
