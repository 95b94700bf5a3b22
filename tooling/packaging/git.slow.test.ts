import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect } from 'vitest';
import { folder, REPOSITORY } from '../test/ludus.js';
import { needs } from '../test/needs.js';
import { repeatingTest } from '../test/sampled.js';
import { manifest, node, npm, PACKAGES, succeeds } from './shell.js';

// It installs the last commit, not the working tree. That also runs `npm run pack` in a fresh clone.
repeatingTest(
  'installing the repository from git, as the README says, gives every command and game',
  { timeout: 600_000 },
  async (context) => {
    needs(context, 'git');
    if (!existsSync(path.join(REPOSITORY, '.git'))) context.skip('this copy is not a git repository');
    const project = folder();
    // Packages that are the same as in this checkout come from its build cache.
    const prefix = folder();
    const install = ['install', '-g', '--prefix', prefix, '--prefer-offline'];
    await npm(project, [...install, '--install-links', `git+${pathToFileURL(path.resolve(REPOSITORY))}`], {
      TURBO_CACHE_DIR: path.join(REPOSITORY, '.turbo/cache'),
    });
    const home = path.join((await npm(project, ['root', '-g', '--prefix', prefix])).stdout.trim(), 'ludus');
    const { bin } = JSON.parse(readFileSync(path.join(home, 'package.json'), 'utf8'));
    const run = async (command: string): Promise<string> => {
      const [name = '', ...words] = command.split(' ');
      return (await succeeds(node(project, [path.join(home, bin[name]), ...words]))).stdout;
    };

    const games = PACKAGES.flatMap((where) => manifest(REPOSITORY, where).ludus?.game ?? []);
    expect(games).toHaveLength(5);
    const listed = await run('ludus games');
    for (const game of games) expect(listed).toContain(game);
    await run('ludus new mine -g quoridor');
    await run('ludus play mine random -g quoridor --seed 1 --replay game.json');
    await run('ludus view game.json --export game.html');
    await npm(project, [...install, 'pyodide@314.0.8']);
    await run('ludus course studio -g quoridor --lang python --out studio.html');
    expect(await run('ludus-arena --help')).toContain('Usage: ludus-arena');
    const optional = `await import('@ludus/similarity'); await import('@ludus/cluster');`;
    await succeeds(node(path.join(home, 'bundle'), ['--input-type=module', '--eval', optional]));
  },
);
