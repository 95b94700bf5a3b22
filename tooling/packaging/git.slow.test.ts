import { existsSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect } from 'vitest';
import { folder, REPOSITORY } from '../test/ludus.js';
import { needs } from '../test/needs.js';
import { repeatingTest } from '../test/sampled.js';
import { manifest, node, npm, PACKAGES, succeeds } from './shell.js';

// It installs the last commit, not the working tree. That also runs `npm run pack` in a fresh clone.
repeatingTest(
  'installing the repository from git gives every command and game',
  { timeout: 600_000 },
  async (context) => {
    needs(context, 'git');
    if (!existsSync(path.join(REPOSITORY, '.git'))) context.skip('this copy is not a git repository');
    const project = folder({ 'package.json': '{}' });
    // Packages that are the same as in this checkout come from its build cache.
    await npm(project, ['install', '--prefer-offline', `git+${pathToFileURL(path.resolve(REPOSITORY))}`], {
      TURBO_CACHE_DIR: path.join(REPOSITORY, '.turbo/cache'),
    });
    const run = async (command: string, ...more: string[]): Promise<string> =>
      (await npm(project, ['exec', '--offline', '--no', '--', ...command.split(' '), ...more])).stdout;

    const games = PACKAGES.flatMap((where) => manifest(REPOSITORY, where).ludus?.game ?? []);
    expect(games).toHaveLength(5);
    const listed = await run('ludus games');
    for (const game of games) expect(listed).toContain(game);
    await run('ludus new mine -g quoridor');
    await run('ludus play mine random -g quoridor --seed 1 --replay game.json');
    await run('ludus view game.json --export game.html');
    expect(await run('ludus-arena --help')).toContain('Usage: ludus-arena');
    const optional = `await import('@ludus/similarity'); await import('@ludus/cluster');`;
    await succeeds(node(path.join(project, 'node_modules/ludus/bundle'), ['--input-type=module', '--eval', optional]));
  },
);
