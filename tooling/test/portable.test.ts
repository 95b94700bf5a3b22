// The checker and the referee have to run in a page, where there is no Node.
import path from 'node:path';
import vm from 'node:vm';
import { build } from 'esbuild';
import { expect, test } from 'vitest';
import { REPOSITORY } from './ludus.js';

/** esbuild refuses any of Node's modules when it bundles for a browser. */
async function bundle(contents: string): Promise<string> {
  const resolveDir = path.join(REPOSITORY, 'apps/cli');
  const alias = { game: path.join(REPOSITORY, 'packages/quoridor/dist/game.js') };
  const settings = { bundle: true, platform: 'browser', write: false, logLevel: 'silent', alias } as const;
  return (await build({ ...settings, stdin: { contents, resolveDir } })).outputFiles[0]!.text;
}

test.each(['@ludus/grading/check', '@ludus/runner/portable'])('%s bundles for a browser', async (entry) => {
  const code = await bundle(`import * as all from '${entry}'; globalThis.all = all;`);
  // Lezer looks for `process` before it uses it, and the rules about code know some of Node's names as text.
  const used = code.replace(/typeof process != .*/g, '').replace(/"process\.\w+"/g, '');
  expect(used).not.toMatch(/\b(process\.\w|Buffer\.\w|setImmediate\(|require\(")/);
});

test('an entry that needs Node does not', async () => {
  await expect(bundle("import * as all from '@ludus/runner'; globalThis.all = all;")).rejects.toThrow(
    'Could not resolve',
  );
});

/** A host with no processes and no folders, whose player says that no square has a neighbour. */
const HOST = `
import { applyCourse, checkStage, parseCourse } from '@ludus/grading/check';
import { javascriptDialect, Referee } from '@ludus/runner/portable';
import { game } from 'game';

const runtime = { dialect: javascriptDialect, clock: 'wall', overhead: { memoryMb: 0, processes: 0 } };
const start = () => ({
  runtime, alive: true, tail: '', usage() {}, kill() {}, takeOutput: () => '', afterOutput: (then) => then(),
  send({ id }) {
    queueMicrotask(() => this.listener.onMessage({ id, functions: ['neighbors', 'shortestPath'], value: [] }));
  },
});
const referee = new Referee({ loadGame: async () => game, cpuMs: () => 0, transports: { start, reuse() {} } });
const course = parseCourse('stages: { 1: { cases: 2, points: 7 } }', 'ludus.yaml', []);
const syllabus = applyCourse(course, { game, gamePackage: { name: game.name } });
const pool = { capacity: 1, ask: (job) => referee.ask(job) };
const context = { syllabus, pool, player: { name: 'ada', hash: '', bytes: 1 }, conditions: { limits: course.limits } };
globalThis.result = checkStage(context, syllabus.stages[0], { seedOf: String });
`;

test("together they check a stage with nothing but a browser's globals", async () => {
  const timers = { setTimeout, clearTimeout, setInterval, clearInterval, queueMicrotask, performance };
  const page = vm.createContext({ ...timers, TextEncoder, TextDecoder });
  vm.runInContext(await bundle(HOST), page);
  const { maxScore, failures } = await page.result;
  expect([maxScore, failures[0].isFault, failures[0].question.answer]).toEqual([7, false, []]);
});
