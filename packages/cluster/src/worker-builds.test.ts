import { createHash } from 'node:crypto';
import { DEFAULT_LIMITS, type GamePackage, type MatchJob, type MatchPool } from '@ludus/runner';
import { expect, test, vi } from 'vitest';
import { WorkerBuilds } from './worker-builds.js';

const hashOf = (text: string): string => createHash('sha256').update(text).digest('hex');

/** A worker whose Redis has these texts, and whose pool answers each match with the resource that it was given. */
function workerWith(...texts: string[]) {
  const fetchContent = vi.fn(async (hash: string) => texts.find((text) => hashOf(text) === hash) ?? null);
  const pool = { play: async ({ resources }: MatchJob) => resources?.words?.text } as unknown as MatchPool;
  const worker = new WorkerBuilds(pool, false, fetchContent);
  const job = { kind: 'play', limits: DEFAULT_LIMITS, players: ['random'], seed: 's' };
  const play = (text: string) => worker.carryOut({ ...job, resources: { words: hashOf(text) } }, {} as GamePackage);
  return { fetchContent, play };
}

test('a resource is fetched once, for jobs that come together and for later ones', async () => {
  const { fetchContent, play } = workerWith('a');
  const answers = [...(await Promise.all([play('a'), play('a')])), await play('a')];
  expect(answers).toEqual(Array(3).fill({ outcome: 'a' }));
  expect(fetchContent).toHaveBeenCalledOnce();
});

test('a resource that was missing, changed or out of reach is asked for again', async () => {
  const { fetchContent, play } = workerWith('a');
  fetchContent.mockResolvedValueOnce(null).mockResolvedValueOnce('b').mockRejectedValueOnce(new Error('Lost Redis'));
  expect(await play('a')).toEqual({ missing: [hashOf('a')] });
  expect(await play('a')).toEqual({ missing: [hashOf('a')] });
  await expect(play('a')).rejects.toThrow('Lost Redis');
  expect(await play('a')).toEqual({ outcome: 'a' });
});

test('jobs that need more resources at once than are kept all get theirs, and the oldest is let go', async () => {
  const texts = [...'abcdefghijkl'];
  const { fetchContent, play } = workerWith(...texts);
  expect(await Promise.all(texts.map(play))).toEqual(texts.map((outcome) => ({ outcome })));
  for (const text of texts) await play(text);
  fetchContent.mockClear();
  await play('l');
  await play('a');
  expect(fetchContent.mock.calls).toEqual([[hashOf('a')]]);
});
