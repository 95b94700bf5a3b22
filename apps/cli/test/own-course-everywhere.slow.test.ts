// The example course, from its pack to each place that grades. Everyone here is made up.
import { cpSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { installAutograder, needsAutograder } from '../../../tooling/test/autograder.js';
import { folder, ludus, REPOSITORY, startLudus } from '../../../tooling/test/ludus.js';
import { needs } from '../../../tooling/test/needs.js';
import { kill, startRedis } from '../../../tooling/test/redis.js';
import { writeFiles } from '../../../tooling/write-files.mjs';

const EXAMPLE = path.join(REPOSITORY, 'examples/own-course');
const SOLUTION = readFileSync(path.join(EXAMPLE, 'solution/player.py'), 'utf8');
/** It fails one hidden case, does not use recursion, and never places a wall. */
const FLAWED = `${SOLUTION.replace('def cut_off(', 'def unused(')}
_right = neighbors
def neighbors(walls, square):
    return [] if walls == [Wall(7, 7, "v")] and square == Square(8, 8) else _right(walls, square)
def cut_off(walls, square):
    reached = distances(closed_by(walls), [square])
    return [Square(*place) for place in PLACES if place not in reached]
def lead(walls):
    return 2
`;
const STAGES = [1, 2, 3];

test('this machine, a worker and Gradescope give the same scores', { timeout: 600_000 }, async (context) => {
  needs(context, 'python3', 'bwrap');
  needsAutograder(context);
  const cwd = folder({ 'ludus.secret': 'madeupsecret0123456789' });
  cpSync(EXAMPLE, cwd, { recursive: true });
  writeFiles(cwd, { 'class/ada/player.py': SOLUTION, 'class/ben/player.py': FLAWED });
  const grade = async (flags: string) => {
    const { json } = await ludus(`grade class --no-similarity --json ${flags}`, { cwd });
    return json.students.map(({ stages }) => stages.map(({ result }) => result.score));
  };

  const [ada, ben] = await grade('--out here');
  expect(ada).toEqual([30, 30, 40]);
  expect(STAGES.filter((_, index) => ben[index] < ada[index])).toEqual(STAGES);

  const { url } = await startRedis(context);
  const worker = startLudus(`worker --redis ${url} -g quoridor`, { cwd: folder() });
  context.onTestFinished(() => kill(worker));
  expect(await grade(`--out there --redis ${url}`)).toEqual([ada, ben]);

  for (const [index, stage] of STAGES.entries()) {
    await ludus(`course gradescope --stage ${stage} --lang python --out ${stage}.zip`, { cwd });
    const autograder = installAutograder(path.join(cwd, `${stage}.zip`));
    context.onTestFinished(autograder.remove);
    const results = await autograder.grade({ 'player.py': FLAWED }, { at: '2030-01-01T00:00:00Z' });
    expect(results.score).toBe(ben[index]);
    expect(JSON.stringify(results)).not.toMatch(/far corner|h8v/i);
  }
});
