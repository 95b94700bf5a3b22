// The engine of a studio file. No student's code runs in this worker, so it always answers.
import { InputError } from '@ludus/core';
import type { CourseHost } from '@ludus/grading/check';
import { YOUR_PLAYER } from '../engine/checking.js';
import { createEngine } from '../engine/engine.js';
import type { Host } from '../engine/host.js';
import { connect, portChannel } from '../rpc.js';
import type { Engine, PageEvents } from '../wire.js';
import type { PageCode, PageGame } from './code.js';
import { Lanes, type LaneWorker } from './lanes.js';
import { PageBuilder } from './page-builder.js';
import { openPageCourse, opponentIn } from './page-course.js';
import { unpack, type CourseModules, type CoursePayload, type Packed, type PythonParts } from './payload.js';
import { PYTHON_SLOWNESS } from './python-kit.js';

/** Each has a Python of its own, of about 100 MB. */
const MOST_LANES = 3;
/** The course's opponent was not written for a browser. */
const OPPONENT_LEEWAY = 3;

export function startEngine(modules: CourseModules, packed: Packed, port: MessagePort): void {
  const engine = openHost(modules, packed).then((host) =>
    createEngine(host, {
      onProgress: (done, total) => void page.$callEvent('onProgress', done, total),
      onTable: (event) => void page.$callEvent('onTable', event),
    }),
  );
  const calls = new Proxy(
    {},
    {
      get:
        (_, name: keyof Engine) =>
        async (...args: unknown[]): Promise<unknown> =>
          Reflect.apply((await engine)[name], undefined, args),
    },
  );
  const page = connect<PageEvents>(calls, portChannel(port));
}

async function openHost(modules: CourseModules, packed: Packed): Promise<Host<PageCode, PageGame>> {
  const payload = (await unpack(packed.course).json()) as CoursePayload;
  const [syllabus, parts] = await Promise.all([openPageCourse(modules, payload), unpackPython(packed)]);
  const { course, stages } = syllabus;
  const { playerFile, packageName } = payload;
  const python = parts && payload.python && { ...parts, kit: payload.python.kit };
  const longestMs = Math.max(course.limits.moveMs, ...stages.map(({ limits }) => limits?.moveMs ?? 0));
  const lanes = new Lanes(
    { python, imports: course.imports },
    Math.min(navigator.hardwareConcurrency || 1, MOST_LANES),
    Math.max(6000, 2000 + longestMs * (python ? PYTHON_SLOWNESS : 1)),
  );
  const ready = lanes.open();
  const builder = new PageBuilder(payload, course.imports, lanes);

  const courseHost: CourseHost = {
    sourceOf(player) {
      const { entry, texts, provided } = player as PageCode;
      const code = Object.entries(texts).filter(([name]) => /\.(py|[cm]?[jt]s)$/.test(name));
      return { entry, texts: new Map(code), provided: new Set(provided) };
    },
    async opponentOf(stage, conditions) {
      const name = stage.opponent?.path.replace(/^.*\/|\.\w+$/g, '') ?? '';
      const alsoImports = [`${packageName}/game`, '@ludus/core'];
      const { player } = await builder.build({ name, alsoImports, ...opponentIn(payload, stage) });
      if ('fault' in player)
        throw new InputError(`The course's opponent, ${name}, cannot start here. ${player.fault.message}`);
      const { moveMs, matchMs } = course.limits;
      const limits = { ...course.limits, moveMs: OPPONENT_LEEWAY * moveMs, matchMs: OPPONENT_LEEWAY * matchMs };
      return { player, conditions: { ...conditions, limits } };
    },
  };

  return {
    ...{ syllabus: { ...syllabus, host: courseHost }, hasView: payload.hasView, playerFile },
    pool: {
      capacity: lanes.capacity,
      play: (job) => lanes.run(({ lane }) => lane.play(job)),
      ask: (job) => lanes.run(({ lane }) => lane.ask(job)),
      close: async () => undefined,
    },
    ready: () => ready,
    async build(files, whole) {
      if (whole !== undefined)
        throw new InputError(
          `A ${whole} is a whole program, which cannot run in a page. Check this stage with your course's pack.`,
        );
      return builder.build({ name: YOUR_PLAYER, entry: playerFile, files: builder.withoutProvided(files) });
    },
    problems: (files) =>
      builder.problems({ name: YOUR_PLAYER, entry: playerFile, files: builder.withoutProvided(files) }),
    handIn: (files) => builder.allFiles(builder.withoutProvided(files)),
    trial: (job) => lanes.run(({ lane }) => lane.trial(job)),
    openTable(job, onEvent) {
      let [own, isClosed]: [LaneWorker | undefined, boolean] = [undefined, false];
      const over = lanes.runApart(async (worker) => {
        if (isClosed) return;
        // A second worker only looks for the line at which the first got stuck.
        if (!own) (own = worker).onTable = onEvent;
        await worker.lane.table(job).finally(() => (isClosed ||= !worker.isEnded));
      });
      return {
        over,
        input: (seat, text) => void own?.lane.input(seat, text).catch(() => undefined),
        close() {
          if (!isClosed) own?.lane.closeTable().catch(() => undefined);
          isClosed = true;
        },
      };
    },
    stop: () => lanes.stop(),
  };
}

async function unpackPython({ pythonScript, pythonWasm, pythonLibrary }: Packed): Promise<PythonParts | undefined> {
  if (!pythonScript || !pythonWasm || !pythonLibrary) return undefined;
  const bytes = async (packed: string): Promise<Uint8Array<ArrayBuffer>> =>
    new Uint8Array(await unpack(packed).arrayBuffer());
  const [script, wasm, library] = await Promise.all([
    unpack(pythonScript).text(),
    bytes(pythonWasm),
    bytes(pythonLibrary),
  ]);
  return { script, wasm, library };
}
