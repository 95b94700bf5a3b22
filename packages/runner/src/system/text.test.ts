import iconv from 'iconv-lite';
import { describe, expect, it } from 'vitest';
import { decodeFileName, decodeText } from './text.js';

const PROSE = 'The design of the board is good, and the names are clear. '.repeat(20);

// The names are made up.
describe.each(['José García', 'Šárka O’Brien', 'Zoë', 'Ægir Þór', '5 €'])('%s is read back', (name) => {
  it.each([
    ['utf8', false],
    ['utf8', true],
    ['utf16le', true],
    ['utf16be', true],
    ['windows-1252', false],
  ] as const)('from %s, with a byte order mark: %s', (encoding, addBOM) => {
    for (const text of [`id,name\r\n1,${name}\r\n`, `${PROSE}${name}\n`])
      expect(decodeText(iconv.encode(text, encoding, { addBOM }))).toBe(text);
  });
});

it.each(['', 'plain', '\x1b[0m ~{', '李雷 → 😀', `${'a'.repeat(300_000)}é`])('UTF-8 stays as it is (%#)', (text) => {
  expect(decodeText(new TextEncoder().encode(text))).toBe(text);
});

it.each(['utf8', 'cp437'])("a file's name is read from %s", (encoding) => {
  for (const name of ['player.py', 'règles.py', 'José García/Müller.java'])
    expect(decodeFileName(iconv.encode(name, encoding))).toBe(name);
});
