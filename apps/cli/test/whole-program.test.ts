import { allGraded, gradeSubmission } from '@ludus/grading';
import { DEFAULT_LIMITS, type MatchPool, type QuestionJob } from '@ludus/runner';
import { expect, test } from 'vitest';
import { folder } from '../../../tooling/test/ludus.js';
import { openWorkspace } from '../src/workspace.js';

/** Grades a client on a machine on which the tests fail that `fails` picks. */
async function grade(fails: (job: QuestionJob) => boolean) {
  const place = folder({ 'ludus.yaml': 'game: tetris\nstages:\n  5: { use: client, points: 30 }\n' });
  const syllabus = await openWorkspace({}, [place]);
  const ask: MatchPool['ask'] = async (job) => {
    const value = { transcript: [], output: '', ...(fails(job) && { mistake: 'Too soon.' }) };
    return { value, output: '', cpuMs: 1, strain: [0] };
  };
  const context = {
    syllabus,
    conditions: { limits: DEFAULT_LIMITS, sandbox: false },
    pool: { capacity: 1, ask } as MatchPool,
  };
  const work = { files: new Map([['client.js', Buffer.from('')]]) };
  const outcomes = await gradeSubmission(context, work, {
    stages: syllabus.stages.slice(-1),
    seeds: 'a made-up secret',
  });
  return allGraded(outcomes)[0]?.result.score;
}

const isPacing = ({ question }: QuestionJob): boolean => question?.name === 'pacing';

test('a check that fails only once costs nothing', async () => {
  expect(await grade(({ conditions }) => !conditions.fresh)).toBe(30);
});

test('a check that fails twice is charged if a known good client passes', async () => {
  expect(await grade((job) => isPacing(job) && job.player.name === 'your client')).toBe(25);
});

test('work is not graded where a known good client fails too', async () => {
  await expect(grade(isPacing)).rejects.toThrow('A known good client fails here too. Too soon.');
});
