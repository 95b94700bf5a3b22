// `ludus check --watch`: a check after every save, by a Ludus that has already started.
import { existsSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { InputError } from '@ludus/core';
import { listFiles, watchFiles, type MatchPool } from '@ludus/runner';
import { checkPlayer, type FailedCase } from './check-player.js';
import type { CheckOptions } from './check-report.js';
import { reportError } from './errors.js';
import { colors, say } from './terminal.js';
import { playerFolder } from './workspace.js';

/** Code and settings. A player may write any other file, and would set off check after check. */
const WATCHED = /(\.(py|java|[cm]?[jt]s|ya?ml|[ch](pp)?|cc|cs|go|kt|rb|rs|sh)|(^|[/\\])(weights|ludus-\w+)\.json)$/i;

/** It ends only with the process. */
export async function keepChecking(location: string, options: CheckOptions, pool: MatchPool): Promise<never> {
  const clash = options.json ? '--json' : options.debug && '--debug';
  if (clash) throw new InputError(`--watch cannot be used with ${clash}. Leave one of them out.`);
  if (!existsSync(location)) throw new InputError(`There is no file or folder ${location}.`);
  const root = playerFolder(location);
  const list = (): string[] => [
    ...(root === location ? listFiles(root) : filesIn(root, '.')),
    ...filesIn(root, 'cases'),
    'ludus.yaml',
  ];

  let saved = new AbortController();
  watchFiles(
    root,
    () => list().filter((name) => WATCHED.test(name)),
    () => saved.abort(),
  );
  let first: FailedCase | undefined;
  for (;;) {
    const { signal } = (saved = new AbortController());
    if (process.stdout.isTTY) console.clear();
    try {
      const { passed, failed } = await checkPlayer(location, options, { pool, first, signal });
      // Code that does not even start says nothing of the case that is being worked on.
      if (passed || failed) first = failed;
    } catch (error) {
      if (!signal.aborted) reportError(error, { json: false, shown: false });
    }
    if (signal.aborted) {
      say('');
      continue;
    }
    say('', colors().dim('Save a file to check again. Press Ctrl-C to stop.'), '');
    await new Promise((resolve) => signal.addEventListener('abort', resolve));
  }
}

function filesIn(root: string, folder: string): string[] {
  const place = path.join(root, folder);
  const entries = existsSync(place) ? readdirSync(place, { withFileTypes: true }) : [];
  return entries
    .filter((entry) => entry.isFile() && !entry.name.startsWith('.'))
    .map(({ name }) => path.join(folder, name));
}
