import { existsSync, mkdirSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { InputError, plural } from '@ludus/core';
import { fileStore, readClassResults, readSimilarity, RESULTS_FILE, textIn } from '@ludus/grading';
import { isTournament } from '@ludus/tournament';
import { classReport, failurePage, openSite, replayPage } from '@ludus/viewer';
import { openInBrowser, type SiteOptions } from '../browser.js';
import { parseCase, parseMatchFailure } from '../case-file.js';
import { gameOf, openReplay, readSaved } from '../replay-file.js';
import { colors, say, sayJson } from '../terminal.js';
import { viewTournament } from '../view-tournament.js';
import type { GlobalOptions } from '../workspace.js';

interface Options extends GlobalOptions, SiteOptions {
  readonly at?: number;
  readonly export?: string;
}

export async function run(file: string, options: Options): Promise<number> {
  const folder = statSync(file).isDirectory()
    ? file
    : path.basename(file) === RESULTS_FILE
      ? path.dirname(file)
      : undefined;
  if (folder !== undefined && isTournament(folder)) {
    await viewTournament(folder, options);
    return 0;
  }
  const { text, below } =
    folder === undefined
      ? { text: await pageOf(file, options), below: undefined }
      : reportIn(folder, options.export !== undefined);
  if (options.export !== undefined) {
    if (path.resolve(options.export) === path.resolve(file))
      throw new InputError(`That would overwrite ${file}. Give the page another name.`);
    mkdirSync(path.dirname(options.export), { recursive: true });
    const isReplaced = existsSync(options.export);
    writeFileSync(options.export, text);
    if (options.json) sayJson({ file: options.export });
    else
      say(
        `Saved ${options.export}${isReplaced ? ', in place of the file that was there' : ''}. It opens in any browser, with nothing installed.`,
        ...(folder === undefined ? [] : [`It has no links to the students' feedback pages, which stay in ${folder}.`]),
      );
    return 0;
  }
  const url = (await openSite(options)).publish({ page: (name) => (name === '' ? text : below?.(name)) });
  if (options.json) sayJson({ url });
  else say(`Open ${colors().bold(url)}`, colors().dim('Press Ctrl-C to stop.'));
  await openInBrowser(url, options);
  return 0;
}

async function pageOf(file: string, { at }: Options): Promise<string> {
  const content = readSaved(file);
  const saved = parseCase(content, file);
  if (saved) return failurePage(await gameOf(file, saved.game), saved.failure);
  const { playback, ...installed } = await openReplay(file);
  if (at !== undefined && at > playback.steps.length)
    throw new InputError(`${file} has only ${plural(playback.steps.length, 'move')}.`);
  return replayPage(installed, playback, { at, failure: parseMatchFailure(content, file) });
}

/** The class report, and the feedback pages that it links to unless it has to work alone. */
function reportIn(folder: string, isAlone: boolean): { text: string; below(name: string): string | undefined } {
  const store = fileStore(folder);
  const results = readClassResults(store);
  if (!results)
    throw new InputError(
      `There is nothing to show in ${folder}. Give a replay, or a folder that was the --out of another command.`,
    );
  const pages = new Set(results.students.map(({ feedback }) => feedback));
  const students = results.students.map((student) => (isAlone ? { ...student, feedback: undefined } : student));
  return {
    text: classReport({ ...results, students }, readSimilarity(store)),
    below: (name) => (pages.has(name) ? textIn(store, name) : undefined),
  };
}
