// Keeping a case that went wrong, so that it is asked again from now on.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { InputError, loadResources, plural, textsOf } from '@ludus/core';
import { decodeText } from '@ludus/runner';
import { Document, isCollection, visit } from 'yaml';
import type { CourseGame, CourseStage } from '../check/course-game.js';
import { caseAt, countCases } from '../check/stage-cases.js';
import { FOLDERS } from '../course/course-folder.js';
import { isProject } from '../course/disk-folder.js';
import { writeWhole } from '../store/write-whole.js';
import { parseCases, stageOfFile, type WrittenCase, type WrittenMatch, type WrittenQuestion } from './case-file.js';

export type KeptCase = WrittenQuestion | WrittenMatch;

export interface Keeping {
  readonly title?: string;
  readonly isHidden?: boolean;
  /** A player's folder. The default is the project that Ludus was started in, or else the course's folder. */
  readonly directory?: string;
}

export interface Kept {
  readonly file: string;
  /** False if the file had this case already. */
  readonly isNew: boolean;
  /** Whether it now counts in everybody's grade, as opposed to being a student's own. */
  readonly isCourses: boolean;
}

/** One of a stage's cases, in the form that people write. */
export async function describeCase(
  syllabus: CourseGame,
  stage: CourseStage,
  number: number,
  seed: string,
): Promise<KeptCase> {
  if (number > countCases(stage))
    throw new InputError(`Stage ${stage.number} has only ${plural(countCases(stage), 'case')}.`);
  const resources = textsOf(await loadResources(syllabus.game, syllabus.resources));
  const { made, seed: dealt } = caseAt(stage, number - 1, seed, resources);
  return made.kind === 'question'
    ? { question: made.question, args: made.args }
    : { players: made.players, seat: made.seat, options: made.options ?? {}, seed: dealt };
}

/** Adds it to the end of the stage's file, and leaves the rest of that as it is. */
export function keepCase({ course, game }: CourseGame, stage: number, kept: KeptCase, keeping: Keeping): Kept {
  const { title, isHidden = false } = keeping;
  const courseFolder = course.file === undefined ? undefined : path.dirname(course.file);
  const directory = path.resolve(keeping.directory ?? (isProject('.') ? '.' : (courseFolder ?? '.')));
  const isCourses = directory === courseFolder && !isProject(directory);
  if (isHidden && !isCourses) throw new InputError("Only a course has hidden cases. Run this in the course's folder.");
  if ('question' in kept && !game.questionMakers?.[kept.question])
    throw new InputError(
      `Cases of ${kept.question} cannot be kept. To run this one again, give "ludus check" its --case and --seed.`,
    );

  const folder = path.relative('.', path.join(directory, isHidden ? FOLDERS.hidden : FOLDERS.public));
  const name = (existsSync(folder) ? readdirSync(folder) : []).find((one) => stageOfFile(one) === stage);
  const file = path.join(folder, name ?? `stage-${stage}.yaml`);
  const before = name === undefined ? '' : decodeText(readFileSync(file));
  const earlier = parseCases(before, file, game);
  const entry = entryText({ ...(title !== undefined && { title }), ...kept });
  if (parseCases(entry, 'The case', game).some((added) => earlier.some((one) => contentOf(one) === contentOf(added))))
    return { file, isNew: false, isCourses };

  const indent = earlier.length === 0 ? '' : /^( *)-\s/m.exec(before)?.[1];
  if (indent === undefined || /^\s*\[/m.test(before.split(/^ *-\s/m)[0] ?? ''))
    throw new InputError(`${file} is a list in square brackets. Begin each of its cases with "- ", and try again.`);
  const after =
    before.replace(/[^\n]$/, '$&\n') +
    entry.replace(/^(?=.)/gm, indent).replaceAll('\n', before.includes('\r\n') ? '\r\n' : '\n');
  parseCases(after, file, game);
  writeWhole(file, after);
  return { file, isNew: true, isCourses };
}

/** The same for two cases that ask the same. */
export function contentOf({ title, place, isHidden, ...rest }: WrittenCase): string {
  return JSON.stringify({ ...rest, made: undefined });
}

function entryText(entry: object): string {
  const document = new Document([entry], { aliasDuplicateObjects: false });
  visit(document, { Pair: (_, { value }) => void (isCollection(value) && (value.flow = true)) });
  return document.toString({ lineWidth: 0 });
}
