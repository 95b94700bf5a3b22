// One pack and one install, used in turn by a student, an instructor and a maintainer. The order matters.
import { cpSync, existsSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import path from 'node:path';
import { checkPackage, createPackageFromTarballData } from '@arethetypeswrong/core';
import { publint } from 'publint';
import { runServer } from 'verdaccio';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { folder, REPOSITORY, type Run } from '../test/ludus.js';
import { needs } from '../test/needs.js';
import { install, manifest, node, npm, PACKAGES, pnpm, succeeds } from './shell.js';

const COURSE = 'version: 1\ntitle: A made-up course\nstages:\n  1: { cases: 3, points: 7 }\n';
const MATCH = `import { playMatch } from '@ludus/core';
import { BOARD_SIZE, formatMove, type Move } from '@ludus/quoridor';
import { game } from '@ludus/quoridor/game';

export const spell: (move: Move) => string = formatMove;
// @ts-expect-error The types are real ones, and not any.
export const wrong: Move = 9;
const replay = await playMatch(game, { players: ['basic', 'random'], seed: 'packed' });
console.log(JSON.stringify([BOARD_SIZE, replay.seats.map((seat) => seat.rank)]));
`;

const tarballs = folder();
const project = folder({ 'package.json': '{ "type": "module" }', 'match.ts': MATCH, 'ludus.yaml': COURSE });

function tarball(name: string): string {
  return path.join(
    tarballs,
    readdirSync(tarballs).find((file) => file.startsWith(`ludus-${name}-`))!,
  );
}

function ludus(command: string, ...more: string[]): Promise<Run> {
  const main = path.join(project, 'node_modules/@ludus/cli/dist/main.js');
  return node(project, [main, ...command.split(' '), ...more], { NODE_EXTRA_CA_CERTS: undefined });
}

const installed = (root: string): string[] => readdirSync(path.join(root, 'node_modules/@ludus')).sort();

beforeAll(() => pnpm(REPOSITORY, '--filter', '@ludus/*', 'pack', '--pack-destination', tarballs));

test.for(PACKAGES)('%s has a README and the licence, and passes publint and Are The Types Wrong', async (where) => {
  const bytes = new Uint8Array(readFileSync(tarball(path.basename(where))));
  expect((await publint({ pack: { tarball: bytes.buffer }, level: 'warning' })).messages).toEqual([]);

  const unpacked = createPackageFromTarballData(bytes);
  for (const file of ['README.md', 'LICENSE'])
    expect(unpacked.fileExists(`/node_modules/${unpacked.packageName}/${file}`), file).toBe(true);
  const result = await checkPackage(unpacked);
  if (!result.types) throw new Error(`${where} has no types.`);
  // The tool's own "esm-only" profile: we promise nothing to require(), or to resolvers older than `exports`.
  const problems = result.problems.filter(
    (problem) => !('resolutionKind' in problem && ['node10', 'node16-cjs'].includes(problem.resolutionKind)),
  );
  expect(problems).toEqual([]);
});

test('one game and core are enough to import the types and play a match', async () => {
  await install(project, tarball('core'), tarball('quoridor'));
  expect(installed(project)).toEqual(['core', 'quoridor']);
  const tsc = path.join(REPOSITORY, 'node_modules/typescript/bin/tsc');
  await succeeds(node(project, [tsc, '--strict', '--module', 'nodenext', '--skipLibCheck', 'match.ts']));
  expect((await node(project, ['match.js'])).json).toEqual([9, [1, 2]]);
});

test('with the command, the install has one game, nothing compiled, and under 60 MB', async () => {
  await install(project, ...['cli', 'grading', 'runner', 'studio', 'tournament', 'viewer'].map(tarball));
  expect((await ludus('games --json')).stdout.match(/@ludus\/\w+/g)).toEqual(['@ludus/quoridor']);
  const files = readdirSync(path.join(project, 'node_modules'), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => path.join(entry.parentPath, entry.name));
  expect(files.filter((file) => /(binding\.gyp|\.node)$/.test(file))).toEqual([]);
  expect(files.reduce((bytes, file) => bytes + statSync(file).size, 0)).toBeLessThan(60e6);
});

test.for([
  ['ts', 'typescript', []],
  ['python', 'python', ['python3']],
  ['java', 'java', ['javac']],
] as const)('a student can new, check, play and view in %s', async ([language, example, programs], context) => {
  needs(context, ...programs);
  await succeeds(ludus(`new ${language} --lang ${language}`));
  expect((await ludus(`check ${language} --stage 1`)).status, 'the starter solves nothing').toBe(1);
  cpSync(path.join(REPOSITORY, 'examples/quoridor', example), path.join(project, language), {
    recursive: true,
    filter: (file) => path.basename(file) !== 'ludus.yaml',
  });
  await succeeds(ludus(`check ${language} --stage 1`));
  await succeeds(ludus(`play ${language} random --seed 1 --move-ms 20000 --replay ${language}.json`));
  const replay = JSON.parse(readFileSync(path.join(project, `${language}.json`), 'utf8'));
  expect(replay.seats).toMatchObject([{ rank: 1 }, { rank: 2 }]);
  await succeeds(ludus(`view ${language}.json --export ${language}.html`));
  expect(readFileSync(path.join(project, `${language}.html`), 'utf8')).toContain('Shortest paths');
});

test('an instructor makes the studio', async () => {
  await succeeds(ludus('course studio --lang ts --out studio.html'));
  expect(statSync(path.join(project, 'studio.html')).size).toBeGreaterThan(1e6);
});

test('an instructor swaps the game package, and grades and holds a tournament with the same course file', async () => {
  async function term(game: string): Promise<void> {
    const [download, out] = [folder(), folder()];
    for (const student of ['ash', 'birch'])
      cpSync(path.join(REPOSITORY, 'examples', game, 'typescript'), path.join(download, student), { recursive: true });
    const graded = await succeeds(ludus('grade --stage 1 --no-sandbox --json --out', `${out}/grades`, download));
    expect(graded.json.students).toMatchObject([{ score: 7 }, { score: 7 }]);
    const event = 'tournament --format round-robin --seed 1 --move-ms 20000 --no-sandbox --json --out';
    const played = await succeeds(ludus(event, `${out}/league`, download));
    expect(played.json).toMatchObject({ game, standings: [{}, {}], excluded: [] });
    expect(played.json.matches).toBeGreaterThan(0);
  }
  await term('quoridor');
  await npm(project, ['uninstall', '--prefer-offline', '@ludus/quoridor']);
  await install(project, tarball('labyrinth'));
  await term('labyrinth');
  expect(readFileSync(path.join(project, 'ludus.yaml'), 'utf8')).toBe(COURSE);
});

test('a game that needs a newer core says so, and how to get it', async () => {
  const game = path.join(project, 'node_modules/@ludus/labyrinth');
  const future = { ...manifest(game), version: '9.0.0', ludus: { game: 'labyrinth', contract: 99 } };
  writeFileSync(path.join(game, 'package.json'), JSON.stringify(future));
  expect(await ludus('play random random')).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/@ludus\/labyrinth 9\.0\.0 needs a newer Ludus.*npm install @ludus\/cli@latest/s),
  });
});

