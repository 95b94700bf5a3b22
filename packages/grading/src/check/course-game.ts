import {
  InputError,
  loadResources,
  plural,
  textsOf,
  readOptions,
  readResource,
  unwrap,
  type Game,
  type OptionText,
  type Resource,
  type Resources,
  type Stage,
  type StageSettings,
} from '@ludus/core';
import type { GamePackage } from '@ludus/runner/portable';
import type { Course } from '../course/course.js';

/** A course's settings, applied to one game. Functions take it under the name `syllabus`. */
export interface CourseGame<Package = GamePackage> {
  readonly course: Course;
  /** How a match pool's jobs name the game. */
  readonly gamePackage: Package;
  readonly game: Game;
  readonly options: OptionText;
  /** Those that replace the game's own. */
  readonly resources: Resources;
  readonly stages: readonly CourseStage[];
}

export interface CourseStage {
  /** From 1. */
  readonly number: number;
  readonly stage: Stage;
  readonly settings: StageSettings;
}

export interface GivenSettings {
  /** From the command line. They beat the course's. */
  readonly options?: OptionText;
  /** By the resource's name: the file that an option of that name stands for. */
  readonly resourceFiles?: Readonly<Record<string, { readonly name: string; readonly text: string }>>;
}

/** Refuses, with the line of the course file, a setting that this game cannot have. */
export function applyCourse<Package>(
  course: Course,
  { game, gamePackage }: Pick<CourseGame<Package>, 'game' | 'gamePackage'>,
  { options: given = {}, resourceFiles = {} }: GivenSettings = {},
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

  for (const number of course.stages.keys()) {
    if (number > game.stages.length)
      throw new InputError(
        `${course.placeOf('stages', String(number))}: ${game.title} has ${plural(game.stages.length, 'stage')}.`,
      );
  }
  const stages = game.stages.map((stage, index): CourseStage => {
    const own = course.stages.get(index + 1) ?? {};
    const place = course.placeOf('stages', String(index + 1));
    unwrap(readOptions(game.options, own.options ?? {}), place);
    const settings = { ...stage.defaults, ...own, options: { ...options, ...stage.defaults.options, ...own.options } };
    if (settings.noCredit >= settings.fullCredit) {
      const percent = (share: number): string => `${Math.round(share * 1000) / 10}%`;
      throw new InputError(
        `${place}: noCredit (${percent(settings.noCredit)}) has to be below fullCredit (${percent(settings.fullCredit)}).`,
      );
    }
    return { number: index + 1, stage, settings };
  });
  return { course, gamePackage, game, options, resources, stages };
}

/** The stage whose options and size limit hold in contests between players, if there is one. */
export async function contestStage<Package>({
  game,
  stages,
  resources,
}: CourseGame<Package>): Promise<CourseStage | undefined> {
  const flagged = stages.find(({ stage }) => stage.contest);
  const last = stages.at(-1);
  if (flagged || !last || last.stage.contest === false) return flagged;
  // A game that does not say has its contest in the last stage, if that seats several players.
  const texts = textsOf(await loadResources(game, resources));
  const first = last.stage.makeCase({ index: 0, seed: 'contest', settings: last.settings, resources: texts });
  return first.kind === 'match' && first.players > 1 ? last : undefined;
}
