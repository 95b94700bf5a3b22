import { execFileSync } from 'node:child_process';
import path from 'node:path';
import { expect, it } from 'vitest';
import { folder } from '../../../tooling/test/ludus.js';

const moduleAt = (name: string): string => JSON.stringify(new URL(`../dist/${name}.js`, import.meta.url).href);
const READ = `import { readSource } from ${moduleAt('build/source')};
readSource(process.argv[1], false);
const { maxRSS, userCPUTime } = process.resourceUsage();
console.log(JSON.stringify({ mb: maxRSS / 1024, seconds: userCPUTime / 1e6 }));`;

it.each([
  ['Player.java', 'class Player {', 'a '],
  ['Player.java', 'class Player {', '""'],
  ['Player.java', '/*', 'a\n'],
  ['Player.java', '', 'public class a '],
  ['Player.java', 'package', ' '],
  ['Player.java', 'import ', 'a.'],
  ['player.py', '', 'import ('],
  ['player.py', 'from ', '.'],
  ['player.py', 'import ', 'é.'],
  ['player.js', 'import', ' '],
  ['player.js', '', 'from"./a"'],
])('reading a %s of %j and then 19 MB of %j takes little time and memory', (name, start, piece) => {
  const root = folder({ [name]: start + piece.repeat(19e6 / Buffer.byteLength(piece)) });
  const printed = execFileSync(process.execPath, ['--input-type=module', '-e', READ, path.join(root, name)]);
  const { mb, seconds } = JSON.parse(String(printed)) as { mb: number; seconds: number };
  expect(mb).toBeLessThan(300);
  expect(seconds).toBeLessThan(20);
});