test('a changeset for one game bumps it alone, and it is published and installed alone', async () => {
  const copy = folder({ '.changeset/walls.md': "---\n'@ludus/quoridor': minor\n---\n\nTaller walls.\n" });
  const manifests = PACKAGES.map((where) => `${where}/package.json`);
  const workspace = ['package.json', 'pnpm-workspace.yaml', '.changeset/config.json'];
  for (const file of [...workspace, ...manifests, 'packages/quoridor/dist'])
    cpSync(path.join(REPOSITORY, file), path.join(copy, file), { recursive: true });
  for (const modules of ['node_modules', 'packages/quoridor/node_modules'])
    symlinkSync(path.join(REPOSITORY, modules), path.join(copy, modules), 'junction');
  await succeeds(node(copy, [path.join(REPOSITORY, 'node_modules/@changesets/cli/bin.js'), 'version']));
  const bumped = PACKAGES.filter((where) => manifest(copy, where).version !== manifest(REPOSITORY, where).version);
  expect(bumped).toEqual(['packages/quoridor']);
  const game = path.join(copy, 'packages/quoridor');
  await pnpm(game, 'pack', '--out', path.join(copy, 'game.tgz'));

  const home = folder();
  const server = (await runServer({
    self_path: home,
    storage: path.join(home, 'storage'),
    auth: { htpasswd: { file: path.join(home, 'htpasswd') } },
    uplinks: {},
    packages: { '@ludus/*': { access: '$all', publish: '$all' } },
    web: { enable: false },
    log: { type: 'stdout', level: 'fatal' },
  })) as Server;
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => void server.close());
  const address = `//127.0.0.1:${(server.address() as AddressInfo).port}/`;
  const settings = `@ludus:registry=http:${address}\n${address}:_authToken=made-up\nnoproxy=127.0.0.1\n`;
  const student = folder({ 'package.json': '{ "type": "module" }', '.npmrc': settings });
  for (const file of [tarball('core'), path.join(copy, 'game.tgz')])
    await npm(student, ['publish', file, `--registry=http:${address}`, `--@ludus:registry=http:${address}`]);

  await npm(student, ['install', '@ludus/quoridor']);
  expect(installed(student)).toEqual(['core', 'quoridor']);
  expect(manifest(student, 'node_modules/@ludus/quoridor').version).toBe(manifest(game).version);
  expect(existsSync(path.join(game, 'CHANGELOG.md'))).toBe(true);
  const play = `import { game, playMatch } from '@ludus/quoridor/game';
    console.log((await playMatch(game, { players: ['basic', 'random'], seed: 'packed' })).seats[0].rank);`;
  expect((await node(student, ['--input-type=module', '--eval', play])).stdout.trim()).toBe('1');
});
