// One stage, checked as `ludus check` does it: FOLDER GAME STAGE [score-only]. It prints how the time was spent.
import { importFrom, THIS_CHECKOUT } from '../checkout.mjs';

const [folder, name, number, scoreOnly] = process.argv.slice(2);
const { checkStage, DEFAULT_COURSE, openCourseGame, stageNumbered } = await importFrom(THIS_CHECKOUT, '@ludus/grading');
const { buildProgram, createLocalPool, findGames } = await importFrom(THIS_CHECKOUT, '@ludus/runner');

const game = findGames(THIS_CHECKOUT).find((one) => one.name === name);
const syllabus = await openCourseGame(DEFAULT_COURSE, game);
const player = await buildProgram(folder, { game, imports: [] });
const pool = createLocalPool();
const conditions = { limits: DEFAULT_COURSE.limits, sandbox: false };
let lastCase = 0;
const { passed } = await checkStage({ syllabus, player, conditions, pool }, stageNumbered(syllabus, Number(number)), {
  seedOf: (one) => `practice-${number}-${one}`,
  impatient: true,
  scoreOnly: scoreOnly !== undefined,
  onCase: () => void (lastCase = performance.now()),
});
const afterCases = performance.now() - lastCase;
await pool.close();
console.log(JSON.stringify({ passed, afterCases, total: performance.now() }));
