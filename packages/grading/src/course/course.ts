import {
  BOT_NAMES,
  isBotChoice,
  isBotName,
  nearest,
  quote,
  suggest,
  TRACKS,
  type Track,
  type OptionText,
  type StageSettings,
} from '@ludus/core';
import type { Runtimes } from '@ludus/runner';
import { DEFAULT_LIMITS, type Limits } from '@ludus/runner/portable';
import { byStage, LATE_KEYS, NO_DEADLINES, readDeadlines, type Deadlines } from './deadlines.js';
import { readMarking, type MarkingSettings } from './marking.js';
import { readPolicies, type Policies } from './policies.js';
import { readRuntimes } from './runtimes.js';
import {
  isPath,
  LIMIT_KEYS,
  PLAN_KEYS,
  readBot,
  readLimits,
  readPath,
  readPlan,
  type StagePlan,
} from './stage-plan.js';
import { parseYaml, type Setting } from './yaml-settings.js';

export const COURSE_FILE = 'ludus.yaml';
/** From version 2, an answer that is always the same earns nothing, and stages have their set positions. */
export const COURSE_VERSION = 2;

const TELLINGS = ['symptom', 'cause', 'line'] as const;
/** How much the tutor tells a student: what went wrong, also why, or also where. */
export type Telling = (typeof TELLINGS)[number];

/** A course's public settings. All of the file is optional, and so is the file. */
export interface Course extends Deadlines, Policies, MarkingSettings {
  /** Where it was read from. */
  readonly file?: string;
  /** The file's text, for a course that is not on the disk. */
  readonly text?: string;
  /** It was found beside a player that may be somebody else's, so none of its code may run. */
  readonly isForeign?: boolean;
  /** Its own stages have been left out. */
  readonly isPartial?: boolean;
  /** The default is 1. */
  readonly version?: number;
  readonly title?: string;
  readonly game?: string;
  readonly track?: Track;
  readonly limits: Limits;
  /** Processor time for all the cases of one stage, opponents included. */
  readonly stageMs: number;
  /** What checked code may import, beyond its own files, the standard library and the game's types. */
  readonly imports: readonly string[];
  /** The versions of Python and Java that work is written for. Without this, whatever is installed. */
  readonly runtimes?: Runtimes;
  /** Whether a submission may name a command of its own. */
  readonly commands: boolean;
  /** The default is `line`. */
  readonly tutor?: Telling;
  /** By the stage's number. */
  readonly stages: ReadonlyMap<number, Partial<StageSettings>>;
  /** Likewise. */
  readonly plans?: ReadonlyMap<number, StagePlan>;
  /** The files of the course's starter that students fill in, beside the player's main file. */
  readonly editable?: readonly string[];
  /** The paths of the instructor's own players, which `ludus course check` tries. */
  readonly solutions?: readonly string[];
  /** By the game's name. */
  readonly options: ReadonlyMap<string, OptionText>;
  /** "ludus.yaml, line 7" for a path of keys, for complaints that can only be made once the game is known. */
  placeOf(...keys: string[]): string;
}

export const DEFAULT_COURSE: Course = {
  ...NO_DEADLINES,
  version: COURSE_VERSION,
  limits: DEFAULT_LIMITS,
  stageMs: 200_000,
  imports: [],
  commands: false,
  stages: new Map(),
  options: new Map(),
  placeOf: () => 'The course',
};

const KEYS = [
  'version',
  'game',
  'track',
  'title',
  'timezone',
  'limits',
  'imports',
  'runtimes',
  'commands',
  'tutor',
  'editable',
  'solution',
  'stages',
  'late',
  'extensions',
  'sections',
  'attempts',
  'winBack',
  'excused',
  'dropped',
  'lateJoiners',
  'scale',
  'rubric',
  'marking',
] as const;
const STAGE_KEYS = [
  'due',
  'points',
  'cases',
  'fullCredit',
  'noCredit',
  'opponent',
  'options',
  'assignment',
  'rubric',
  ...PLAN_KEYS,
] as const;

