import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { ludus, REPOSITORY } from '../../../tooling/test/ludus.js';
import { needs } from '../../../tooling/test/needs.js';
import { faultOf } from './arena.js';

const CPP = path.join(import.meta.dirname, 'cpp');
const manifest = (fields: object) => ({ 'ludus-player.json': JSON.stringify(fields) });

test.for([false, true])(
  'the C++ player of the protocol page finishes its games (sandbox: %s)',
  async (sandbox, context) => {
    const flags = sandbox ? ['--sandbox'] : [];
    needs(context, 'g++', ...(sandbox ? ['bwrap'] : []));
    expect(readFileSync(path.join(REPOSITORY, 'docs/protocol.md'), 'utf8')).toContain(
      readFileSync(path.join(CPP, 'player.cpp'), 'utf8'),
    );
    const { json } = await ludus(['play', CPP, '-g', 'quoridor', '--games', '3', '--jobs', '1', '--json', ...flags]);
    expect(json.matches.map(({ moves, seats }) => [moves.join(' '), seats[0].fault])).toEqual(
      Array(3).fill(['e2 e3 e4 e5 e6 e7 e8 e9', null]),
    );
  },
);

test.each([
  [{ 'ludus-player.json': '{command: 1}' }, 'not JSON'],
  [manifest({ comand: ['x'] }), 'Did you mean command?'],
  [manifest({ command: [] }), 'list of words'],
  [manifest({ command: ['./player'] }), 'no such file'],
  [
    manifest({ build: ['node', '-e', 'console.log("line 3: oops"); process.exit(1)'], command: ['./player'] }),
    'line 3: oops',
  ],
])('a command that cannot start says why, %#', async (files, message) => {
  expect(await faultOf(files)).toMatchObject({ kind: 'no-start', message: expect.stringContaining(message) });
});

test('a program that is not installed is no fault of the player', async () => {
  await expect(faultOf(manifest({ command: 'no-such-interpreter player.x' }))).rejects.toThrow('not installed here');
});

test("other people's commands need the course's permission", async () => {
  expect(await faultOf(manifest({ command: ['node'] }), { foreign: { allowCommands: false } })).toMatchObject({
    code: 'command-not-allowed',
  });
});

test('a program that never replies is told to flush', async () => {
  const fault = await faultOf(manifest({ command: ['node', '-e', 'process.stdin.resume()'] }), {
    limits: { startMs: 1000 },
  });
  expect(fault).toMatchObject({ kind: 'timeout', hint: expect.stringContaining('flush') });
});
