import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { readTraps, type Symptom, type Traps } from './index.js';

/** The first file is the entry, and any with `given` in its name is the course's. */
function read(files: Record<string, string>): Promise<Traps | undefined> {
  const names = Object.keys(files);
  const provided = new Set(names.filter((name) => name.includes('given')));
  return readTraps({ entry: names[0]!, texts: new Map(Object.entries(files)), provided });
}

const ROOT = path.resolve(import.meta.dirname, '../../../..');

function foldersIn(folder: string): string[] {
  const entries = readdirSync(path.join(ROOT, folder), { withFileTypes: true });
  const inner = entries.filter(
    (entry) => entry.isDirectory() && !/^(node_modules|dist|src|test|\..*)$/.test(entry.name),
  );
  return [folder, ...inner.flatMap(({ name }) => foldersIn(`${folder}/${name}`))];
}

const PLAYERS = [
  ...foldersIn('examples'),
  ...foldersIn('packages').filter((folder) => folder.includes('/starters/')),
].flatMap((folder) =>
  readdirSync(path.join(ROOT, folder))
    .filter((file) => /^(player|client)\.(py|java|[jt]s)$/i.test(file))
    .map((entry) => [folder, entry] as const),
);

describe('correct players', () => {
  test('are all found', () => {
    expect(PLAYERS.length).toBeGreaterThan(35);
  });

  test.each(PLAYERS)('%s has no trap, whatever the symptom', async (folder, entry) => {
    const files = readdirSync(path.join(ROOT, folder)).filter((file) => path.extname(file) === path.extname(entry));
    const texts = Object.fromEntries(
      [entry, ...files].map((file) => [file, readFileSync(path.join(ROOT, folder, file), 'utf8')]),
    );
    const traps = (await read(texts))!;
    const functions = [...new Set(texts[entry]!.match(/\w+(?=\()/g))];
    const trace = Object.entries(texts).flatMap(([file, text]) =>
      text.split('\n').map((_, index) => ({ file, line: index + 1 })),
    );
    const symptoms: Symptom[] = [
      { kind: 'wrong-answer' },
      { kind: 'weak-play' },
      { kind: 'leak' },
      { kind: 'hang', trace: [] },
      { kind: 'recursion', trace: [] },
      { kind: 'crash', message: "'NoneType' object is not iterable", trace },
    ];
    const called = functions.filter((name) =>
      /^(init|move|update|position|neighbors|pieces|(shortest|find|route)_?[A-Za-z]+)$/.test(name),
    );
    expect(
      [...symptoms, { kind: 'no-answer' } as const].flatMap((symptom) => traps.explaining(symptom, called)),
    ).toEqual([]);
  });
});

describe('explaining', () => {
  const ROWS = 'def make():\n  g = [[0] * 2] * 2\n  g[0][0] = 1\n  return g\n';
  const places = async (files: Record<string, string>, name: string): Promise<string[]> =>
    (await read(files))!.explaining({ kind: 'wrong-answer' }, [name]).map(({ file, line }) => `${file}:${line}`);

  test('says all that a report needs', async () => {
    expect((await read({ 'player.py': ROWS }))!.explaining({ kind: 'wrong-answer' }, ['make'])).toEqual([
      {
        cause: 'shared-rows',
        title: 'Rows that are all the same list',
        file: 'player.py',
        line: 2,
        source: 'g = [[0] * 2] * 2',
        message:
          'This makes no copies: every row is one and the same list. So a change to one row shows up in all of them. ' +
          'Make a new one each time, with `[[0] * 2 for _ in range(2)]`.',
        isSure: true,
      },
    ]);
  });

  test('follows calls into other files, from a name as TypeScript spells it', async () => {
    const player = 'from grid import make\ndef find_path():\n  return make()\ndef other():\n  return 1';
    expect(await places({ 'player.py': player, 'grid.py': ROWS }, 'findPath')).toEqual(['grid.py:2']);
    expect(await places({ 'player.py': player, 'grid.py': ROWS }, 'other')).toEqual([]);
  });

  test('counts what runs on loading, but not what runs only as a script', async () => {
    expect(await places({ 'player.py': `${ROWS}G = make()` }, 'f')).toEqual(['player.py:2']);
    expect(await places({ 'player.py': `${ROWS}if __name__ == "__main__":\n  make()` }, 'f')).toEqual([]);
  });

  test('blames no file that the course gave', async () => {
    expect(await places({ 'player.py': 'from given import make', 'given.py': ROWS }, 'make')).toEqual([]);
  });
});

describe('loopAround', () => {
  const PLAYER = `def f(queue, grid):
  for turn in range(3):
    while queue:
      for step in grid:
        look(step)
def look(step):
  for side in step:
    print([x for x in side])
def grow(todo):
  for row in range(3):
    for here in todo:
      todo.append(here)`;
  const loopAt = async (...lines: number[]): Promise<unknown> =>
    (await read({ 'player.py': PLAYER }))!.loopAround(lines.map((line) => ({ file: 'player.py', line })));

  test.each([[[3]], [[4]], [[5]], [[8, 5]]])('names the same open-ended loop from %j', async (lines) => {
    expect(await loopAt(...lines)).toEqual({
      file: 'player.py',
      line: 3,
      source: 'while queue:',
      frame: lines.length - 1,
    });
  });

  test('takes a loop over a growing list to be open-ended', async () => {
    expect(await loopAt(12)).toMatchObject({ line: 11 });
  });

  test('falls back on the outermost loop, or on none', async () => {
    expect(await loopAt(8, 2)).toMatchObject({ line: 2, frame: 1 });
    expect(await loopAt(1)).toBeUndefined();
  });

  test('takes a for loop that follows links to be open-ended', async () => {
    const code = 'for (let i = 0; i < 3; i++)\nfor (let at = end; at; at = at.back)\nfor (let j = 0; j < 3; j++) g();';
    expect((await read({ 'player.js': code }))!.loopAround([{ file: 'player.js', line: 3 }])).toMatchObject({
      line: 2,
    });
  });
});

test.each<[string, Record<string, string>]>([
  ['another language', { 'player.cpp': 'int main() {}' }],
  ['a syntax error', { 'player.py': 'def f(:\n  return' }],
  ['too much code', { 'player.py': 'x = 1\n'.repeat(100_000) }],
  ['deep brackets', { 'player.ts': `x = ${'('.repeat(5000)}1${')'.repeat(5000)}` }],
])('gives up on %s', async (_, files) => {
  expect(await read(files)).toBeUndefined();
});
