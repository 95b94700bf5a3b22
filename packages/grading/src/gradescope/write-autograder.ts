import { InputError, quote, suggest } from '@ludus/core';
import type { CourseGame, CourseStage } from '../check/course-game.js';
import { stageBudget } from '../check/course-stage.js';
import { playerIn } from '../course/course-host.js';
import { courseWarnings } from '../course/warnings.js';
import { wholeCourse } from '../course/whole-course.js';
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
  const chosen = language === undefined ? [...JAVA, ...PYTHON] : LANGUAGES.get(language.toLowerCase());
  if (!chosen)
    throw new InputError(
      `--lang: there is no language ${quote(language)}. ${suggest(language ?? '', [...LANGUAGES.keys()])}`,
    );
  if (!/\.zip$/i.test(file)) throw new InputError(`--out: ${quote(file)} has to end in .zip.`);
  const languages = [...new Set([...chosen, ...opponentLanguages(syllabus, stage)])];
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
  const warnings = await courseWarnings(syllabus, [stage]);
  const courseEntries = [...wholeCourse(syllabus)].map(([name, content]) => ({ name, content }));
  const secret = courseSecret(course);
  const entries = [
    { name: 'setup.sh', content: setupScript(assignment), mode: 0o755 },
    { name: 'run_autograder', content: runScript(assignment), mode: 0o755 },
    { name: 'ludus.secret', content: `${secret.text}\n`, mode: 0o600 },
    ...courseEntries,
    ...vendoredFiles(cliFolder, gamePackage),
  ];
  await saveZip(file, entries, 0o600);

  if (secret.isNew) warnings.push(`Made the course secret, ${secret.file}. Keep it: a regrade needs it.`);
  if (needsWholeTerm(course))
    warnings.push(
      'The course has slip days, dates by section or points to win back, so Gradescope will take nothing off for lateness. For the final grades, give its export to "ludus grade".',
    );
  const budgetMs = stageBudget(course, stage);
  if ((2 * budgetMs) / 1000 > assignment.seconds)
    warnings.push(
      `A stage may use ${budgetMs / 1000} s of processor time, more than half a CPU has in ${minutes} min. Give the assignment more CPU, or more time with --minutes.`,
    );
  if (stage.opponent)
    warnings.push(
      'The time of your opponent comes on top of that of the student. "ludus course check" says how long the stage takes.',
    );
  return { warnings };
}

function opponentLanguages({ folder }: CourseGame, { opponent }: CourseStage): string[] {
  const names = folder && opponent ? [...playerIn(folder, opponent.path, '').keys()] : [];
  return names.flatMap((name) => LANGUAGES.get(name.replace(/^.*\./, '')) ?? []);
}
