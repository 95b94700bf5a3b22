import { readFileSync } from 'node:fs';
import path from 'node:path';
import { InputError, quote, suggest } from '@ludus/core';
import type { CourseGame, CourseStage } from '../check/course-game.js';
import { COURSE_FILE } from '../course/course.js';
import type { ZipEntry } from '../download/zip.js';
import { courseSecret } from '../grade/secret.js';
import { needsWholeTerm } from './metadata.js';
import { vendoredFiles } from '../pack/vendor.js';
import { saveZip } from '../pack/zip-file.js';
import { runScript, setupScript } from './scripts.js';

const JAVA = ['java'];
const PYTHON = ['python'];
/** Ubuntu keeps only these. A later JDK compiles for an earlier Java. */
const LASTING_JAVAS = [17, 21, 25];
const LANGUAGES = new Map([
  ['java', JAVA],
  ['python', PYTHON],
  ['py', PYTHON],
  ...['ts', 'typescript', 'js', 'javascript'].map((name): [string, string[]] => [name, []]),
]);
/** Of Gradescope's time limit, for its own start and our last words. */
const SPARE_SECONDS = 45;

export interface AutograderSettings {
  readonly syllabus: CourseGame;
  readonly stage: CourseStage;
  /** The one language to install. The default is all of them. */
  readonly language?: string;
  /** The assignment's timeout. */
  readonly minutes: number;
  /** The folder of the package `@ludus/cli`, which is copied into the zip. */
  readonly cliFolder: string;
}

/** Writes the zip for one Gradescope assignment, and gives what the instructor should know of it. */
export async function writeAutograder(file: string, settings: AutograderSettings): Promise<{ warnings: string[] }> {
  const { syllabus, stage, language, minutes, cliFolder } = settings;
  const { course, gamePackage } = syllabus;
  const languages = language === undefined ? [...JAVA, ...PYTHON] : LANGUAGES.get(language.toLowerCase());
  if (!languages)
    throw new InputError(
      `--lang: there is no language ${quote(language)}. ${suggest(language ?? '', [...LANGUAGES.keys()])}`,
    );
  if (!/\.zip$/i.test(file)) throw new InputError(`--out: ${quote(file)} has to end in .zip.`);
  const { java = 17, python } = course.runtimes ?? {};
  const jdk = `openjdk-${LASTING_JAVAS.find((version) => version >= java) ?? java}-jdk-headless`;
  const packages = languages.map((name) => (name === 'java' ? jdk : 'python3'));
  const assignment = {
    game: gamePackage.name,
    stage: stage.number,
    packages,
    python: languages.includes('python') ? python : undefined,
    seconds: minutes * 60 - SPARE_SECONDS,
  };
  const courseEntries = courseFiles(syllabus);
  const secret = courseSecret(course);
  const entries = [
    { name: 'setup.sh', content: setupScript(assignment), mode: 0o755 },
    { name: 'run_autograder', content: runScript(assignment), mode: 0o755 },
    { name: 'ludus.secret', content: `${secret.text}\n`, mode: 0o600 },
    ...courseEntries,
    ...vendoredFiles(cliFolder, gamePackage),
  ];
  await saveZip(file, entries, 0o600);

  const warnings = secret.isNew ? [`Made the course secret, ${secret.file}. Keep it: a regrade needs it.`] : [];
  if (needsWholeTerm(course))
    warnings.push(
      'The course has slip days, dates by section or points to win back, so Gradescope will take nothing off for lateness. For the final grades, give its export to "ludus grade".',
    );
  if ((2 * course.stageMs) / 1000 > assignment.seconds)
    warnings.push(
      `A stage may use ${course.stageMs / 1000} s of processor time, more than half a CPU has in ${minutes} min. Give the assignment more CPU, or more time with --minutes.`,
    );
  return { warnings };
}

/** The course file, and the files that it names, such as a word list. */
function courseFiles({ course, game, resources }: CourseGame): ZipEntry[] {
  if (course.file === undefined) return [{ name: COURSE_FILE, content: `version: 1\ngame: ${game.name}\n` }];
  const folder = path.dirname(course.file);
  const named = Object.keys(resources).map((key) => {
    const given = course.options.get(game.name)?.[key] ?? '';
    const name = path.posix.normalize(given);
    if (path.isAbsolute(given) || name.startsWith('../') || name.includes('\\'))
      throw new InputError(
        `${course.placeOf(game.name, key)}: ${given} cannot go into the zip. Put it in the course file's folder, and name it from there, with forward slashes.`,
      );
    return { name, content: readFileSync(path.join(folder, name)) };
  });
  return [{ name: COURSE_FILE, content: readFileSync(course.file) }, ...named];
}
