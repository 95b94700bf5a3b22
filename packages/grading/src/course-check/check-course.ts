// All of `ludus course check`: it tries a course as its students and its grading will.
import { existsSync } from 'node:fs';
import path from 'node:path';
import { InputError, listOf, plural } from '@ludus/core';
import type { PlayerFiles } from '@ludus/runner';
import type { CourseGame, CourseStage } from '../check/course-game.js';
import { surveyStage } from '../check/survey.js';
import { FOLDERS, NO_FILES } from '../course/course-folder.js';
import { playerIn } from '../course/course-host.js';
import { readFolder } from '../course/disk-folder.js';
import { languageOf, LANGUAGES } from '../course/starter-files.js';
import { courseWarnings } from '../course/warnings.js';
import type { GradingContext } from '../grade/submission.js';
import { findingsOf, type Finding } from './findings.js';
import { findLeaks } from './leaks.js';
import { passMarkWarnings } from './pass-mark.js';
import { constantScore, trySolution, tryStarter, type Solution } from './trials.js';

export interface CourseCheck extends GradingContext {
  readonly stages: readonly CourseStage[];
  /** Their files or folders. The default is those that the course file names. */
  readonly solutions?: readonly string[];
  /** How often each is graded. */
  readonly seeds: number;
  readonly students: number;
  /** What students get in this language, and the links in it that lead nowhere. */
  handOut(language: string): Promise<{ starter: PlayerFiles; all: PlayerFiles; brokenLinks: readonly string[] }>;
  onFinding?(finding: Finding): void;
  onProgress?(done: number, total: number): void;
}

export interface CourseReport {
  readonly findings: readonly Finding[];
  /** For the whole class, on this machine. A stage at which no solution could be graded has none. */
  readonly estimates: readonly { readonly stage: number; readonly ms: number }[];
}

export async function checkCourse(check: CourseCheck): Promise<CourseReport> {
  const { syllabus, stages, seeds, students } = check;
  const findings: Finding[] = [];
  const report = (more: readonly Finding[]): void =>
    more.forEach((one) => (findings.push(one), check.onFinding?.(one)));
  const solutions = readSolutions(syllabus, check.solutions);

  report(findingsOf('settings', 'warning', await courseWarnings(syllabus, stages), 'Every setting has an effect.'));
  for (const stage of stages) report(await checkCases(check, stage));

  const languages = languagesOf(syllabus, solutions);
  const packs = [];
  for (const language of languages) packs.push({ language, ...(await check.handOut(language)) });
  const inPacks = `the ${plural(languages.length, 'pack').replace(/^\d+ /, '')} for ${listOf(languages)}`;
  report(
    findingsOf(
      'links',
      'problem',
      packs.flatMap(({ brokenLinks }) => brokenLinks),
      `Every link leads somewhere, in ${inPacks}.`,
    ),
  );
  const byName = new Map(solutions.map(({ name, files }) => [name, files]));
  report(
    findingsOf(
      'secrets',
      'problem',
      packs.flatMap(({ all }) => findLeaks(syllabus, all, byName)),
      `Nothing hidden is in ${inPacks}.`,
    ),
  );
  for (const { language, starter } of packs) report(await tryStarter(check, language, starter, stages));

  if (solutions.length === 0)
    report([
      {
        level: 'problem',
        topic: 'solution',
        message:
          'Nothing shows that the stages can be passed. Put your solution in a folder here, and add "solution: ./FOLDER" to the course file.',
      },
    ]);
  const estimates = [];
  for (const stage of stages) {
    const times: number[] = [];
    for (const solution of solutions) {
      const { findings: found, ms } = await trySolution(check, solution, stage, seeds);
      report(found);
      if (ms !== undefined) times.push(ms);
    }
    if (times.length > 0) estimates.push({ stage: stage.number, ms: Math.round(Math.max(...times) * students) });
  }
  return { findings, estimates };
}

async function checkCases(context: GradingContext, stage: CourseStage): Promise<Finding[]> {
  const { number, settings, written = [] } = stage;
  const { cases } = await surveyStage(context.syllabus, stage);
  const hidden = written.filter(({ isHidden }) => isHidden).length;
  const counts = [
    `${cases.length - written.length} generated`,
    ...(written.length > hidden ? [`${written.length - hidden} public`] : []),
    ...(hidden > 0 ? [`${hidden} hidden`] : []),
  ];
  const found: Finding[] = [
    {
      level: 'ok',
      topic: 'cases',
      message: `Stage ${number}: all ${plural(cases.length, 'case')} can be run (${listOf(counts)}).`,
    },
    ...passMarkWarnings(stage, cases).map((message): Finding => ({ level: 'warning', topic: 'settings', message })),
  ];
  const free = await constantScore(context, stage, cases);
  if (free === undefined) return found;
  if (free === 0)
    return [
      ...found,
      { level: 'ok', topic: 'starter', message: `Stage ${number}: always giving the same answer earns nothing.` },
    ];
  const advice = stage.discountsConstants
    ? 'Some question has the same right answer in all its cases. Give it more.'
    : 'Between terms, write "version: 2" in the course file, and it earns none.';
  const message = `Stage ${number}: always giving the same answer earns ${free} of ${settings.points} points. ${advice}`;
  return [...found, { level: stage.discountsConstants ? 'problem' : 'warning', topic: 'starter', message }];
}

function readSolutions({ course }: CourseGame, given: readonly string[] | undefined): Solution[] {
  const named = course.solutions?.map(
    (name) => path.relative('.', path.resolve(path.dirname(course.file ?? '.'), name)) || '.',
  );
  return (given ?? named ?? []).map((name) => {
    const place = given ? '--solution' : course.placeOf('solution');
    if (!existsSync(name)) throw new InputError(`${place}: there is no file or folder ${name}.`);
    const whole = path.resolve(name);
    return { name, files: playerIn(readFolder(path.dirname(whole)), path.basename(whole), place) };
  });
}

/** Those that the course has a solution or a starter in. With neither, the one that needs nothing installed. */
function languagesOf({ folder = NO_FILES }: CourseGame, solutions: readonly Solution[]): string[] {
  const solved = solutions.flatMap(({ files }) =>
    [...files.keys()].filter((name) => !name.endsWith('.d.ts')).map(languageOf),
  );
  const used = LANGUAGES.filter(
    (language) => solved.includes(language) || folder.filesIn(`${FOLDERS.starter}/${language}`).size > 0,
  );
  return used.length > 0 ? used : ['js'];
}
