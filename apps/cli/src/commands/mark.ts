import { userInfo } from 'node:os';
import { InputError, listOf, plural, quote, suggest } from '@ludus/core';
import { gradedFolder, MarkingSession, writeWhole } from '@ludus/grading';
import { markingPage, openSite } from '@ludus/viewer';
import { openInBrowser, type SiteOptions } from '../browser.js';
import { colors, commandLine, note, say, sayJson } from '../terminal.js';
import { openWorkspaceOf, type GlobalOptions } from '../workspace.js';

interface Options extends GlobalOptions, SiteOptions {
  readonly stage?: number;
  readonly as?: string;
  readonly anonymous?: boolean;
  readonly bundle?: string;
}

export async function run(folder: string, options: Options): Promise<number> {
  const { bundle, json } = options;
  const syllabus = await openWorkspaceOf(folder, options);
  const session = new MarkingSession(gradedFolder(folder), {
    ...options,
    syllabus,
    marker: options.as ?? userInfo().username,
  });
  const { marker, stage, rubric, hasShare } = session;
  const markers = syllabus.course.markers?.map(({ name }) => name) ?? [];
  if (bundle !== undefined && markers.length > 0 && !hasShare)
    throw new InputError(
      `A bundle is for one of the course's markers, and ${quote(marker)} is none. Name one with --as. ${suggest(marker, markers)}`,
    );
  if (markers.length > 0 && !hasShare)
    note(`The course's markers are ${listOf(markers)}. You are ${marker}, so you see all the work.`);
  if (rubric.length === 0)
    note(
      `Stage ${stage} has no rubric, so there are no points to give, only comments. Add one to the course file, as in "rubric: { Design: 5 }".`,
    );
  const regrade = (...more: string[]): string =>
    commandLine('grade', '--stage', String(stage), ...more, '--out', folder);

  if (bundle !== undefined) {
    if (!/\.html?$/i.test(bundle))
      throw new InputError(`A bundle is a page, so its name has to end in .html, and ${bundle} does not.`);
    const contents = session.bundle();
    writeWhole(bundle, markingPage(contents));
    if (json) sayJson({ file: bundle, stage, marker, pieces: contents.pieces.length });
    else
      say(
        `Saved ${bundle}, with ${plural(contents.pieces.length, 'submission')} of stage ${stage} for ${marker}. It opens in any browser, with nothing installed.`,
        `When they send you their sheet: ${regrade('--marks', 'SHEET.csv')}`,
      );
    return 0;
  }
  const { pieces } = session.list();
  const page = markingPage();
  const url = (await openSite(options)).publish({
    page: (name) => (name === '' ? page : undefined),
    answer: (request) => session.answer(request),
  });
  const own = pieces.filter(({ isMine }) => isMine);
  if (json) sayJson({ url, stage, marker });
  else
    say(
      `Stage ${stage}, as ${marker}: ${own.filter(({ state }) => state === 'marked').length} of ${own.length} marked.`,
      `Open ${colors().bold(url)}`,
      `Marks are saved as they are typed. To put them into the gradebook: ${regrade()}`,
      colors().dim('Press Ctrl-C to stop.'),
    );
  await openInBrowser(url, options);
  return 0;
}
