// A worker that referees one job at a time, with the student's code running inside it.
import { javascriptDialect, pythonDialect, Referee } from '@ludus/runner/portable';
import type {
  Conditions,
  AnyMatchJob,
  MatchOutcome,
  PythonSurvey,
  QuestionJob,
  QuestionOutcome,
  Runtime,
} from '@ludus/runner/portable';
import { createBirpc } from '#birpc';
import { openTable, type OpenTable, type TableJob } from '../engine/table.js';
import { runTrial, type TrialJob, type TrialOutcome } from '../engine/trial.js';
import type { Files, Place } from '../project.js';
import type { TableEvent } from '../wire.js';
import type { PageCode, PageGame } from './code.js';
import { PageTransport } from './page-transport.js';
import type { CourseModules, PythonParts } from './payload.js';
import { startInterpreters } from './pyodide.js';
import { PYTHON_SLOWNESS, PythonKit } from './python-kit.js';
import { rememberGlobals } from './script-globals.js';
import { MOST_FRAMES, Script } from './script-kit.js';

export const MS_BETWEEN_SIGNS_OF_LIFE = 250;
const MOST_ANNOUNCEMENTS = 200_000;
const KEPT_SCRIPTS = 4;

export interface LaneStart {
  readonly python?: PythonParts & { readonly kit: Files };
  /** The packages that the course allows. */
  readonly imports: readonly string[];
  /** Whether it tells of each line before it runs, to find where a player gets stuck. */
  readonly announces: boolean;
}

export interface Lane {
  /** What runs players here. */
  ready(): Promise<string>;
  survey(entry: string, texts: Files, minor: number): Promise<PythonSurvey>;
  play(job: AnyMatchJob<PageCode, PageGame>): Promise<MatchOutcome>;
  ask(job: QuestionJob<PageCode, PageGame>): Promise<QuestionOutcome>;
  trial(job: TrialJob<PageCode, PageGame>): Promise<TrialOutcome>;
  table(job: TableJob<PageCode, PageGame>): Promise<void>;
  input(seat: number, text: string): void;
  closeTable(): void;
}

export interface LaneEvents {
  onAlive(): void;
  /** Null once there have been too many to tell of. */
  onLine(place: Place | null): void;
  onTable(event: TableEvent): void;
}

export function startLane({ game, imports }: CourseModules, start: LaneStart, port: MessagePort): void {
  const { python } = start;
  const newInterpreter = python && startInterpreters(python);
  const kits: PythonKit[] = [];
  const scripts = new Map<string, Script>();
  const services = Object.entries(game.schemas.services ?? {}).map(([name, { functions }]) => [
    name,
    Object.keys(functions),
  ]);
  let table: OpenTable | undefined;
  let [aliveAt, announcements] = [0, 0];
  let restoreGlobals: (() => void) | undefined;

  function onAlive(): void {
    const now = performance.now();
    if (now - aliveAt < MS_BETWEEN_SIGNS_OF_LIFE) return;
    aliveAt = now;
    void engine.onAlive();
  }

  function announceLine(place: Place): void {
    if (++announcements <= MOST_ANNOUNCEMENTS) void engine.onLine(announcements < MOST_ANNOUNCEMENTS ? place : null);
  }

  /** Each Python player at a table needs an interpreter of its own. */
  async function haveKits(count: number): Promise<void> {
    while (python && newInterpreter && kits.length < count)
      kits.push(new PythonKit(await (await newInterpreter)(), python.kit));
  }

  function startPlayer(code: PageCode, { limits }: Conditions): PageTransport {
    const announce = start.announces ? announceLine : undefined;
    const common = {
      clock: 'cpu',
      overhead: { memoryMb: 0, processes: 0 },
      sourceLine: (file, line) =>
        Object.hasOwn(code.texts, file) ? code.texts[file]?.split(/\r\n?|\n/)[line - 1] : undefined,
    } satisfies Partial<Runtime>;
    if (code.language === 'javascript') {
      const script = scripts.get(code.hash) ?? new Script(code.bundle);
      if (scripts.set(code.hash, script).size > KEPT_SCRIPTS) scripts.delete([...scripts.keys()][0] as string);
      return new PageTransport({
        ...{ limits, onAlive, slowness: 1, runtime: { ...common, dialect: javascriptDialect, locate: script.locate } },
        open: (link) => script.open(link, { limits, imports, announce, services: Object.fromEntries(services) }),
      });
    }
    const free = kits.filter(({ isBusy }) => !isBusy);
    const kit = free.find(({ preparedFor }) => preparedFor === code.hash) ?? free[0];
    if (!kit) throw new Error('This page has no Python to run that player with.');
    const transport: PageTransport = new PageTransport({
      ...{ limits, onAlive, slowness: PYTHON_SLOWNESS },
      runtime: {
        ...common,
        dialect: pythonDialect,
        locate: (frames) => ({ frames, isWhole: frames.length < MOST_FRAMES }),
      },
      open: (link) =>
        kit.open(code, link, { limits, imports: start.imports, announce, onEnd: (ending) => transport.end(ending) }),
    });
    return transport;
  }

  const referee = new Referee<PageCode, PageGame>({
    transports: { start: startPlayer, reuse: () => undefined, giveBack: (transport) => transport.kill() },
    loadGame: async () => game,
    cpuMs: () => 0,
  });

  async function withPlayers<Result>(players: readonly unknown[], work: () => Promise<Result>): Promise<Result> {
    const languages = players.map((player) => (player as Partial<PageCode>).language);
    await haveKits(languages.filter((language) => language === 'python').length);
    if (languages.includes('javascript')) restoreGlobals ??= rememberGlobals();
    return work().finally(restoreGlobals);
  }

  const started = haveKits(1);
  const lane: Lane = {
    ready: () => started.then(() => kits[0]?.version ?? "your browser's JavaScript"),
    survey: async (...given) => (kits[0] as PythonKit).survey(...given),
    play: (job) => withPlayers(job.players, () => referee.play(job)),
    ask: (job) => withPlayers([job.player], () => referee.ask(job)),
    trial: (job) => withPlayers([job.player], () => runTrial(referee, game, job)),
    table: (job) =>
      withPlayers(
        job.players,
        () => (table = openTable(referee, game, job, (event) => void engine.onTable(event))).over,
      ),
    input: (seat, text) => table?.input(seat, text),
    closeTable: () => table?.close(),
  };
  const engine = createBirpc<LaneEvents, Lane>(lane, {
    post: (message) => port.postMessage(message),
    on: (listener) => (port.onmessage = ({ data }) => listener(data)),
    eventNames: ['onAlive', 'onLine', 'onTable'],
  });
  Error.stackTraceLimit = MOST_FRAMES;
  setInterval(onAlive, MS_BETWEEN_SIGNS_OF_LIFE);
  // What a player leaves behind may throw at any time, and is no concern of the page's.
  for (const type of ['error', 'unhandledrejection']) addEventListener(type, (event) => event.preventDefault());
}
