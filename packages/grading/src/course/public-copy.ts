// The part of a course that students get. Whatever is not named here stays with the instructor.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { decodeText, STARTER_LANGUAGES, type PlayerFiles } from '@ludus/runner';
import { stringify } from 'yaml';
import type { CourseGame, CourseStage } from '../check/course-game.js';
import { opponentName } from '../check/course-stage.js';
import { COURSE_IN_PROJECT, FOLDERS, NO_FILES } from './course-folder.js';
import { playerIn } from './course-host.js';
import { COURSE_FILE } from './course.js';
import { byStage } from './deadlines.js';
import { compileStage, stageFiles } from './own-stages.js';
import { parseYaml, type Setting } from './yaml-settings.js';

const PUBLIC_KEYS = [
  'title',
  'timezone',
  'limits',
  'imports',
  'runtimes',
  'commands',
  'tutor',
  'editable',
  'stages',
  'late',
  'sections',
  'attempts',
  'winBack',
  'rubric',
];
const HEADING = "# Your course's settings. Changing this copy does not change how you are graded.\n";

export interface PublicCourse {
  readonly text: string;
  /** The files that the text names, relative to it. */
  readonly resources: readonly { readonly name: string; readonly content: Uint8Array }[];
}

/** The course file for students: no extensions, no other game's options, and no comments, which may name people. */
export function publicCourse(syllabus: CourseGame, resourceFolder: string): PublicCourse {
  const { course, game, gamePackage, resources: used, folder } = syllabus;
  const { file } = course;
  const text = file === undefined ? course.text : decodeText(readFileSync(file));
  const given = text === undefined ? [] : parseYaml(text, file ?? COURSE_FILE).entries();
  const kept = new Map(
    given.flatMap(([typed, setting]) => {
      const key = PUBLIC_KEYS.find((one) => one.toLowerCase() === typed.toLowerCase());
      return key === undefined || setting.isEmpty ? [] : [[key, setting] as const];
    }),
  );
  const stages = publicStages(syllabus, byStage(kept.get('stages')));
  const options = { ...course.options.get(game.name) };
  const resources = [];
  for (const [key, value] of Object.entries(options)) {
    if (!Object.hasOwn(used, key)) continue;
    const name = `${resourceFolder}/${key}.txt`;
    const sent = course.text === undefined ? undefined : folder?.read(path.posix.normalize(value));
    resources.push({ name, content: sent ?? readFileSync(path.resolve(path.dirname(file ?? '.'), value)) });
    options[key] = name;
  }
  const settings = {
    version: String(course.version ?? 1),
    game: game.name,
    ...(gamePackage.track && { track: gamePackage.track }),
    ...Object.fromEntries([...kept].map(([key, setting]) => [key, plain(setting)])),
    ...(Object.keys(stages).length > 0 && { stages }),
    ...(Object.keys(options).length > 0 && { [game.name]: options }),
  };
  return { text: HEADING + stringify(settings, { schema: 'failsafe' }), resources };
}

export function isPublicCopy(text: string): boolean {
  return text.startsWith(HEADING.trimEnd());
}

/** The files in the course's `handouts`, without those of a stage that it does not have. */
export function ownHandouts({ stages, folder = NO_FILES }: CourseGame): PlayerFiles {
  const isGiven = (name: string): boolean => {
    const number = /^stage-(\d+)\.\w+$/.exec(name)?.[1];
    return number === undefined || stages.some((stage) => stage.number === Number(number));
  };
  return new Map([...folder.filesIn(FOLDERS.handouts)].filter(([name]) => isGiven(name)));
}

/** What `check` and `new` need of the course's folder, by its paths in a student's project. */
export async function publicFiles(syllabus: CourseGame): Promise<PlayerFiles> {
  const { course, gamePackage, stages, folder = NO_FILES } = syllabus;
  const files = new Map<string, Uint8Array>();
  const add = (name: string, content: Uint8Array | string): void =>
    void files.set(`${COURSE_IN_PROJECT}/${name}`, Buffer.from(content as string));

  for (const [name, content] of ownHandouts(syllabus)) add(`${FOLDERS.handouts}/${name}`, content);
  for (const language of STARTER_LANGUAGES)
    for (const [name, content] of folder.filesIn(`${FOLDERS.starter}/${language}`))
      add(`${FOLDERS.starter}/${language}/${name}`, content);
  // A stage knows the right answers, so it goes out as a game's checkers do.
  for (const file of stageFiles(course).values())
    add(compiledName(file), await (await compileStage(file, folder, gamePackage)).minified());
  for (const { number, written = [], opponent } of stages) {
    const cases = written
      .filter(({ isHidden }) => !isHidden)
      .map(({ place, isHidden, ...rest }) => ({ ...rest, made: undefined }));
    if (cases.length > 0)
      add(`${FOLDERS.public}/stage-${number}.yaml`, `[\n${cases.map((one) => JSON.stringify(one)).join(',\n')}\n]\n`);
    if (!opponent?.isShared) continue;
    const isSingle = folder.read(opponent.path) !== undefined;
    for (const [name, content] of playerIn(folder, opponent.path, ''))
      add(isSingle ? opponent.path : `${opponent.path}/${name}`, content);
  }
  return files;
}

function publicStages({ course, stages }: CourseGame, given: ReadonlyMap<number, Setting>): Record<string, unknown> {
  // A section's dates may still count from a skipped stage's.
  const skipped = [...given.keys()]
    .filter((number) => course.plans?.get(number)?.skip)
    .map((number) => [number, { skip: 'true', due: course.due.get(number) }]);
  const kept = stages.flatMap((stage) => {
    const settings = publicStage(stage, course.plans?.get(stage.number)?.code, given.get(stage.number));
    return Object.keys(settings).length > 0 ? [[stage.number, settings]] : [];
  });
  return Object.fromEntries([...kept, ...skipped]);
}

function publicStage(stage: CourseStage, code: string | undefined, given: Setting | undefined): object {
  const { opponent, hasHiddenCases } = stage;
  const changes = {
    ...(code !== undefined && { use: `./${compiledName(code)}` }),
    ...(hasHiddenCases && { hasHiddenCases: 'true' }),
    ...(opponent?.isShared === false && {
      ...{ opponent: opponent.practice, standsInFor: opponentName(stage) },
      ...{ shareOpponent: undefined, practiceOpponent: undefined },
    }),
  };
  const replaced = Object.keys(changes).map((key) => key.toLowerCase());
  const kept = (given?.entries() ?? []).filter(([key]) => !replaced.includes(key.toLowerCase()));
  return { ...Object.fromEntries(kept.map(([key, value]) => [key, plain(value)])), ...changes };
}

function compiledName(file: string): string {
  return file.replace(/\.ts$/, '.js');
}

function plain(setting: Setting): unknown {
  if (setting.isMap) return Object.fromEntries(setting.entries().map(([key, value]) => [key, plain(value)]));
  if (setting.isEmpty) return '';
  const items = setting.items();
  return items[0] === setting ? setting.text() : items.map(plain);
}
