// Independent hand-ins and sheets in any order, with reruns and kills between, end in the same grades as one run.
import { createRandom, type Random } from '@ludus/core';
import { expect, test, vi } from 'vitest';
import { DATES, MadeUpTerm, type Run } from './made-up-term.js';
import { verifyRecord } from '../src/record/verify.js';
import type { Store } from '../src/store/store.js';

vi.mock('@ludus/runner', async (original) => ({
  ...(await original<object>()),
  ...(await import('./made-up-players.js')),
}));

const IDS = ['ada', 'ben', 'cy', 'di', 'ed', 'flo'];
const ROSTER = `id,name,section\n${IDS.map((id, index) => `${id},Student ${id},${'AB'[index % 2]}`).join('\n')}\n`;
const COURSE = `${DATES}late: { perDay: 10%, slipDays: 2, maxDays: 4 }\nextensions: { cy: 1 day }\nsections: { B: { 2: 1 day } }\n`;

/** For one stage: a run with everything, and the same in parts. */
function madeUpStage(stage: number, random: Random): { whole: Run; parts: Run[] } {
  const some = (share: number) => random.shuffle(IDS).slice(0, 1 + random.int(share));
  const halves = <T>(items: T[]) =>
    [items.slice(0, items.length >> 1), items.slice(items.length >> 1)].filter((half) => half.length > 0);
  const work = some(6).map((id) => [id, `${random.int(5)} ${random.pick(['shared', id])}`] as const);
  const late = some(4).map((id) => `${id},${random.int(7)}`);
  const marks = halves(some(6)).map(
    (ids, index) =>
      [
        `m${index}.csv`,
        `student,Style (5),Override\n${ids.map((id) => `${id},${random.int(6)},${random.pick(['', '', '', '9', 'EX'])}`).join('\n')}\n`,
      ] as const,
  );
  const teams = `student,team\n${random
    .shuffle(IDS)
    .map((id, index) => `${id},${['Red', 'Red', 'Red', 'Blue', 'Blue', ''][index]}`)
    .join('\n')}\n`;
  const times = (rows: string[]) => `student,days late\n${rows.join('\n')}\n`;
  const parts: Run[] = [
    ...halves(work).map((half, index) => ({ name: `d${index}`, work: Object.fromEntries(half) })),
    ...halves(late).map((half, index) => ({ times: [`t${index}.csv`, times(half)] as const })),
    ...marks.map((sheet) => ({ marks: [sheet] })),
    { teams },
  ];
  return {
    whole: { stage, work: Object.fromEntries(work), times: times(late), marks, teams },
    parts: parts.map((part) => ({ ...part, stage })),
  };
}

/** Nothing is written from the given write on, as if the process had been killed there. */
function dyingAfter(store: Store, writes: number): Store {
  const guarded =
    <Args extends unknown[], Result>(write: (...args: Args) => Result) =>
    (...args: Args) => {
      if (writes-- <= 0) throw new Error('Killed.');
      return write(...args);
    };
  return { ...store, put: guarded(store.put), putStream: guarded(store.putStream), delete: guarded(store.delete) };
}

const gradesOf = (term: MadeUpTerm) =>
  term
    .report()
    .students.map(({ id, score, maxScore, stages, slipDaysLeft }) => ({ id, score, maxScore, stages, slipDaysLeft }));

test.each(Array.from({ length: 12 }, (_, seed) => seed))('seed %d', async (seed) => {
  const random = createRandom(`term ${seed}`);
  const stages = [1, 2, 3].map((stage) => madeUpStage(stage, random));
  const [atOnce, inParts] = [new MadeUpTerm(COURSE), new MadeUpTerm(COURSE)];
  for (const { whole } of stages) await atOnce.grade({ ...whole, roster: ROSTER });

  const done: Run[] = [];
  let kills = 0;
  for (const part of random.shuffle(stages.flatMap(({ parts }) => parts))) {
    // A sheet cannot be read without knowing the class.
    const run = done.length === 0 || random.int(4) === 0 ? { ...part, roster: ROSTER } : part;
    if (random.int(2) === 0)
      await inParts
        .grade({ ...run, store: dyingAfter(inParts.store, random.int(12)) })
        .catch((error: Error) => (expect(error.message).toBe('Killed.'), kills++));
    await inParts.grade(run);
    done.push(run);
    if (random.int(3) === 0) await inParts.grade(random.pick(done));
  }
  expect(gradesOf(inParts)).toEqual(gradesOf(atOnce));
  expect([kills > 0, verifyRecord(inParts.store).problems, inParts.report().changes]).toEqual([true, [], []]);
});
