import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { folder } from '../../../tooling/test/ludus.js';
import { buildProgram, createProject, sandboxProblem, unmetNeeds, type BuildSettings } from '../dist/index.js';
import { findJava, majorOf } from '../dist/languages/java/runtime.js';
import { newerFeature } from '../dist/languages/java/versions.js';
import { findPython, minorOf } from '../dist/languages/python/runtime.js';
import { faultOf, quoridor as game } from './arena.js';

const build = (files: Record<string, string>, settings: Partial<BuildSettings>) =>
  buildProgram(folder(files), { game, ...settings });
const foreign = { allowCommands: false };
const minor = minorOf(findPython().version);
const major = majorOf(findJava());
afterEach(() => void vi.unstubAllEnvs());

describe('an allowed package that is not installed', () => {
  const settings = { imports: ['madeup'], sandbox: sandboxProblem() === undefined };

  it.each<Record<string, string>>([
    { 'player.py': 'def move():\n    import madeup.part' },
    { 'player.py': 'try:\n    from madeup import x\nexcept ImportError:\n    pass' },
    { 'player.py': 'from lib import helper', 'lib/helper.py': 'import os, madeup as m' },
    { 'player.py': 'import importlib\nimportlib.import_module("madeup")' },
    { 'player.js': 'try { require("madeup"); } catch {}' },
    { 'player.js': 'import "./helper.js";', 'helper.js': 'export const f = () => import("madeup/part");' },
  ])('leaves %j not judged', (files) => expect(build(files, settings)).rejects.toThrow('install madeup'));

  it.each<Record<string, string>>([
    { 'player.py': '# import madeup\nx = "madeup"', 'plot.py': 'import madeup' },
    { 'player.py': 'import madeup', 'madeup.py': '' },
    { 'player.js': '// import "madeup";' },
  ])('is nothing to %j', async (files) => expect(await build(files, settings)).not.toHaveProperty('fault'));

  it('is named at the start, unlike one that is there', async () => {
    const imports = ['madeup', 'json', 'vitest', '@ludus/quoridor/game'];
    expect(await unmetNeeds({ game, ...settings, imports, files: ['a.py', 'b.ts'] })).toEqual([
      expect.stringMatching(/pip install madeup.*npm install madeup/),
    ]);
  });
});

it('a runtime that is missing, or older than the course has, is named at the start', async () => {
  expect(await unmetNeeds({ game, runtimes: { python: `3.${minor}`, java: 17 } })).toEqual([]);
  expect(await unmetNeeds({ game, runtimes: { python: '3.99', java: 99 } })).toEqual([
    expect.stringContaining('Install a JDK, version 99'),
    expect.stringContaining('Install Python 3.99'),
  ]);
  vi.stubEnv('LUDUS_PYTHON', '/no/python');
  expect(await unmetNeeds({ game, files: ['player.js'] })).toEqual([]);
  expect(await unmetNeeds({ game, files: ['player.py'] })).toEqual([expect.stringContaining('Install Python')]);
});

describe('a file that is left out of a hand-in', () => {
  async function warnings(file: string, code: string, location = ''): Promise<readonly string[]> {
    const others = ['mine/book.zip', 'mine/.config.json', 'mine/.data/a', 'mine/data/b.txt', 'mine/c.txt', 'above.txt'];
    const root = path.join(
      folder({ ...Object.fromEntries(others.map((name) => [name, ''])), [`mine/${file}`]: code }),
      'mine',
    );
    mkdirSync(path.join(root, 'logs'));
    const built = await buildProgram(path.join(root, location), { game });
    return 'fault' in built ? expect.fail(built.fault.message) : (built.warnings ?? []);
  }

  it.each([
    ['player.py', '\nopen("book.zip")', 'Line 2 of player.py names book.zip'],
    ['player.py', 'open("../above.txt")', "Copy it into your player's folder"],
    ['player.py', 'open("logs/new.txt", "w")', 'names logs,'],
    ['player.js', "require('fs').readFileSync('./.config.json')", 'Rename .config.json'],
    ['Player.java', 'class Player { Object a = java.nio.file.Path.of(".data", "a"); }', 'Rename .data'],
  ])('is warned of in %s: %s', async (file, code, warning) => {
    expect(await warnings(file, code)).toEqual([expect.stringContaining(warning)]);
  });

  it.each(['python', 'java', 'js', 'ts'])('is not named by a new %s project', async (language) => {
    const { starter, support } = await createProject(game, language);
    const built = await build({ ...starter, ...support }, {});
    expect('fault' in built ? built.fault : (built.warnings ?? [])).toEqual([]);
  });

  it('is any neighbour of a single file, but none that is kept or is not there', async () => {
    const code = '["c.txt", "data/", "data/b.txt", "data/new.txt", "other.zip", ".", "..", "/", "/dev/null", "/tmp"]';
    expect(await warnings('player.py', code)).toEqual([]);
    expect(await warnings('player.py', 'open("c.txt")', 'player.py')).toEqual([
      expect.stringContaining('whole folder'),
    ]);
  });
});

