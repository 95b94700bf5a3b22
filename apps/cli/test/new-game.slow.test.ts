// A game made outside the repository, which nothing here knows by name, is built, played, graded and viewed.
import { spawn } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, realpathSync, symlinkSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { findGames } from '@ludus/runner';
import { beforeAll, expect, test } from 'vitest';
import { expectClean, openPage, scrubToEnd, serve } from '../../../tooling/test/browser.js';
import { finished, folder, ludus, REPOSITORY } from '../../../tooling/test/ludus.js';
import { needs } from '../../../tooling/test/needs.js';
import { vendoredFiles } from '../../../packages/grading/src/pack/vendor.js';

/** What the handouts tell a student to write. It goes after the starter, and replaces its functions. */
const SOLUTION = `
def longest_line(board, seat):
    def run(r, c, down, right):
        inside = 0 <= r < 6 and 0 <= c < 7
        return 1 + run(r + down, c + right, down, right) if inside and board[r][c] == seat else 0
    return max(run(r, c, *way) for r in range(6) for c in range(7) for way in [(0, 1), (1, 0), (1, 1), (1, -1)])

def dropped(board, column, seat):
    after = [list(row) for row in board]
    after[max(r for r in range(6) if board[r][column] == -1)][column] = seat
    return after

def open_columns(board):
    return [c for c in (3, 2, 4, 1, 5, 0, 6) if board[0][c] == -1]

def winning_columns(board, seat):
    return [c for c in open_columns(board) if longest_line(dropped(board, c, seat), seat) >= 4]

def init(setup):
    global my_board, me
    my_board, me = setup.board, setup.seat

def move():
    return Move((winning_columns(my_board, me) or winning_columns(my_board, 1 - me) or open_columns(my_board))[0])

def update(update):
    global my_board
    my_board = dropped(my_board, update.move.column, update.seat)
`;

const cwd = path.join(folder(), 'drop-four');
const read = (file: string) => readFileSync(path.resolve(cwd, file), 'utf8');
const node = (...args: string[]) => finished(spawn(process.execPath, args, { cwd }));

/** `npm install` without the network: links to the repository's copies, which have to be the versions asked for. */
function install(): void {
  const { dependencies, devDependencies } = JSON.parse(read('package.json'));
  for (const [name, wanted] of Object.entries<string>({ ...dependencies, ...devDependencies })) {
    const copies = ['.', 'apps/cli', 'apps/viewer'].map((user) => path.join(REPOSITORY, user, 'node_modules', name));
    const source = wanted.startsWith('file:') ? wanted.slice('file:'.length) : copies.find(existsSync)!;
    if (!wanted.startsWith('file:'))
      expect(JSON.parse(read(path.join(source, 'package.json'))).version, name).toBe(wanted);
    const link = path.join(cwd, 'node_modules', name);
    mkdirSync(path.dirname(link), { recursive: true });
    symlinkSync(realpathSync(source), link, 'junction');
  }
}

beforeAll(async () => {
  expect((await ludus('new-game drop-four --json', { cwd: path.dirname(cwd) })).json.game).toBe('dropfour');
  install();
  expect(await node('build.js')).toMatchObject({ status: 0, stdout: '' });
});

test('it passes its own tests, conformance among them', async () => {
  const { status, stdout } = await node('--test', 'test/game.js');
  expect(status, stdout).toBe(0);
  expect(stdout).toContain('random games for 2 keep the contract');
});

test('a class that writes Python is graded on all four stages', async (context) => {
  needs(context, 'python3');
  writeFileSync(path.join(cwd, 'ludus.secret'), 'a-secret-for-tests');
  writeFileSync(
    path.join(cwd, 'ludus.yaml'),
    'stages: { 1: { cases: 8 }, 2: { cases: 5 }, 3: { cases: 2 }, 4: { cases: 2 } }',
  );
  expect((await ludus('new my-player --lang python', { cwd })).status).toBe(0);
  const starter = read('my-player/player.py');
  const download = folder({ 'solved/player.py': starter + SOLUTION, 'untouched/player.py': starter });
  const { json } = await ludus(['grade', download, '--out', 'grades', '--no-sandbox', '--no-similarity', '--json'], {
    cwd,
  });
  expect(json.students).toMatchObject([{ id: 'solved', score: 100 }, { id: 'untouched' }]);
  expect(json.students[1].stages.slice(0, 3)).toMatchObject([{ score: 0 }, { score: 0 }, { score: 0 }]);
});

test('a match of a Python player is watched to its end', async (context) => {
  needs(context, 'python3');
  const player = folder({ 'player.py': `from dropfour import Move\n${SOLUTION}` });
  await ludus(['play', player, 'strong', '--seed', '1', '--replay', 'match.json'], { cwd });
  const page = await openPage(context, (await serve('view match.json', { cwd })).links[0]!);
  await scrubToEnd(page);
  await expect.poll(() => page.locator('.dropfour-winning').count()).toBeGreaterThanOrEqual(4);
  await expectClean(page);
});

test('a person drops a disc, and the bot answers', async (context) => {
  const page = await openPage(context, (await serve('play human basic --set opening=0', { cwd })).links[0]!);
  await page.getByRole('button', { name: 'Drop in column 6' }).click();
  await page.locator('.dropfour-column').last().locator('.dropfour-seat-0').waitFor();
  await page.locator('.dropfour-seat-1').waitFor();
  await expectClean(page);
});

test('a pack puts it where a Ludus with no project looks for games', () => {
  const game = findGames(cwd).find(({ name }) => name === 'dropfour')!;
  for (const { name } of vendoredFiles(path.join(REPOSITORY, 'apps/cli'), game))
    if (name.endsWith('/dist/game.js')) return expect(name).toMatch(/^node_modules\/@ludus\/game-dropfour\//);
  expect.unreachable('The game is not in the pack.');
});

test.each([
  ['used', 'is already there'],
  ['4-in-a-row', 'Start with a letter'],
  ['class', 'already means something'],
  ['tetris', 'is already installed'],
])('the folder %s is refused, and nothing is written', async (name, reason) => {
  const root = folder({ 'used/notes.txt': 'mine' });
  expect(await ludus(['new-game', name], { cwd: root })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(reason),
  });
  expect(readdirSync(root, { recursive: true })).toEqual(['used', path.join('used', 'notes.txt')]);
});
