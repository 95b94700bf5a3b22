// What makes a project run by itself: the launchers, the pinned packages and the course's public settings.
import { readFileSync } from 'node:fs';
import type { GamePackage, PlayerFiles } from '@ludus/runner';
import type { CourseGame } from '../check/course-game.js';
import { COURSE_FILE } from '../course/course.js';
import { publicCourse, publicFiles } from '../course/public-copy.js';
import { packAsset, vendoredFiles, type VendoredFile } from './vendor.js';

/** The runner leaves this folder and the launchers out of a player. */
export const TOOLS = 'ludus-tools';

const { engines } = JSON.parse(readFileSync(new URL('../../package.json', import.meta.url), 'utf8')) as {
  engines: { node: string };
};
export const OLDEST_NODE = engines.node.replace('>=', '');

// This overrules the project's own .gitignore, which leaves out every node_modules.
const GIT_IGNORE = '!*\n/node-v*\n/node_modules/@esbuild/\n__pycache__/\n.DS_Store\n';

export function textFile(name: string, text: string, mode?: number): VendoredFile {
  return { name, content: Buffer.from(text), mode };
}

export function* toolbox(cliFolder: string, gamePackage: GamePackage): Iterable<VendoredFile> {
  yield textFile('ludus.sh', launcher(cliFolder, 'ludus.sh', '\n'), 0o755);
  yield textFile('ludus.cmd', launcher(cliFolder, 'ludus.cmd', '\r\n'));
  yield { name: `${TOOLS}/start.mjs`, content: packAsset(cliFolder, 'start.mjs') };
  yield textFile(`${TOOLS}/.gitignore`, GIT_IGNORE);
  yield textFile(`${TOOLS}/.gitattributes`, '* -text linguist-vendored\n');
  for (const file of vendoredFiles(cliFolder, gamePackage)) yield { ...file, name: `${TOOLS}/${file.name}` };
}

/** The course file for students, and all that it needs beside it. */
export async function courseFiles(syllabus: CourseGame): Promise<PlayerFiles> {
  const { text, resources } = publicCourse(syllabus, `${TOOLS}/resources`);
  return new Map([
    [COURSE_FILE, Buffer.from(text)],
    ...resources.map(({ name, content }) => [name, content] as const),
    ...(await publicFiles(syllabus)),
  ]);
}

function launcher(cliFolder: string, name: string, newline: string): string {
  const [major, minor = 0] = OLDEST_NODE.split('.').map(Number);
  // Any Node can run this, however old.
  const test = `var v=process.versions.node.split('.');process.exit(v[0]*1000+v[1]*1>=${major}*1000+${minor}?0:1)`;
  return packAsset(cliFolder, name)
    .toString()
    .replaceAll('{{node}}', OLDEST_NODE)
    .replaceAll('{{test}}', test)
    .replace(/\r?\n/g, newline);
}
