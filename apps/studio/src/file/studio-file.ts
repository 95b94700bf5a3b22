// The studio as one file. All that it has of the course comes from the public copy, which is what a pack has.
import { gzipSync } from 'node:zlib';
import { InputError } from '@ludus/core';
import { parseCourse, type CourseGame } from '@ludus/grading/check';
import { courseFiles } from '@ludus/grading/pack';
import { decodeText, gameEntry, SOURCE_RULES, type PlayerFiles } from '@ludus/runner';
import { pythonKit } from '@ludus/runner/project';
import type { Files } from '../project.js';
import { studioContents, textsOf } from '../studio-data.js';
import { studioPage } from '../studio-page.js';
import type { CoursePayload } from '../worker/payload.js';
import { notices } from './notices.js';
import { pythonParts, workerScript } from './scripts.js';

const COURSE_FOLDER = '.ludus/course/';
/** Without `runtimes`, a course may be graded with any Python that Ludus runs on. */
const OLDEST_PYTHON = '3.9';

export interface StudioFileSettings {
  /** As typed after `--lang`. */
  readonly language: string;
  /** Ludus's, which the page shows. */
  readonly version: string;
  /** For a page that an arena serves, which keeps the work and takes it in: the path of the course there. */
  readonly arena?: string;
}

export async function studioFile(
  syllabus: CourseGame,
  { language, version, arena }: StudioFileSettings,
): Promise<string> {
  const { course, game, gamePackage } = syllabus;
  const { data, project } = await studioContents(syllabus, language, version);
  if (project.language === 'java')
    throw new InputError(
      'Java cannot run in a page. Give your students the pack: its "ludus studio" is the same page, over their own JDK.',
    );
  const python = project.language === 'python' ? await pythonParts() : undefined;

  const published = await courseFiles(syllabus);
  const textOf = (name: string): string => decodeText(published.get(name) ?? new Uint8Array());
  const settings = textOf('ludus.yaml');
  const { plans = [], options } = parseCourse(settings, 'ludus.yaml', [game.name]);
  const stages = [...plans].flatMap(([, { code }]) =>
    code === undefined ? [] : [[code, textOf(COURSE_FOLDER + code)] as const],
  );
  const resources = Object.keys(syllabus.resources).map((key) => {
    const name = options.get(game.name)?.[key] ?? '';
    return [key, { name, text: textOf(name) }] as const;
  });
  const inFolder = [...published].flatMap(([name, content]) =>
    name.startsWith(COURSE_FOLDER) ? [[name.slice(COURSE_FOLDER.length), content] as const] : [],
  );
  const payload: CoursePayload = {
    ...{ settings, packageName: gamePackage.packageName, playerFile: project.playerFile },
    hasView: gameEntry(gamePackage, './view') !== undefined,
    resources: Object.fromEntries(resources),
    courseFiles: textsOf(new Map(inFolder.filter(([name]) => !/^(handouts|starter|stages)\//.test(name)))),
    provided: inBase64(project.provided),
    support: inBase64(
      new Map(
        [...project.personal, ...project.support].filter(([name]) => !name.split('/').some(SOURCE_RULES.ignores)),
      ),
    ),
    python: python && { kit: pythonKit(game, ['survey.py']), gradedWith: course.runtimes?.python ?? OLDEST_PYTHON },
  };
  return studioPage({ ...data, arena }, gamePackage, {
    script: pack(await workerScript(gamePackage, Object.fromEntries(stages))),
    course: pack(JSON.stringify(payload)),
    ...(python && {
      pythonScript: pack(python.script),
      pythonWasm: pack(python.wasm),
      pythonLibrary: pack(python.library),
    }),
    notices: pack(notices(python?.version)),
  });
}

function pack(content: string | Uint8Array): string {
  return gzipSync(content, { level: 9 }).toString('base64');
}

function inBase64(files: PlayerFiles): Files {
  return Object.fromEntries([...files].map(([name, content]) => [name, Buffer.from(content).toString('base64')]));
}
