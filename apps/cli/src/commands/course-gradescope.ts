import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { InputError, quote, suggest } from '@ludus/core';
import { COURSE_FILE, courseSecret, writeZip, type Syllabus } from '@ludus/grading';
import { runScript, setupScript } from '../../../../packages/grading/src/gradescope/scripts.js';
import { say, sayJson } from '../terminal.js';
import { vendoredFiles } from '../../../../packages/grading/src/pack/vendor.js';
import { chooseStages, openWorkspace, type GlobalOptions } from '../workspace.js';

interface Options extends GlobalOptions {
  readonly stage: number;
  readonly lang?: string;
  readonly minutes: number;
  readonly out?: string;
}

const JAVA = ['openjdk-17-jdk-headless'];
const PYTHON = ['python3'];
const PACKAGES = new Map([
  ['java', JAVA],
  ['python', PYTHON],
  ['py', PYTHON],
  ...['ts', 'typescript', 'js', 'javascript'].map((name): [string, string[]] => [name, []]),
]);
/** Of Gradescope's time limit, for its own start and our last words. */
const SPARE_SECONDS = 45;

export async function run(options: Options): Promise<number> {
  const { stage, lang, minutes, out = `autograder-stage-${stage}.zip` } = options;
  const syllabus = await openWorkspace(options);
  const { course, game, gamePackage } = syllabus;
  const points = chooseStages(syllabus, stage)[0]?.settings.points;
  const packages = lang === undefined ? [...JAVA, ...PYTHON] : PACKAGES.get(lang.toLowerCase());
  if (!packages)
    throw new InputError(`--lang: there is no language ${quote(lang)}. ${suggest(lang ?? '', [...PACKAGES.keys()])}`);
  if (!/\.zip$/i.test(out)) throw new InputError(`--out: ${quote(out)} has to end in .zip.`);
  const assignment = { game: gamePackage.name, stage, packages, seconds: minutes * 60 - SPARE_SECONDS };
  const settings = courseFiles(syllabus);
  const secret = courseSecret(course);

  mkdirSync(path.dirname(out), { recursive: true });
  writeFileSync(out, '', { mode: 0o600 });
  await writeZip(out, [
    { name: 'setup.sh', content: setupScript(assignment), mode: 0o755 },
    { name: 'run_autograder', content: runScript(assignment), mode: 0o755 },
    { name: 'ludus.secret', content: `${secret.text}\n`, mode: 0o600 },
    ...settings,
    ...vendoredFiles(gamePackage),
  ]);

  const warn = (text: string): boolean => process.stderr.write(`${text}\n`);
  if (secret.isNew) warn(`Made the course secret, ${secret.file}. Keep it: a regrade needs it.`);
  if ((2 * course.stageMs) / 1000 > assignment.seconds)
    warn(
      `A stage may use ${course.stageMs / 1000} s of processor time, more than half a CPU has in ${minutes} min. Give the assignment more CPU, or more time with --minutes.`,
    );
  if (options.json) sayJson({ file: out, game: game.name, stage, points, minutes });
  else
    say(
      `Wrote ${out}, the autograder for stage ${stage} of ${game.title}.`,
      `Upload it to a programming assignment with ${points} autograder points and a timeout of ${minutes} min.`,
      'It holds the course secret, so keep it from students.',
    );
  return 0;
}

/** The course file, and the files that it names, such as a word list. */
function courseFiles({ course, game, resources }: Syllabus): { name: string; content: Uint8Array | string }[] {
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