export function parseCourse(text: string, name: string, games: readonly string[]): Course {
  const root = parseYaml(text, name);
  const options = new Map<string, OptionText>();
  const top = root.fields(KEYS, (key, setting) => {
    // The options of a game that is not installed stay in the file for the year in which it comes round again.
    const game = games.find((installed) => installed === key.toLowerCase());
    const known = [...KEYS, ...games];
    const isOtherGame =
      setting.isMap &&
      nearest(key, known) === undefined &&
      !setting
        .entries()
        .some(([inner]) => [...LIMIT_KEYS, ...LATE_KEYS].some((own) => own === inner) || /^\d+$/.test(inner));
    if (game === undefined && !isOtherGame) setting.fail(`there is no setting ${quote(key)}. ${suggest(key, known)}`);
    options.set(game ?? key, readOptionText(setting));
  });
  const version = top.version?.integer(1, Infinity) ?? 1;
  if (version > COURSE_VERSION)
    top.version?.fail(`this file has version ${version}, from a newer Ludus. Update Ludus to use it.`);

  const { stageMs, ...limits } = top.limits ? readLimits(top.limits) : {};
  const stages = [...byStage(top.stages)].map(([number, setting]) => ({ number, ...setting.fields(STAGE_KEYS) }));
  const ofStages = (key: (typeof STAGE_KEYS)[number]): Map<number, Setting> =>
    new Map(stages.flatMap((stage) => (stage[key] ? [[stage.number, stage[key]]] : [])));
  return {
    ...readDeadlines(top, ofStages('due')),
    ...readPolicies(top, ofStages('assignment')),
    ...readMarking(top, ofStages('rubric')),
    version,
    title: top.title?.text(),
    game: top.game?.text().toLowerCase(),
    track: top.track && readTrack(top.track),
    limits: { ...DEFAULT_LIMITS, ...limits },
    stageMs: stageMs ?? DEFAULT_COURSE.stageMs,
    imports: top.imports?.items().map((item) => item.text()) ?? [],
    ...(top.runtimes && { runtimes: readRuntimes(top.runtimes) }),
    commands: top.commands?.flag() ?? false,
    ...(top.tutor && { tutor: readTelling(top.tutor) }),
    stages: new Map(stages.map((stage) => [stage.number, readStage(stage)])),
    plans: new Map(stages.map((stage) => [stage.number, readPlan(stage)])),
    editable: top.editable?.items().map(readPath),
    solutions: top.solution?.items().map(readPath),
    options,
    placeOf: (...keys) => root.placeOf(keys),
  };
}

function readStage(fields: Partial<Record<(typeof STAGE_KEYS)[number], Setting>>): Partial<StageSettings> {
  const { points, cases, fullCredit, noCredit, opponent, options } = fields;
  return {
    ...(points && { points: points.number(0, 10_000) }),
    ...(cases && { cases: cases.integer(0, 10_000) }),
    ...(fullCredit && { fullCredit: fullCredit.share() }),
    ...(noCredit && { noCredit: noCredit.share() }),
    ...(opponent && !isPath(opponent) && readOpponent(opponent)),
    ...(options && { options: readOptionText(options) }),
  };
}

function readTrack(setting: Setting): Track {
  const name = setting.text().toLowerCase();
  return (
    TRACKS.find((track) => track === name) ?? setting.fail(`${quote(name)} is not a track. ${suggest(name, TRACKS)}`)
  );
}

function readTelling(setting: Setting): Telling {
  const name = setting.text().toLowerCase();
  return (
    TELLINGS.find((telling) => telling === name) ??
    setting.fail(`the tutor cannot tell ${quote(name)}. ${suggest(name, TELLINGS)}`)
  );
}

function readOpponent(setting: Setting): Pick<StageSettings, 'opponent' | 'scaledOpponent'> {
  const name = setting.text().toLowerCase();
  if (isBotChoice(name) || nearest(name, BOT_NAMES) !== undefined) {
    const bot = readBot(setting);
    return isBotName(bot) ? { opponent: bot } : { opponent: 'strong', scaledOpponent: bot };
  }
  return setting.fail(
    `${quote(name)} is not a reference bot. ${suggest(name, BOT_NAMES)} For a player of your own, write ./${setting.text()}`,
  );
}

export function readOptionText(setting: Setting): OptionText {
  return Object.fromEntries(
    setting.entries().map(([key, value]) => [
      key,
      value
        .items()
        .map((item) => item.text())
        .join('/'),
    ]),
  );
}
