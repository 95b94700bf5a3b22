// The studio over a folder on this computer.
import path from 'node:path';
import { InputError } from '@ludus/core';
import type { CourseGame } from '@ludus/grading';
import { isGenerated } from '@ludus/runner/portable';
import { buildProgram, listFiles } from '@ludus/runner';
import type { JsonSocket, Site } from '@ludus/viewer';
import { createEngine } from '../engine/engine.js';
import { connect } from '../rpc.js';
import { studioContents } from '../studio-data.js';
import { studioPage } from '../studio-page.js';
import type { LocalEngine, PageEvents } from '../wire.js';
import { Folder } from './folder.js';
import { localHost } from './local-host.js';

/** The page sends all of a player's files at once. */
export const MOST_MESSAGE_BYTES = 40_000_000;
const LANGUAGES: Readonly<Record<string, string>> = { py: 'python', java: 'java', ts: 'ts', js: 'js' };

export interface LocalStudioSettings {
  readonly directory: string;
  /** Ludus's, which the page shows. */
  readonly version: string;
}

/** Gives the link. */
export async function publishStudio(
  site: Pick<Site, 'publish'>,
  syllabus: CourseGame,
  settings: LocalStudioSettings,
): Promise<string> {
  const root = path.resolve(settings.directory);
  const playerFile = await findPlayerFile(settings.directory, syllabus);
  const language = LANGUAGES[/\.[cm]?(\w+)$/.exec(playerFile.toLowerCase())?.[1] ?? ''];
  if (language === undefined || /\.json$/.test(playerFile))
    throw new InputError(
      `${playerFile} is not in Python, Java, TypeScript or JavaScript, which are all that the studio knows.`,
    );
  const { data, project } = await studioContents(syllabus, language, settings.version);
  const beside = (name: string): string => path.posix.join(path.posix.dirname(playerFile), name);
  const given = new Set([
    ...project.support.keys(),
    ...project.personal.keys(),
    ...[...project.provided.keys()].map(beside),
  ]);
  const folder = new Folder(root, (name) => given.has(name) || isGenerated(name, syllabus.game.name));
  const own = { ...data.project, playerFile, key: `${data.project.key}/${root}` };
  const text = studioPage({ ...data, folder: root, project: own }, syllabus.gamePackage);

  function serve(socket: JsonSocket): void {
    const host = localHost(syllabus, folder, playerFile);
    const { close, ...engine } = createEngine(host, {
      onProgress: (done, total) => void page.$callEvent('onProgress', done, total),
      onTable: (event) => void page.$callEvent('onTable', event),
    });
    const calls: LocalEngine = { ...engine, read: () => folder.read(), write: (changes) => folder.write(changes) };
    const page = connect<PageEvents>(calls, {
      send: (message) => socket.send(JSON.parse(message)),
      onText: (listener) => socket.onMessage((message) => listener(JSON.stringify(message ?? {}))),
    });
    const tell = (): void => void page.$callEvent('onFolder');
    const stopWatching = folder.watch(tell);
    // The folder may have changed while the page had no connection.
    tell();
    socket.onClose(() => {
      stopWatching();
      close();
      void host.close();
    });
  }

  return site.publish({ page: (name) => (name === '' ? text : undefined), connect: serve });
}

async function findPlayerFile(directory: string, { gamePackage }: CourseGame): Promise<string> {
  const built = await buildProgram(directory, { game: gamePackage });
  if (!('fault' in built)) return built.entry;
  const { code, message, trace } = built.fault;
  const named = listFiles(directory).find((name) => /(^|\/)player\.(py|java|ts|js)$/i.test(name));
  const found = code === 'no-player' ? undefined : (named ?? trace?.[0]?.file);
  if (found === undefined)
    throw new InputError(`${message} To start a player there: ludus new ${directory} --lang python`);
  return found;
}
