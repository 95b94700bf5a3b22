// All that the page asks for, wherever the student's code runs.
import { at, InputError } from '@ludus/core';
import { typeModel } from '@ludus/core/codegen';
import { practiceCases, readTypedArguments, type CourseStage } from '@ludus/grading/check';
import { withLine, type Conditions, type PlayerCode } from '@ludus/runner/portable';
import { frameMaker } from '@ludus/viewer/portable';
import type { Files } from '../project.js';
import type { Engine, PageEvents, Trial, TrialResult } from '../wire.js';
import { writeArguments } from './arguments.js';
import { checkWithOwnCases, openCase, replayed, YOUR_PLAYER } from './checking.js';
import type { Host } from './host.js';
import { judgeAnswer, judgeMatch, notationsOf } from './judge.js';
import { Stopping } from './stopping.js';
import type { OpenTable } from './table.js';
import { playThrough } from './trial.js';

/** A recorded player is far slower, so its steps are counted in place of its time. */
const RECORDED_MS = 15_000;

export function createEngine<Code extends PlayerCode, Package>(
  host: Host<Code, Package>,
  page: Omit<PageEvents, 'onFolder'>,
): Engine & { close(): void } {
  const { syllabus, pool } = host;
  const { game, course, resources } = syllabus;
  const viewable = { rules: game, hasView: host.hasView };
  const conditions: Conditions = { limits: course.limits, sandbox: false };
  const stopping = new Stopping();
  let table: OpenTable | undefined;
  let tables = 0;

  function stageNumbered(number: number | undefined): CourseStage {
    const found = syllabus.stages.find((stage) => stage.number === number);
    if (!found) throw new InputError(`This course has no stage ${number}.`);
    return found;
  }

  function conditionsOf({ stage, record, line }: Trial): Conditions {
    const { stageMs, ...own } = (stage === undefined ? undefined : stageNumbered(stage).limits) ?? {};
    const limits = { ...course.limits, ...own };
    if (!record) return { ...conditions, limits, inspect: line !== undefined };
    const times = { moveMs: RECORDED_MS, startMs: RECORDED_MS, matchMs: 10 * limits.matchMs };
    return { ...conditions, inspect: true, limits: { ...limits, ...times } };
  }

  async function trial(files: Files, given: Trial, signal: AbortSignal): Promise<TrialResult> {
    const { scene, line } = given;
    const { playerFile } = host;
    const question = typeModel(game.schemas).questions.find(
      ({ name }) => scene.kind === 'question' && name === scene.name,
    );
    const lined =
      line === undefined
        ? undefined
        : withLine(languageOf(playerFile), files[playerFile] ?? '', line, question?.params ?? []);
    const { player } = await host.build(lined ? { ...files, [playerFile]: lined.text } : files);
    signal.throwIfAborted();
    const job = { ...given, game: syllabus.gamePackage, player, conditions: conditionsOf(given), resources };
    const outcome = await host.trial(job);
    const { value, fault, ...rest } = outcome;
    const lineValues = lined && typeof value === 'string' ? value : undefined;
    const tables = [
      ...rest.calls.flatMap(({ recording }) => (recording ? [(JSON.parse(recording) as { values: [] }).values] : [])),
      ...(lineValues === undefined ? [] : [JSON.parse(lineValues) as []]),
    ];
    const isOwn = ({ file, line: number }: { file: string; line: number }): boolean =>
      file !== playerFile || number !== lined?.line;
    return {
      ...rest,
      ...(scene.kind === 'match'
        ? judgeMatch(viewable, scene, await playThrough(game, scene, resources), outcome)
        : !lined && judgeAnswer(game, scene, outcome)),
      fault: fault && { ...fault, trace: fault.trace?.filter(isOwn), locals: undefined },
      lineValues,
      notations: notationsOf(game, tables),
    };
  }

  return {
    ping: async () => undefined,
    ready: () => host.ready(),
    problems: (files) => host.problems(files),

    check: (files, number) =>
      stopping.run(pool, async (own, signal) => {
        const stage = stageNumbered(number);
        const { player, warnings } = await host.build(files, stage.stage.whole?.name);
        const onCase = (done: number, total: number): void => void (signal.aborted || page.onProgress(done, total));
        const results = await checkWithOwnCases({ syllabus, player, conditions, pool: own }, stage, files, onCase);
        return { results, warnings };
      }),

    async cases(number) {
      const [stage, found] = [stageNumbered(number), []] as [CourseStage, { number: number; title: string }[]];
      if (!stage.stage.whole)
        for await (const one of practiceCases(syllabus, stage)) found.push({ number: one.number, title: one.title });
      return found;
    },

    openCase: (files, stage, number) =>
      stopping.run(pool, async (own) => {
        const { player } = await host.build(files);
        return openCase({ syllabus, player, conditions, pool: own }, viewable, stageNumbered(stage), number);
      }),

    async replay(stage, { case: number, match }) {
      let asksPosition = false;
      for await (const { made } of practiceCases(syllabus, stageNumbered(stage), number))
        asksPosition = made.kind === 'match' && made.position !== undefined;
      return replayed(viewable, match.replay, match.seat, asksPosition, match.afterMoves);
    },

    async example(name, index) {
      const found = [];
      for (const stage of syllabus.stages.filter((one) => !one.stage.whole))
        for await (const { made } of practiceCases(syllabus, stage)) {
          if (made.kind !== 'question') break;
          if (made.question === name && found.push(made.args) > index) return made.args;
        }
      return found[index % found.length] ?? null;
    },

    writeArguments: async (name, args) => writeArguments(game, name, args),
    readArguments: async (name, texts) => readTypedArguments(game, name, texts),

    async position(given) {
      const soFar = { ...given, options: syllabus.options };
      const { state } = at(await playThrough(game, soFar, resources), soFar.moves.length);
      return { game: soFar, frame: frameMaker(viewable, game.turn(state) ?? 'spectator')(state) };
    },

    trial: (files, given) => stopping.run(pool, (_, signal) => trial(files, given, signal)),

    async play(files, { seats, seed, options = syllabus.options }) {
      table?.close();
      const number = ++tables;
      const own = seats.includes('player') ? (await host.build(files)).player : undefined;
      if (number !== tables) return;
      const job = {
        ...{ game: syllabus.gamePackage, conditions, seed, resources, hasView: host.hasView },
        options,
        players: seats.map((seat) => (seat === 'player' ? (own ?? 'random') : seat)),
        names: seats.map((seat) => (seat === 'player' ? YOUR_PLAYER : seat)),
      };
      table = host.openTable(job, (event) => number === tables && page.onTable(event));
      await table.over.catch((error: unknown) => (number === tables ? Promise.reject(error) : undefined));
    },

    input: async (seat, text) => table?.input(seat, text),

    handIn: async (files) =>
      Object.fromEntries([...host.handIn(files)].map(([name, content]) => [name, toBase64(content)])),

    async stop() {
      stopping.stop();
      host.stop();
    },

    close() {
      tables++;
      table?.close();
      stopping.stop();
    },
  };
}

/** As a program's `language` has it. */
export function languageOf(playerFile: string): 'python' | 'java' | 'javascript' {
  return playerFile.endsWith('.py') ? 'python' : playerFile.endsWith('.java') ? 'java' : 'javascript';
}

function toBase64(bytes: Uint8Array): string {
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
}
