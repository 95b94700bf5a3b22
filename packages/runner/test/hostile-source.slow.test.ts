import { execFileSync } from 'node:child_process';
import path from 'node:path';
import { expect, it } from 'vitest';
import { folder } from '../../../tooling/test/ludus.js';

const moduleAt = (name: string): string => JSON.stringify(new URL(`../dist/${name}.js`, import.meta.url).href);
const READ = `import { readSource } from ${moduleAt('build/source')};
console.log(readSource(process.argv[1], false).entry);`;

it.each([
  ['Player.java', 'class Player {', 'a '],
  ['Player.java', 'class Player {', '""'],
  ['Player.java', '/*', 'a\n'],
  ['Player.java', '', 'public class a '],
  ['Player.java', 'package', ' '],
  ['player.py', '', 'import ('],
  ['player.py', 'from ', '.'],
  ['player.py', 'import ', 'é.'],
  ['player.js', 'import', ' '],
  ['player.js', '', 'from"./a"'],
])('reading a %s of %j and then 19 MB of %j ends, within a small heap', (name, start, piece) => {
  const root = folder({ [name]: start + piece.repeat(19e6 / Buffer.byteLength(piece)) });
  const args = ['--max-old-space-size=200', '--input-type=module', '-e', READ, path.join(root, name)];
  expect(String(execFileSync(process.execPath, args)).trim()).toBe(name);
});
