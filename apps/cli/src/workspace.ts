import { existsSync, statSync } from 'node:fs';
import path from 'node:path';
import {
  BOT_NAMES,
  checkBot,
  InputError,
  isBotChoice,
  listOf,
  nearest,
  quote,
  suggest,
  unwrap,
  type OptionText,
  type Track,
} from '@ludus/core';
import type { Course, CourseGame, CourseStage } from '@ludus/grading';
import { findCourse, isWithin, openCourseGame, stageNumbered, withoutOwnStages } from '@ludus/grading/course';
import {
  buildProgram,
  findGames,
  loadGame,
  sandboxProblem,
  type BrokenProgram,
  type BuildSettings,
  type Conditions,
  type AnyContestant,
  type GamePackage,
  type Program,
} from '@ludus/runner';

/** The options that every command has. */
export interface GlobalOptions {
  readonly game?: string;
  readonly json?: boolean;
  /** Only for the commands that deal with stages. */
  readonly track?: Track;
}

/** The options of commands that run players. */
export interface RunOptions extends GlobalOptions {
  readonly moveMs?: number;
  readonly jobs?: number;
  readonly redis?: string;
  readonly sandbox?: boolean;
  readonly debug?: boolean;
}

/** The game and the course that a command works with. */
export interface Workspace extends CourseGame {
  readonly installed: readonly GamePackage[];
  /** What a printed command has to repeat to mean the same game. */
  readonly gameArgs: readonly string[];
}

export interface WorkspaceUse {
  /**
   * A course's own stages are programs, and are run only where they are needed. `stages` cannot do without them. `types`
   * wants their questions, which a player's code may name, and does without in a course that may be somebody else's.
   */
  readonly needs?: 'stages' | 'types' | 'rules';
  /** Where other people's work lies. */
  readonly download?: string;
}

/** The course file is looked for here and above, and then around the given players. */
export async function openWorkspace(
  options: Pick<RunOptions, keyof GlobalOptions | 'sandbox'> & { readonly set?: OptionText },
  players: readonly string[] = [],
  { needs = 'stages', download }: WorkspaceUse = {},
): Promise<Workspace> {
  const installed = findGames('.');
  const folders = players.filter((player) => !isBotChoice(player) && existsSync(player)).map(playerFolder);
  const found = findCourse(
    ['.', ...folders],
    installed.map(({ name }) => name),
  );
  const othersWork = [
    ...(options.sandbox ? folders : []),
    ...(download !== undefined && existsSync(download) ? [download] : []),
  ];
  // From inside somebody's work, the nearest course file may be theirs.
  const isForeign = found.isForeign || othersWork.some((folder) => isWithin(folder, '.'));
  const isRun = needs === 'stages' || (needs === 'types' && !isForeign);
  const course = { ...(isRun ? found : withoutOwnStages(found)), isForeign };
  const chosen = { ...chooseGame(installed, options.game, course), track: options.track };
  const syllabus = await openCourseGame(course, chosen, options.set);
  const gameArgs = [
    ...(options.game === undefined ? [] : ['-g', syllabus.game.name]),
    ...(options.track === undefined ? [] : ['--track', options.track]),
  ];
  return { ...syllabus, installed, gameArgs };
}

/** The player's own folder, or the one that holds its file. */
export function playerFolder(location: string): string {
  return statSync(location, { throwIfNoEntry: false })?.isDirectory() === false ? path.dirname(location) : location;
}

/** For a command on a term's record, which knows its game where neither `-g` nor the course file names one. */
export async function openWorkspaceOf(folder: string, options: GlobalOptions, download?: string): Promise<Workspace> {
  const { gameOfRecord } = await import('@ludus/grading');
  const game = options.game ?? (courseHere().game === undefined ? gameOfRecord(folder) : undefined);
  return openWorkspace({ ...options, game }, [], { download });
}

/** For a command that needs no game. */
export function courseHere(): Course {
  return findCourse(
    ['.'],
    findGames('.').map(({ name }) => name),
  );
}

/** The games that come into question when none is named. */
export function candidateGames(installed: readonly GamePackage[]): readonly GamePackage[] {
  return installed.some(({ inProject }) => inProject) ? installed.filter(({ inProject }) => inProject) : installed;
}

export function chooseGame(installed: readonly GamePackage[], named: string | undefined, course?: Course): GamePackage {
  const names = installed.map(({ name }) => name);
  const wanted = named?.toLowerCase() ?? course?.game;
  if (wanted !== undefined) {
    const found = installed.find(({ name }) => name === wanted);
    if (found) return found;
    const place = named === undefined ? `${course?.placeOf('game')}: the` : 'The';
    throw new InputError(
      `${place} game ${quote(wanted)} is not installed. ${names.length > 0 ? suggest(wanted, names) : 'No game is.'}`,
    );
  }
  const [only, ...others] = candidateGames(installed);
  if (!only)
    throw new InputError('No game is installed. Install the package that your course uses: npm install @ludus/NAME');
  if (others.length > 0)
    throw new InputError(
      `Which game? Add -g and one of ${listOf(names, 'or')}, or put "game: ${only.name}" in ludus.yaml.`,
    );
  return only;
}

export function conditionsFor({ course }: CourseGame, options: RunOptions): Conditions {
  const { moveMs = course.limits.moveMs, sandbox = false, debug = false } = options;
  const problem = sandbox ? sandboxProblem() : undefined;
  if (problem !== undefined) throw new InputError(problem);
  return { limits: { ...course.limits, moveMs, matchMs: Math.max(course.limits.matchMs, moveMs) }, sandbox, debug };
}

/** For other people's code, which runs in the sandbox unless the user has said otherwise. */
export function isolatedConditions(syllabus: CourseGame, options: RunOptions): Conditions {
  const sandbox = options.sandbox !== false;
  const problem = sandbox ? sandboxProblem() : undefined;
  if (problem !== undefined)
    throw new InputError(`${problem}\nIf you trust all of this code with your files, add --no-sandbox instead.`);
  return conditionsFor(syllabus, { ...options, sandbox });
}

/** The stage with this number, or all of them. */
export function chooseStages(syllabus: CourseGame, number: number | undefined): readonly CourseStage[] {
  return number === undefined ? syllabus.stages : [stageNumbered(syllabus, number)];
}

export function buildSettings({ gamePackage, course }: CourseGame, { sandbox }: Conditions): BuildSettings {
  return { game: gamePackage, runtimes: course.runtimes, sandbox };
}

/** Builds the user's own player. A path with no player in it is a slip in typing, not a forfeit. */
export async function buildOwn(location: string, settings: BuildSettings): Promise<Program | BrokenProgram> {
  if (!existsSync(location)) {
    const bot = nearest(location, BOT_NAMES);
    throw new InputError(
      `There is no file or folder ${location}.${bot === undefined || bot === location ? '' : ` Did you mean the bot ${bot}?`}`,
    );
  }
  const program = await buildProgram(location, settings);
  if ('fault' in program && program.fault.code === 'no-player')
    throw new InputError(`${program.fault.message} ${program.fault.hint}`);
  return program;
}

export async function contestant(player: string, settings: BuildSettings): Promise<AnyContestant> {
  if (!isBotChoice(player)) return buildOwn(player, settings);
  unwrap(checkBot(await loadGame(settings.game), player));
  return player;
}
