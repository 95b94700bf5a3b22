import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { folder } from '../../../../tooling/test/ludus.js';
import { conditions, game, gamePackage, poolOf, stageOf, syllabusOf, TIMEOUT } from '../../test/made-up.js';
import type { Answering } from '../../test/made-up.js';
import { gradeClass, parseCourse, type Submission } from '../index.js';

vi.mock('@ludus/runner', async (original) => ({
  ...(await original<object>()),
  ...(await import('../../test/made-up-builds.js')),
}));

type Settings = Parameters<typeof gradeClass>[0];

/** Each made-up program does as its name says. */
const answering: Answering = (length, { player }) => {
  if (player.hash === 'endless') return { fault: TIMEOUT };
  if (player.hash === 'unlucky' && length === 4) throw new Error('The disk is full.');
  return { value: player.hash === 'half' && length! > 2 ? -1 : length };
};

/** `handed` has the name of each student's code. */
async function grade(handed: Record<string, string | undefined>, settings: Partial<Settings> = {}) {
  const students = Object.keys(handed).map((id) => ({ id, name: id, aliases: [] }));
  const work = new Map(
    Object.entries(handed).flatMap(([id, code]) =>
      code ? [[id, { folder: code, markedLate: false, tidied: [] } as unknown as Submission] as const] : [],
    ),
  );
  const pool = poolOf(answering);
  const syllabus = settings.syllabus ?? syllabusOf();
  const graded = await gradeClass({
    syllabus,
    stages: syllabus.stages,
    conditions,
    pool,
    secret: 'secret',
    list: { students, work, unmatched: [{ file: 'stray.txt', reason: "Nobody's." }] },
    layout: 'folder',
    ludusVersion: '1.0.0',
    ledgerFolder: folder(),
    ...settings,
  } as Settings);
  const scores = Object.fromEntries(graded.results.students.map(({ id, score }) => [id, score]));
  return { ...graded, scores, pool };
}

describe('a class', () => {
  const handed = { ada: 'good', ben: 'half', cy: undefined, di: 'broken', ed: 'no-java', flo: 'unlucky' };

  it.each([1, 2, 8])('gives each student their own score on %d cores, and none where we failed', async (capacity) => {
    const progress: string[] = [];
    const { scores, results } = await grade(handed, {
      pool: poolOf(answering, undefined, capacity),
      onProgress: (done, total) => progress.push(`${done}/${total}`),
    });
    expect(scores).toEqual({ ada: 40, ben: 20, cy: 0, di: 0, ed: null, flo: null });
    expect(results.students.slice(-2).map(({ stages }) => stages[1]?.note)).toEqual([
      expect.stringContaining('Java is not installed.'),
      expect.stringContaining('The disk is full.'),
    ]);
    expect(progress).toEqual(['1/5', '2/5', '3/5', '4/5', '5/5']);
  });

  it('keeps the grade of one stage when another cannot be graded', async () => {
    const stages = [stageOf({}, {}, 1), stageOf({ cases: 3 }, {}, 2)];
    const { results } = await grade({ flo: 'unlucky' }, { stages });
    expect(results.students[0]?.stages.map(({ score }) => score)).toEqual([null, 20]);
  });

  it('records the conditions, the stages, and what matched nobody', async () => {
    const course = parseCourse(
      'title: Made up\ntimezone: UTC\nstages: { 1: { due: 2030-01-01 } }\nextensions: { adda: 1 day }',
      'ludus.yaml',
      [],
    );
    expect((await grade({ ada: 'good' }, { syllabus: syllabusOf(course) })).results).toMatchObject({
      format: 'ludus-grades',
      version: 1,
      title: 'Made up',
      game: { name: 'tictactoe', title: 'Tic-tac-toe', version: '1.0.0', rulesVersion: 1 },
      ludusVersion: '1.0.0',
      limits: { ...conditions.limits, stageMs: 200_000 },
      sandbox: true,
      layout: 'folder',
      stages: [
        { stage: 1, title: 'Counting', maxScore: 20 },
        { stage: 2, title: 'Counting again', maxScore: 20 },
      ],
      unmatched: [{ file: 'stray.txt' }, { reason: expect.stringContaining('"adda"') }],
    });
  });

  it('holds only summaries, and gives a whole grade on request', async () => {
    const { results, whole } = await grade({ ben: 'half', cy: undefined });
    const [ben, cy] = results.students;
    expect([ben?.stages[1]?.result?.failures[0]?.picture, ben?.stages[1]?.evidence?.seeds]).toEqual([undefined, []]);
    const { result, evidence, score } = whole(ben!).stages[1]!;
    expect([result?.stage, result?.failures[0]?.picture, evidence?.seeds.length, score]).toEqual([
      2,
      'picture of 3 with -1',
      4,
      10,
    ]);
    expect(whole(cy!)).toEqual(cy);
  });

  it('runs identical code once, even at the same time, and code that never loads for no case', async () => {
    const pool = poolOf(answering, undefined, 2);
    const { scores, counts } = await grade({ ada: 'good', ben: 'good', cy: 'endless' }, { pool });
    expect([scores, counts]).toEqual([
      { ada: 40, ben: 40, cy: 0 },
      { run: 4, reused: 2 },
    ]);
    const loaded = (hash: string) => pool.asked.filter(({ player }) => player.hash === hash && !('fault' in player));
    expect([loaded('good').length, loaded('endless').length]).toEqual([1 + 2 * (4 + 1 + 1), 2]);
  });
});

