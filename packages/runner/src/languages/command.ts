import { existsSync, readFileSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import path from 'node:path';
import { InputError, quote, suggest } from '@ludus/core';
import { StartFailure } from '../portable/types.js';
import { listFiles } from '../system/player-files.js';
import { decodeText } from '../system/text.js';
import { programEndings, which } from '../system/which.js';
import { commandDialect } from '../portable/dialects/command.js';
import { runBuild } from './command-build.js';
import { knownGoodCommand } from './command-known-good.js';
import type { Language } from './language.js';

const FILE = 'ludus-player.json';
const KEYS = ['version', 'build', 'command'];

type Words = readonly [program: string, ...args: string[]];

/** Any language: a small file names the commands that build and start a program that speaks the protocol itself. */
export const command: Language = {
  ...commandDialect,
  name: 'command',
  playerFiles: [FILE],
  knownGood: knownGoodCommand(FILE),
  owns: (name) => name === FILE,
  companions: (root) => listFiles(root),

  async build(context) {
    const { source, sandbox } = context;
    const file = path.posix.basename(source.entry).toLowerCase();
    const { build, start } = readManifest(file, decodeText(source.files.get(source.entry) ?? Buffer.alloc(0)));
    for (const words of [build, start]) if (words) locate(words[0], '.', file);
    return {
      key: `command ${sandbox}`,
      async write(directory) {
        const folder = path.join(directory, 'source', path.dirname(source.entry));
        if (build) await runBuild([locate(build[0], folder), ...build.slice(1)], directory, context);
        if (!['', ...programEndings(start[0])].some((ending) => existsSync(locate(start[0], folder) + ending))) {
          throw mistake(
            file,
            `its command starts ${start[0]}, and there is no such file${build ? ' after the build' : ''}.`,
          );
        }
        // Outside the folder that the build could write to.
        await writeFile(path.join(directory, 'command.json'), JSON.stringify(start));
      },
    };
  },

  launch(program) {
    const [name, ...args] = JSON.parse(readFileSync(path.join(program.directory, 'command.json'), 'utf8')) as Words;
    const folder = path.join(program.directory, 'source', path.dirname(program.entry));
    return { command: locate(name, folder), args, channel: 'stdio', runtime: [], overheadMb: 64, inBuild: true };
  },
};

function readManifest(file: string, text: string): { build: Words | undefined; start: Words } {
  let manifest: unknown;
  try {
    manifest = JSON.parse(text);
  } catch (error) {
    throw mistake(file, `it is not JSON (${(error as Error).message}).`);
  }
  const fields = Object(manifest) as Record<string, unknown>;
  const unknown = Object.keys(fields).find((key) => !KEYS.includes(key));
  if (unknown !== undefined) throw mistake(file, `there is no setting ${quote(unknown)}. ${suggest(unknown, KEYS)}`);
  if ((fields.version ?? 1) !== 1)
    throw mistake(file, `it has version ${quote(fields.version)}, and this Ludus knows version 1.`);
  const words = (key: string): Words => {
    const value = fields[key];
    const list: unknown[] = typeof value === 'string' ? (value.match(/\S+/g) ?? []) : Array.isArray(value) ? value : [];
    if (list[0] && list.every((word) => typeof word === 'string' && !word.includes('\0')))
      return list as unknown as Words;
    throw mistake(file, `"${key}" has to be a list of words, with the program first.`);
  };
  return { build: fields.build === undefined ? undefined : words('build'), start: words('command') };
}

function mistake(file: string, cause: string): StartFailure {
  const hint =
    'It looks like this: {"version": 1, "build": ["g++", "-o", "player", "player.cpp"], "command": ["./player"]}';
  return new StartFailure({ code: 'bad-command-file', message: `${file} cannot be used: ${cause}`, hint });
}

/** A name with a slash is the player's own file. Any other has to be installed, which is this machine's business. */
function locate(name: string, folder: string, file = FILE): string {
  if (/[\\/]/.test(name)) return path.resolve(folder, name);
  const found = which(name);
  if (found === undefined)
    throw new InputError(
      `${file} needs the program ${quote(name)}, which is not installed here. For a file of the player's own, write "./${name}".`,
    );
  return found;
}
