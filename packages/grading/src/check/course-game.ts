import {
  botOfStage,
  checkBot,
  InputError,
  listOf,
  loadResources,
  textsOf,
  readOptions,
  readResource,
  unwrap,
  type Game,
  type OptionText,
  type Resource,
  type Resources,
  type Stage,
} from '@ludus/core';
import type { Conditions, GamePackage, PlayerCode } from '@ludus/runner/portable';
import { parseCases } from '../cases/case-file.js';
import type { SourceTexts } from '../code-rules/index.js';
import type { CourseFolder } from '../course/course-folder.js';
import type { Course } from '../course/course.js';
import type { Provided } from '../course/starter-files.js';
import { courseStages, type CourseStage } from './course-stage.js';

export type { CourseStage };

/** A course's settings, applied to one game. Functions take it under the name `syllabus`. */
export interface CourseGame<Package = GamePackage> {
  readonly course: Course;
  /** How a match pool's jobs name the game. */
  readonly gamePackage: Package;
  /** With the questions that the course's own stages add. */
  readonly game: Game;
  readonly options: OptionText;
  /** Those that replace the game's own. */
  readonly resources: Resources;
  /** In the order of their numbers. */
  readonly stages: readonly CourseStage[];
  readonly folder?: CourseFolder;
  readonly provided?: Provided;
  readonly host?: CourseHost;
}

/** What the checker needs of the place where it runs, for a course that has rules about code or an opponent of its own. */
export interface CourseHost {
  sourceOf(player: PlayerCode): SourceTexts;
  /** Built and ready to be seated, with the conditions that it runs under. */
  opponentOf(stage: CourseStage, conditions: Conditions): Promise<{ player: PlayerCode; conditions: Conditions }>;
}

export interface GivenSettings {
  /** From the command line. They beat the course's. */
  readonly options?: OptionText;
  /** By the resource's name: the file that an option of that name stands for. */
  readonly resourceFiles?: Readonly<Record<string, { readonly name: string; readonly text: string }>>;
  /** The course's own, by their paths. */
  readonly ownStages?: ReadonlyMap<string, Stage>;
  readonly caseFiles?: readonly CaseFile[];
}

export interface CaseFile {
  readonly stage: number;
  /** What a message calls it. */
  readonly name: string;
  readonly text: string;
  readonly isHidden: boolean;
}

/** Refuses, with the line of the course file, a setting that this game cannot have. */
export function applyCourse<Package>(
  course: Course,
  { game, gamePackage }: Pick<CourseGame<Package>, 'game' | 'gamePackage'>,
  { options: given = {}, resourceFiles = {}, ownStages, caseFiles = [] }: GivenSettings = {},
): CourseGame<Package> {
  const options: Record<string, string> = {};
  const resources: Record<string, Resource> = {};
  for (const [key, value] of Object.entries({ ...course.options.get(game.name), ...given })) {
    const place = Object.hasOwn(given, key) ? undefined : course.placeOf(game.name, key);
    const declaration = game.resources && Object.hasOwn(game.resources, key) ? game.resources[key] : undefined;
    if (declaration) {
      const file = resourceFiles[key];
      if (!file) throw new InputError(`${place ?? `--set ${key}`}: ${key} names a file, and none can be read here.`);
      resources[key] = unwrap(readResource(declaration, file.text), file.name);
    } else {
      unwrap(readOptions(game.options, { [key]: value }), place);
      options[key] = value;
    }
  }

  const stages = courseStages(course, game, options, ownStages).map((stage) =>
    withWrittenCases(stage, game, caseFiles),
  );
  for (const { number, settings, opponent } of stages) {
    unwrap(checkBot(game, botOfStage(settings)), course.placeOf('stages', String(number), 'opponent'));
    if (opponent)
      unwrap(checkBot(game, opponent.practice), course.placeOf('stages', String(number), 'practiceOpponent'));
  }
  for (const { number, settings, written = [] } of stages)
    if (settings.cases === 0 && written.every(({ isHidden }) => isHidden))
      throw new InputError(
        `${course.placeOf('stages', String(number), 'cases')}: with no generated cases, the stage needs some in cases/stage-${number}.yaml.`,
      );
  return { course, gamePackage, game, options, resources, stages };
}

function withWrittenCases(stage: CourseStage, game: Game, files: readonly CaseFile[]): CourseStage {
  const written = files
    .filter((file) => file.stage === stage.number)
    .flatMap(({ text, name, isHidden }) => parseCases(text, name, game, isHidden))
    .sort((a, b) => Number(a.isHidden) - Number(b.isHidden));
  if (written.length === 0) return stage;
  return { ...stage, written, hasHiddenCases: written.some(({ isHidden }) => isHidden) || stage.hasHiddenCases };
}

/** The stage whose options and size limit hold in contests between players, if there is one. */
export async function contestStage<Package>({
  course,
  game,
  options,
  stages,
  resources,
}: CourseGame<Package>): Promise<CourseStage | undefined> {
  // A course that leaves that stage out still has its contests played as the game means them to be.
  const usual = courseStages({ ...course, stages: new Map(), plans: undefined }, game, options);
  const flagged = stages.findLast(({ stage }) => stage.contest) ?? usual.find(({ stage }) => stage.contest);
  const hasOrigins = stages.some(({ origin }) => origin !== undefined);
  const last = hasOrigins ? (stages.findLast(({ origin }) => origin === usual.length) ?? usual.at(-1)) : stages.at(-1);
  if (flagged || !last || last.stage.contest === false) return flagged;
  // A game that does not say has its contest in the last stage, if that seats several players.
  const texts = textsOf(await loadResources(game, resources));
  const first = last.stage.makeCase({ index: 0, seed: 'contest', settings: last.settings, resources: texts });
  return first.kind === 'match' && first.players > 1 ? last : undefined;
}

export function stageNumbered({ game, stages }: CourseGame<unknown>, number: number): CourseStage {
  const found = stages.find((stage) => stage.number === number);
  if (found) return found;
  const numbers = stages.map((stage) => stage.number);
  const isUsual = numbers.length === game.stages.length && numbers.at(-1) === numbers.length;
  const has = isUsual
    ? `${game.title} has stages 1 to ${numbers.length}`
    : `This course has ${numbers.length === 1 ? 'stage' : 'stages'} ${listOf(numbers)}`;
  throw new InputError(`${has}, and no stage ${number}.`);
}
