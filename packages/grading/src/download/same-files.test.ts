// What passes `ludus check` has to pass grading, so the same files have to count in both.
import { symlinkSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { readFiles } from '@ludus/runner';
import { describe, expect, it } from 'vitest';
import { folder } from '../../../../tooling/test/ludus.js';
import { readDownload } from './read-download.js';
import { tidyUpload } from './unpack.js';

type Files = Record<string, string>;

const PLAYER = 'def init(setup): move, update';
const within = (prefix: string, names: string[]): Files =>
  Object.fromEntries(names.map((name) => [prefix + name, 'x']));
const UNIX_VENV = ['pyvenv.cfg', 'bin/activate', 'bin/activate_this.py', 'lib/python3.11/site-packages/pip/main.py'];
const WINDOWS_VENV = ['pyvenv.cfg', 'Scripts/python.exe', 'Lib/site-packages/pip/main.py', 'Include/a.h'];

async function graded(root: string): Promise<string[]> {
  const { files, refused } = await tidyUpload(root);
  expect(refused).toBeUndefined();
  return [...files.keys()].sort();
}

it.each<[string, Files, string[]]>([
  ['an environment called env', within('env/', UNIX_VENV), []],
  ['one from Windows, two folders down', within('tools/My Env/', WINDOWS_VENV), []],
  ["one made in the project's own folder", { ...within('', UNIX_VENV), 'lib/own.py': 'x' }, ['lib/own.py']],
  ["conda's", within('envs/', ['conda-meta/history', 'lib/python3.11/os.py', 'python.exe']), []],
  ['what is left of one called venv', within('venv/', ['lib/a/b.py', 'notes.txt']), []],
  ['a package called venv', within('venv/', ['a.py', 'b/c.py']), ['venv/a.py', 'venv/b/c.py']],
  ['folders that only have the same names', within('env/', ['bin/a.py', 'lib/b.py']), ['env/bin/a.py', 'env/lib/b.py']],
  ['compressed data, and backups', within('', ['a.txt.gz', 'old.tar.gz', 'old.7z', 'old.zip']), ['a.txt.gz']],
  ['a name that Windows reserves', { 'aux.py': 'x', 'b.py': 'import os, aux' }, ['aux.py', 'b.py']],
])('with %s, the same files count in both', async (_what, others, expected) => {
  const root = folder({ 'mine.py': PLAYER, ...others });
  const wanted = [...expected, 'mine.py'].sort();
  expect([[...readFiles(root).keys()], await graded(root)]).toEqual([wanted, wanted]);
});

it('an environment does not count towards the limit on files', async () => {
  const many = Array.from({ length: 2001 }, (_, index) => `lib/python3.12/site-packages/${index}.py`);
  const root = folder({ 'player.py': PLAYER, ...within('e/', ['pyvenv.cfg', ...many]) });
  expect([[...readFiles(root).keys()], await graded(root)]).toEqual([['player.py'], ['player.py']]);
});

describe.runIf(process.platform === 'linux')('on Linux', () => {
  it('links are left out of both, and names that differ in case are two names', async () => {
    const root = folder({ 'player.py': PLAYER, 'Board.py': 'a', 'board.py': 'b' });
    symlinkSync('player.py', path.join(root, 'link.py'));
    const wanted = ['Board.py', 'board.py', 'player.py'];
    expect([[...readFiles(root).keys()], await graded(root)]).toEqual([wanted, wanted]);
    expect((await tidyUpload(root)).tidied).toEqual(['Left out what is a link, and not a file: link.py.']);
  });

  it('a name in any encoding is just a name', async () => {
    const download = folder({ 'ada/player.py': PLAYER, 'ben/player.py': PLAYER });
    const names = [
      Buffer.from('r\xe9sum\xe9.txt', 'latin1'),
      Buffer.from([0x93, 0xfa, 0x96, 0x7b, 0x81, 0xff, 0x2e, 0x61]),
    ];
    for (const name of names) writeFileSync(Buffer.concat([Buffer.from(`${download}/ben/`), name]), 'notes');
    expect(readFiles(path.join(download, 'ben')).size).toBe(3);
    const { submissions } = await readDownload(download, folder());
    expect(submissions.map((one) => one.read?.().size)).toEqual([1, 3]);
    expect(submissions[1]?.read?.().has('résumé.txt')).toBe(true);
  });
});

it.each<[string, string, string]>([
  ['from src.maze import *', 'work/src/', 'src/'],
  ['import src.maze as maze', 'src/', 'src/'],
  ['from src import maze', 'src/', 'src/'],
  ['from game.ai.maze import solve', 'work/game/ai/', 'game/ai/'],
  ['from .maze import solve', 'work/bot/', 'bot/'],
  ['open("src/maze.py")', 'src/', 'src/'],
  ['import maze', 'work/src/', ''],
  ['from quoridor import Wall', 'quoridor/', ''],
])('with `%s`, the folder %s becomes "%s"', async (code, given, kept) => {
  const root = folder({ [`${given}player.py`]: code, [`${given}maze.py`]: 'x' });
  expect(await graded(root)).toEqual([`${kept}maze.py`, `${kept}player.py`]);
});

it.each([
  ['py', 'def left_of(node): return node-1', 'node'],
  ['py', 'print("node-1", f"{node-1}")  # node-1', 'node'],
  ['java', 'int left = node-1;', 'node'],
  ['js', 'const half = total/node-1;', 'node'],
  ['py', 'importlib.import_module("node-1")', 'node-1'],
  ['js', "import './node-1';", 'node-1'],
  ['ts', 'import "./node-1.js";', 'node-1'],
])("beside the %s code `%s`, Canvas's node-1 is called %s", async (extension, code, name) => {
  const files = { [`quillben_4102_1_node-1.${extension}`]: 'x', [`quillben_4102_2_player-1.${extension}`]: code };
  const [work] = (await readDownload(folder(files), folder())).submissions;
  expect([...work!.read!().keys()]).toEqual([`${name}.${extension}`, `player.${extension}`]);
});

it('a copy that changes after it was unpacked is not read', async () => {
  const [work] = (await readDownload(folder({ 'ada/player.py': PLAYER, 'ben.py': 'x' }), folder())).submissions;
  writeFileSync(path.join(work!.folder, 'player.py'), '');
  expect(work!.read).toThrow('not as it was unpacked');
});
