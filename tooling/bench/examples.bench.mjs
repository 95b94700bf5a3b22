// Whether each example earns full marks under any course's secret. BENCH_GAMES, BENCH_LANGUAGES and BENCH_SEEDS choose less.
import path from 'node:path';
import { checkStage, DEFAULT_COURSE, openCourseGame } from '../../packages/grading/dist/index.js';
import { buildProgram, createLocalPool, DEFAULT_LIMITS, findGames } from '../../packages/runner/dist/index.js';
import { THIS_CHECKOUT } from '../checkout.mjs';

const SEEDS = Number(process.env.BENCH_SEEDS ?? 50);
const LANGUAGES = (process.env.BENCH_LANGUAGES ?? 'python,typescript,java').split(',');

/** Only in the stages that allow some cases to fail can luck decide. The tests hold the examples to the others. */
async function measure(pool, game, language) {
  const syllabus = await openCourseGame(DEFAULT_COURSE, game);
  const player = await buildProgram(path.join(THIS_CHECKOUT, 'examples', game.name, language), { game });
  const context = { syllabus, player, pool, conditions: { limits: DEFAULT_LIMITS, sandbox: false } };
  const stages = syllabus.stages.filter(({ settings }) => settings.fullCredit < 1);
  let [passes, won, run] = [0, 0, 0];
  for (let seed = 0; seed < SEEDS; seed++) {
    const results = [];
    for (const stage of stages) {
      const seedOf = (number) => `course-${seed}-${stage.number}-${number}`;
      results.push(await checkStage(context, stage, { seedOf, scoreOnly: true }));
    }
    if (results.every(({ passed }) => passed)) passes++;
    for (const { cases } of results) [won, run] = [won + cases.passed, run + cases.run];
  }
  return {
    name: `${game.name}, ${language}: passes stage ${stages.map(({ number }) => number).join(' and ')}`,
    ...{ value: passes, unit: `of ${SEEDS} course seeds`, atLeast: Math.ceil(0.98 * SEEDS) },
    detail: `${won} of ${run} cases`,
  };
}

export default async function bench() {
  const pool = createLocalPool();
  const rows = [];
  try {
    for (const game of findGames(THIS_CHECKOUT).filter(({ name }) => process.env.BENCH_GAMES?.includes(name) ?? true))
      for (const language of LANGUAGES) rows.push(await measure(pool, game, language));
    return rows;
  } finally {
    await pool.close();
  }
}
