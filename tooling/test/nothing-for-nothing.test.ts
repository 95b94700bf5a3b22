// In every game, a player that always says the same earns no points.
import { describe, expect, test } from 'vitest';
import { createRandom, loadResources, playMatch, startGame, textsOf, unwrap } from '../../packages/core/dist/index.js';
import { checkStage, DEFAULT_COURSE, openCourseGame } from '../../packages/grading/dist/index.js';
import { DEFAULT_LIMITS, findGames } from '../../packages/runner/dist/index.js';
import { REPOSITORY } from './ludus.js';

const MOVES_TRIED = 6;

/** `answerOf` is given the question's name, or `move`. */
async function scoreOf(syllabus, stage, seed: string, answerOf: (name: string) => unknown): Promise<number> {
  const pool = {
    capacity: 1,
    ask: async ({ question }) => ({ value: answerOf(question.name), output: '', cpuMs: 0, strain: [0] }),
    async play(job) {
      const constant = { init() {}, update() {}, move: () => answerOf('move') };
      const players = job.players.map((one) => (typeof one === 'string' ? one : constant));
      return { replay: await playMatch(syllabus.game, { ...job, players }), cpuMs: 0, strain: players.map(() => 0) };
    },
  };
  const context = { syllabus, pool, conditions: { limits: DEFAULT_LIMITS }, player: { name: 'constant', bytes: 0 } };
  return (await checkStage(context as never, stage, { seedOf: (number) => `${seed}-${number}` })).score;
}

describe.each(findGames(REPOSITORY))('$name', (gamePackage) => {
  const casesOf = async ({ game }, { stage, settings }, seed: string) => {
    const resources = textsOf(await loadResources(game));
    return Array.from({ length: settings.cases }, (_, index) => {
      const own = `${seed}-${index + 1}`;
      return { ...stage.makeCase({ index, seed: own, settings, resources }), seed: own, resources };
    });
  };

  test('no answer that is right somewhere earns anything when it is given everywhere', async () => {
    const syllabus = await openCourseGame(DEFAULT_COURSE, gamePackage);
    const [stage] = syllabus.stages;
    const cases = await casesOf(syllabus, stage!, 'a');
    const scores = new Set<number>();
    for (let offset = 0; offset < 8; offset++) {
      const answerOf = (name: string) => cases.filter((one) => one.question === name).at(offset % 7)!.expected;
      scores.add(await scoreOf(syllabus, stage, 'a', offset === 7 ? () => [] : answerOf));
    }
    expect([...scores]).toEqual([0]);
  });

  test('under version 1 such an answer still earns what it did', async () => {
    const syllabus = await openCourseGame({ ...DEFAULT_COURSE, version: 1 }, gamePackage);
    const [stage] = syllabus.stages;
    const cases = await casesOf(syllabus, stage!, 'a');
    const [{ question, expected }] = cases;
    const right = cases.filter((one) => one.question === question && one.judge(expected).passed).length;
    const score = await scoreOf(syllabus, stage, 'a', (name) => (name === question ? expected : null));
    expect(score).toBeCloseTo((25 * right) / cases.length, 1);
  });

  test.each([2, 3, 4])('no move earns anything at stage %i when it is the only one', async (number) => {
    const syllabus = await openCourseGame(DEFAULT_COURSE, gamePackage);
    const [{ game }, stage] = [syllabus, syllabus.stages[number - 1]!];
    const [{ players, seed, options, resources }] = await casesOf(syllabus, stage, 'b');
    const start = unwrap(
      startGame(game, { players, seed, options: { ...stage.settings.options, ...options }, resources }),
    );
    const scores = new Set<number>();
    for (const move of createRandom('moves').shuffle(game.moves(start)).slice(0, MOVES_TRIED))
      scores.add(await scoreOf(syllabus, stage, 'b', () => game.formatMove(move)));
    expect([...scores]).toEqual([0]);
  });
});
