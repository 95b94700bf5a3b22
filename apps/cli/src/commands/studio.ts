import { statSync } from 'node:fs';
import { InputError } from '@ludus/core';
import { MOST_MESSAGE_BYTES, publishStudio } from '@ludus/studio';
import { openSite } from '@ludus/viewer';
import { openInBrowser, type SiteOptions } from '../browser.js';
import { colors, say, sayJson } from '../terminal.js';
import { VERSION } from '../version.js';
import { openWorkspace, type GlobalOptions } from '../workspace.js';

export async function run(directory: string, options: GlobalOptions & Omit<SiteOptions, 'host'>): Promise<number> {
  if (!statSync(directory, { throwIfNoEntry: false })?.isDirectory())
    throw new InputError(
      `There is no folder ${directory}. To start a player there: ludus new ${directory} --lang python`,
    );
  const syllabus = await openWorkspace(options, [directory]);
  const site = await openSite({ port: options.port, maxMessageBytes: MOST_MESSAGE_BYTES });
  const url = await publishStudio(site, syllabus, { directory, version: VERSION }).catch(async (error: unknown) => {
    await site.close();
    throw error;
  });
  if (options.json) sayJson({ url });
  else
    say(
      `Open ${colors().bold(url)}`,
      colors().dim('Your work is saved in the folder as you type. Press Ctrl-C to stop.'),
    );
  await openInBrowser(url, options);
  return 0;
}