describe('finished grades', () => {
  async function again(changes: Partial<Settings>, code = 'half', spoil = (_folder: string) => {}) {
    const ledgerFolder = folder();
    const stages = [stageOf()];
    await grade({ ada: 'half' }, { ledgerFolder, stages });
    spoil(ledgerFolder);
    return grade({ ada: code }, { ledgerFolder, stages, ...changes });
  }

  it('are used again, with no player started, whatever the course is called', async () => {
    const { scores, counts, pool } = await again({ syllabus: syllabusOf({ title: 'Renamed' }) });
    expect([scores, counts, pool.asked]).toEqual([{ ada: 10 }, { run: 0, reused: 1 }, []]);
  });

  it('are not used for other code', async () => {
    expect((await again({}, 'good')).scores).toEqual({ ada: 20 });
  });

  it.each<[string, Partial<Settings>]>([
    ['the secret', { secret: 'other' }],
    ['Ludus', { ludusVersion: '1.0.1' }],
    ['the game', { syllabus: syllabusOf({}, { gamePackage: { ...gamePackage, version: '1.0.1' } }) }],
    ['the rules', { syllabus: syllabusOf({}, { game: { ...game, rulesVersion: 2 } }) }],
    ['a resource', { syllabus: syllabusOf({}, { resources: { words: { text: '', sha256: 'other' } } }) }],
    ['the imports', { syllabus: syllabusOf({ imports: ['numpy'] }) }],
    ['commands', { syllabus: syllabusOf({ commands: true }) }],
    ["the stage's time", { syllabus: syllabusOf({ stageMs: 100_000 }) }],
    ['a limit', { conditions: { ...conditions, limits: { ...conditions.limits, moveMs: 1 } } }],
    ['the sandbox', { conditions: { ...conditions, sandbox: false } }],
    ["the stage's number", { stages: [stageOf({}, {}, 2)] }],
    ["the stage's title", { stages: [stageOf({}, { title: 'Other' })] }],
    ['the points', { stages: [stageOf({ points: 30 })] }],
    ['the cases', { stages: [stageOf({ cases: 5 })] }],
    ['fullCredit', { stages: [stageOf({ fullCredit: 0.9 })] }],
    ['noCredit', { stages: [stageOf({ noCredit: 0.1 })] }],
    ['the opponent', { stages: [stageOf({ opponent: 'basic' })] }],
    ['an option', { stages: [stageOf({ options: { a: '1' } })] }],
  ])('are worked out again after a change of %s', async (_what, changes) => {
    expect((await again(changes)).counts).toEqual({ run: 1, reused: 0 });
  });

  it.each<[string, (text: string) => string]>([
    ['cut short', (text) => text.slice(0, 50)],
    ['changed in one digit', (text) => text.replace('"score":10', '"score":19')],
    ['of another format', (text) => text.replace('ludus-graded-stage', 'other')],
    ['from a newer Ludus', (text) => text.replace('"version":1', '"version":99')],
  ])('are worked out again when their file is %s', async (_what, change) => {
    const { scores, counts } = await again({}, 'half', (root) => {
      for (const file of readdirSync(root).map((name) => path.join(root, name)))
        writeFileSync(file, change(readFileSync(file, 'utf8')));
    });
    expect([scores, counts]).toEqual([{ ada: 10 }, { run: 1, reused: 0 }]);
  });

  it("are worked out again after an edit of the game's code, though its version stays", async () => {
    const [ledgerFolder, stages] = [folder(), [stageOf()]];
    const directory = folder({ 'package.json': '{"exports": {"./game": "./game.js"}}', 'game.js': 'import "./a.js";' });
    const syllabus = syllabusOf({}, { gamePackage: { ...gamePackage, directory } });
    const runs = [];
    for (const checker of ['strict', 'strict', 'lenient']) {
      writeFileSync(path.join(directory, 'a.js'), checker);
      runs.push((await grade({ ada: 'half' }, { ledgerFolder, stages, syllabus })).counts.run);
    }
    expect(runs).toEqual([1, 0, 1]);
  });

  it("are worked out again when one's file has been copied over another's", async () => {
    const [ledgerFolder, stages] = [folder(), [stageOf()]];
    const handed = { ada: 'good', ben: 'half' };
    await grade(handed, { ledgerFolder, stages });
    const [first, second] = readdirSync(ledgerFolder).map((name) => path.join(ledgerFolder, name));
    writeFileSync(second!, readFileSync(first!));
    expect(await grade(handed, { ledgerFolder, stages })).toMatchObject({
      scores: { ada: 20, ben: 10 },
      counts: { run: 1 },
    });
  });

  it('do not include a failure of ours', async () => {
    const ledgerFolder = folder();
    await grade({ flo: 'unlucky' }, { ledgerFolder });
    expect((await grade({ flo: 'unlucky' }, { ledgerFolder, pool: poolOf() })).scores).toEqual({ flo: 40 });
  });
});
