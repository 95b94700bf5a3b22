import { readFileSync } from 'node:fs';
import path from 'node:path';
import { decodeText } from '@ludus/runner';
import { stringify } from 'yaml';
import type { CourseGame } from '../check/course-game.js';
import { parseYaml, type Setting } from './yaml-settings.js';

/** Any setting that is not named here stays with the instructor. */
const PUBLIC_KEYS = [
  'title',
  'timezone',
  'limits',
  'imports',
  'runtimes',
  'commands',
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
export function publicCourse(
  { course, game, gamePackage, resources: used }: CourseGame,
  resourceFolder: string,
): PublicCourse {
  const { file } = course;
  const given = file === undefined ? [] : parseYaml(decodeText(readFileSync(file)), file).entries();
  const kept = given.flatMap(([typed, setting]) => {
    const key = PUBLIC_KEYS.find((one) => one.toLowerCase() === typed.toLowerCase());
    return key === undefined || setting.isEmpty ? [] : [[key, plain(setting)] as const];
  });
  const options = { ...course.options.get(game.name) };
  const resources = [];
  for (const [key, value] of Object.entries(options)) {
    if (!Object.hasOwn(used, key)) continue;
    const name = `${resourceFolder}/${key}.txt`;
    resources.push({ name, content: readFileSync(path.resolve(path.dirname(file ?? '.'), value)) });
    options[key] = name;
  }
  const settings = {
    version: '1',
    game: game.name,
    ...(gamePackage.track && { track: gamePackage.track }),
    ...Object.fromEntries(kept),
    ...(Object.keys(options).length > 0 && { [game.name]: options }),
  };
  return { text: HEADING + stringify(settings, { schema: 'failsafe' }), resources };
}

function plain(setting: Setting): unknown {
  if (setting.isMap) return Object.fromEntries(setting.entries().map(([key, value]) => [key, plain(value)]));
  if (setting.isEmpty) return '';
  const items = setting.items();
  return items[0] === setting ? setting.text() : items.map(plain);
}
