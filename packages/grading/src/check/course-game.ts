import { readFileSync, statSync } from 'node:fs';
import path from 'node:path';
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
import { decodeText, loadGame, type GamePackage } from '@ludus/runner';
import type { Course } from '../course/course.js';

const MAX_RESOURCE_BYTES = 20_000_000;

/** A course's settings, applied to one game. */
export interface Syllabus {
  readonly course: Course;
  readonly gamePackage: GamePackage;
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

/** `given` are options from the command line, which beat the course's. One named after a resource is a file's path. */
export async function openSyllabus(course: Course, installed: GamePackage, given: OptionText = {}): Promise<Syllabus> {
  const gamePackage = { ...installed, track: installed.track ?? course.track };
  const game = await loadGame(gamePackage);
  const options: Record<string, string> = {};
  const resources: Record<string, Resource> = {};
  for (const [key, value] of Object.entries({ ...course.options.get(game.name), ...given })) {
    const place = Object.hasOwn(given, key) ? `--set ${key}` : course.placeOf(game.name, key);
    const declaration = game.resources && Object.hasOwn(game.resources, key) ? game.resources[key] : undefined;
    if (declaration) {
      const file = Object.hasOwn(given, key) ? value : path.resolve(path.dirname(course.file ?? '.'), value);
      resources[key] = unwrap(readResource(declaration, readResourceFile(file, place)), file);
    } else {
      unwrap(readOptions(game.options, { [key]: value }), Object.hasOwn(given, key) ? undefined : place);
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

function readResourceFile(file: string, place: string): string {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats?.isFile()) throw new InputError(`${place}: there is no file ${file}.`);
  if (stats.size > MAX_RESOURCE_BYTES)
    throw new InputError(`${place}: ${file} is larger than ${MAX_RESOURCE_BYTES / 1e6} MB.`);
  return decodeText(readFileSync(file));
}

/** The last stage, if it seats several players. Its options are then those of a contest. */
export async function contestStage({ game, stages, resources }: Syllabus): Promise<CourseStage | undefined> {
  const last = stages.at(-1);
  const texts = textsOf(await loadResources(game, resources));
  const first = last?.stage.makeCase({ index: 0, seed: 'contest', settings: last.settings, resources: texts });
  return first?.kind === 'match' && first.players > 1 ? last : undefined;
}
