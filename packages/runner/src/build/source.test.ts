import path from 'node:path';
import { expect, it } from 'vitest';
import { folder } from '../../../../tooling/test/ludus.js';
import { readSource } from './source.js';

const utf16 = (text: string): Buffer => Buffer.from(`\ufeff${text}`, 'utf16le');

it.each([
  ['player.py', 'import board\r\n', 'board.py'],
  ['player.js', "import './board.js';\r\n", 'board.js'],
  ['Player.java', 'class Player { Board board; }\r\n', 'Board.java'],
])('%s, saved as UTF-16 and given alone, brings the file that it imports', (entry, code, helper) => {
  const root = folder({ [entry]: utf16(code), [helper]: utf16('class Board {}') });
  expect([...readSource(path.join(root, entry), false).files.keys()]).toEqual([helper, entry]);
});
