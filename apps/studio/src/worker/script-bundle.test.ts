import { expect, test } from 'vitest';
import { bundleScript, originIn, problemOf } from './script-bundle.js';

const importable = { gamePackage: '@ludus/any', names: ['@ludus/any'], absent: ['lodash'] };
const bundle = (texts: Record<string, string>) => bundleScript('player.ts', texts, importable);

test('every line of the bundle is known by its own file and number, however the file was saved', () => {
  const made = bundle({
    'player.ts':
      "import type { A } from './types.js';\r\nimport { b } from './lib/b.js';\r\nexport const first: A = b;\r\n",
    'lib/b.ts': "import data from '../data.json';\ninterface Gone {\n}\nexport const b = [data, 'second'];",
    'data.json': '{ "third": 3 }',
  });
  if ('fault' in made) throw new Error(made.fault.message);
  const lines = made.bundle.code.split('\n');
  const places = ['first', 'second', 'third'].map((word) =>
    originIn(made.bundle, 1 + lines.findIndex((line) => line.includes(word))),
  );
  expect(places).toEqual([
    { file: 'player.ts', line: 3 },
    { file: 'lib/b.ts', line: 4 },
    { file: 'data.json', line: 1 },
  ]);
});

test.each([
  ['./missing.js', 'Cannot find "./missing.js", which your code imports.'],
  ['../player.js', 'Cannot find "../player.js", which your code imports.'],
  [
    '@ludus/any/game',
    'This import is not allowed: "@ludus/any/game" holds the rules and the reference bots, and writing those is the assignment.',
  ],
  ['ramda', 'This import is not allowed: "ramda" is a package that this course does not allow.'],
  ['lodash/fp', 'This page does not have "lodash/fp", which your code imports.'],
  ['node:fs', 'This page does not have "node:fs", which your code imports.'],
])('an import of %s is refused, at its line', (name, message) => {
  expect(problemOf(bundle({ 'player.ts': `\nimport '${name}';` }))).toMatchObject([
    { file: 'player.ts', line: 2, message },
  ]);
});

test('a slip is underlined where it is, and one that only the second parser sees by its line', () => {
  expect(problemOf(bundle({ 'player.ts': 'let a = 1;\nlet b: number = );' }))).toMatchObject([{ line: 2, from: 16 }]);
  expect(problemOf(bundle({ 'player.ts': 'let a = 1;\nlet a = 2;' }))).toEqual([
    {
      file: 'player.ts',
      line: 2,
      severity: 'error',
      message: "Your code cannot be compiled: Identifier 'a' has already been declared.",
    },
  ]);
});