describe('Python', () => {
  it.runIf(process.platform !== 'win32')("prefers the course's version on the PATH", () => {
    const bin = folder({});
    const report = JSON.stringify([path.join(bin, 'real'), [3, 77, 0], bin, '/usr']);
    writeFileSync(path.join(bin, 'python3.77'), `#!/bin/sh\necho '${report}'\n`, { mode: 0o755 });
    symlinkSync(findPython().path, path.join(bin, 'python3'));
    vi.stubEnv('PATH', bin);
    vi.stubEnv('VIRTUAL_ENV', '');
    expect([findPython('3.77'), findPython('3.78')].map(({ version }) => minorOf(version))).toEqual([77, minor]);
  });

  it.runIf(minor >= 11).each([
    ['match 1:\n    case 1: pass', 'syntax from Python 3.10'],
    ['import tomllib', 'Line 1 of helper.py uses tomllib from Python 3.11'],
    ['\nfrom itertools import pairwise', 'Line 2 of helper.py uses itertools.pairwise'],
    ['def f(x: int | None): pass', '| in a type hint from Python 3.10'],
    ['from __future__ import annotations\ndef f(x: int | None): match = 1', undefined],
  ])('warns the author of %j in a course on 3.9: %s', async (code, warning) => {
    vi.stubEnv('LUDUS_PYTHON', findPython().path);
    const built = await build({ 'player.py': 'import helper', 'helper.py': code }, { runtimes: { python: '3.9' } });
    expect(built).toMatchObject({ warnings: warning ? [expect.stringContaining(warning)] : [] });
  });

  it.runIf(minor < 12)('says that syntax is too new, and not that it is wrong', async () => {
    expect((await faultOf({ 'player.py': 'type Cell = int' }))?.message).toContain('which needs Python 3.12');
  });

  it.runIf(minor > 9)("says when it is newer than the course's", async () => {
    vi.stubEnv('LUDUS_PYTHON', findPython().path);
    const runtimes = { python: '3.9' };
    const advice = expect.stringContaining('Install Python 3.9');
    expect(await unmetNeeds({ game, runtimes, files: ['player.py'] })).toEqual([advice]);
    expect(await unmetNeeds({ game, runtimes, files: ['player.js'] })).toEqual([]);
    expect(await build({ 'player.py': '' }, { runtimes, foreign })).toMatchObject({ newerRuntime: advice });
  });

  it("builds the user's own code on an older version than the course's, and refuses other people's", async () => {
    const settings = { runtimes: { python: '3.99' } };
    expect(await build({ 'player.py': '' }, settings)).toMatchObject({ shortfall: expect.stringContaining('3.99') });
    await expect(build({ 'player.py': '' }, { ...settings, foreign })).rejects.toThrow('Install Python 3.99');
  });
});

describe('Java', () => {
  const PATTERN = {
    'Player.java': 'class Player { record P(int x) {}\nboolean f(Object o) { return o instanceof P(int x); } }',
  };

  it("says which version code needs, and which is the course's", async () => {
    const message = 'Your code uses a record pattern, which needs Java 21, and this course has Java 17.';
    expect(await build(PATTERN, { runtimes: { java: 17 } })).toMatchObject({
      fault: { message, trace: [{ line: 2 }] },
    });
  });

  it.runIf(major < 21)('does not judge code that the course allows and this JDK cannot read', async () => {
    await expect(build(PATTERN, { runtimes: { java: 21 }, foreign })).rejects.toThrow('Install a JDK, version 21');
  });

  it("compiles with an older JDK than the course's", async () => {
    const built = await build({ 'Player.java': 'class Player {}' }, { runtimes: { java: 99 }, foreign });
    expect(built).toMatchObject({ runtime: `Java ${findJava().version}` });
  });

  it.each([
    ['patterns in switch statements are a preview feature and are disabled by default.', 21],
    ['things are not supported in -source 17; (use -source 23 or higher to enable things)', 23],
    ['cannot find the method getFirst(); location: variable path of type List<Cell>', 21],
    ['cannot find the method getFirst(); location: variable pair of type Pair', undefined],
    ["';' expected", undefined],
  ])('takes %j to need version %s', (said, version) => expect(newerFeature(said, 'int x', 17)?.version).toBe(version));
});
