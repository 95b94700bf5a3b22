import { createHash } from 'node:crypto';
import { loadResources, playMove, startGame, textsOf, unwrap, type OptionText } from '@ludus/core';
import { conformanceChecks } from '@ludus/core/conformance';
import { expect, test } from 'vitest';
import { parseBoard } from './board.js';
import { game, judgeWord, playMatch } from './game.js';
import { boardDriven, stringDriven } from './searches.js';
import type { State } from './state.js';
import { cleanWords } from './word-file.js';

const resources = textsOf(await loadResources(game));
const variants: OptionText[] = [{}, { round: 'stanford', scoring: 'stanford', cubes: 'big' }, { size: '1x2' }];
const botOptions = game.stages[3]!.defaults.options;
for (const check of conformanceChecks(game, { playouts: 1, variants, botOptions })) test(check.name, check.run);

function after(options: OptionText, ...moves: string[]): State {
  const table = { players: 2, seed: '', options: { board: 'cat/qis', ...options }, resources };
  return moves.reduce((state, move) => unwrap(playMove(game, state, move)).state, unwrap(startGame(game, table)));
}
const scores = (state: State): number[] => game.position(state).scores;

test('the classroom list is the one that the recipe gives', () => {
  expect(createHash('sha256').update(`${resources.words}\n`).digest('hex')).toBe(
    'b112c4b1652db2b3bae00111df842c5f5a714f2885a337e24b66515e93157389',
  );
});

test('shared words cancel in the official round, but a player cannot cancel its own', () => {
  expect(scores(after({}, 'cat,QUITS,quits,zzz', 'cat,sat'))).toEqual([2, 1]);
});

test('the first to claim a word has it in the Stanford round, and the computer takes the rest', async () => {
  expect(scores(after({ round: 'stanford' }, 'cat', 'cat,sat'))).toEqual([1, 1]);
  const person = { init() {}, move: () => 'cat', update() {} };
  const options = { board: 'cat/qis', round: 'stanford' };
  const { moves } = await playMatch(game, { players: [person, 'basic'], seed: '', options });
  expect(moves[1]!.text.split(',').sort()).toEqual([...after({}).solution].filter((word) => word !== 'cat'));
});

test('a secret list, and a refused word, are shown to nobody else', () => {
  const shown = (state: State): string => game.draw(state) + JSON.stringify(game.observe(state, 1));
  expect(shown(after({}, 'quits'))).not.toContain('quits');
  expect(shown(after({}, 'zzz', '-'))).not.toContain('zzz');
});

test.each([
  ['quit', undefined],
  ['at', 'too-short'],
  ['qis', 'not-on-board'],
  ['tat', 'not-on-board'],
  ['tsi', 'not-a-word'],
  ['c@t', 'not-letters'],
  ['Cat', 'repeated'],
])('the verdict on %s is %s', (word, code) => {
  expect(judgeWord(after({}), word, ['cat']).problem?.code).toBe(code);
});

test('a wrong guess takes a place under a cap, except in the Stanford round', () => {
  expect(scores(after({ maxWords: '1' }, 'tsi,cat', 'sat,quits'))).toEqual([0, 1]);
  expect(scores(after({ maxWords: '1', round: 'stanford' }, 'tsi,cat'))).toEqual([1, 0]);
});

test('the lexicon keeps to its budget, and withholds the word file', () => {
  const lexicon = game.openServices!(after({ lookups: '2' }), 0).lexicon!;
  const ask = (name: string, ...args: string[]): unknown => lexicon[name]!(...(args as never[]));
  expect([ask('contains', 'constructor'), ask('isPrefix', 'qxz'), ask('contains', 'cat'), ask('words')]).toMatchObject([
    { value: true },
    { value: false },
    { code: 'no-lookups' },
    { code: 'withheld' },
  ]);
});

test('a denied word is not on the board', () => {
  const table = { players: 1, seed: '', options: { board: 'cat' } };
  expect(unwrap(startGame(game, { ...table, resources: { words: 'cat', deny: 'cat' } })).solution.size).toBe(0);
});

test('a 4x4 board has 12,029,640 paths', () => {
  expect(boardDriven(unwrap(parseBoard('abcd/efgh/ijkl/mnop')), 17, { contains: () => false }).paths).toBe(12_029_640);
});

test('every search finds the same words', () => {
  const { table, dictionary, solution } = after({ board: 'qite/sarn/eeld' });
  expect(boardDriven(table.board, 3, dictionary).words).toEqual([...solution]);
  for (const map of [false, true])
    expect(stringDriven(table.board, dictionary.words, map).words).toEqual([...solution]);
});

test.each([
  '\uFEFFDog\r\nCAT \r\n\r\n',
  'dog cat',
  '"cat";"dog"',
  "# pets\ncat,12\ndog,3\ndon't",
  'Meaning,Word\na pet,cat\na friend,dog',
  '\uFFFD\uFFFDc\0a\0t\0\n\0d\0o\0g\0',
])('reads the list %j', (text) => {
  expect(unwrap(cleanWords(text))).toBe('cat\ndog');
});

test('a line that could be a title or several words is refused', () => {
  expect(cleanWords('cat\nmy pets\ndog')).toMatchObject({ message: expect.stringContaining('Line 2') });
});

test('under the caps, strong beats basic more often than it loses', async () => {
  let lead = 0;
  for (let i = 0; i < 30; i++) {
    const { seats } = await playMatch(game, { players: ['strong', 'basic'], seed: `${i}`, options: botOptions });
    lead += seats[1]!.rank - seats[0]!.rank;
  }
  expect(lead).toBeGreaterThan(10);
});
