import { playBack, unwrap, type Case, type Verdict } from '@ludus/core';
import { expect, test } from 'vitest';
import { createRunner } from '../../test/table.js';
import { createBasic } from '../bots/basic.js';
import { createBot, type Bot } from '../bots/bot.js';
import type { Quoridor } from '../game-types.js';
import { game, playMatch } from '../game.js';
import { parseSquare, parseWall } from '../notation.js';
import type { Square } from '../types.js';
import { neighborsQuestion } from './neighbors.js';
import { pathQuestion } from './shortest-path.js';

const squares = (text: string): Square[] => text.split(' ').filter(Boolean).map(parseSquare);
const codeOf = (verdict: Verdict): string => (verdict.passed ? 'passed' : verdict.code);

function makeCase(stage: number, index: number, seed = `case-${index}`): Case<Quoridor> {
  const made = game.stages[stage - 1]!;
  return made.makeCase({ index, seed, settings: made.defaults, resources: {} });
}

test.each([
  ['g2 f1 e2', 'passed'],
  ['e2 f1', 'missing-neighbor'],
  ['e2 f1 g2 f3', 'crosses-wall'],
  ['e2 f1 g2 f2', 'own-neighbor'],
  ['e2 f1 g2 g1', 'not-adjacent'],
  ['e2 f1 g2 e2', 'repeated-square'],
  ['b5 a6 b7', 'swapped'],
])('the neighbors of f2 under e2h: "%s" is %s', (answer, code) => {
  expect(codeOf(neighborsQuestion([parseWall('e2h')], parseSquare('f2')).judge(squares(answer)))).toBe(code);
});

test.each([
  ['f2 g2 g3 f3 e3', 'passed'],
  ['f2 e2 d2 d3 e3', 'passed'],
  ['', 'path-exists'],
  ['e3 d3 d2 e2 f2', 'reversed'],
  ['e2 d2 d3 e3', 'wrong-start'],
  ['f2 e2 d2 d3', 'wrong-end'],
  ['f2 f2 e2 d2 d3 e3', 'repeated-square'],
  ['f2 e3', 'not-adjacent'],
  ['f2 f3 e3', 'crosses-wall'],
  ['f2 f1 e1 d1 d2 d3 e3', 'not-shortest'],
  ['b6 b7 c7 c6 c5', 'swapped'],
])('a path from f2 to e3 round e2h: "%s" is %s', (answer, code) => {
  const question = pathQuestion([parseWall('e2h')], parseSquare('f2'), parseSquare('e3'));
  expect(codeOf(question.judge(squares(answer)))).toBe(code);
});

test('a step through the far half of a wall is shown what that wall closes', () => {
  expect(neighborsQuestion([parseWall('e2h')], parseSquare('f2')).judge(squares('f3'))).toMatchObject({
    message: 'Your answer steps from f2 to f3, but the wall e2h is in the way.',
    hint: expect.stringMatching(/^e2h closes e2-e3 and f2-f3\./),
  });
});

test('a square off the board is named, and does not spoil the picture', () => {
  const question = neighborsQuestion([], parseSquare('a1'));
  const answer = [{ column: -1, row: 0 }];
  expect(codeOf(question.judge(answer))).toBe('off-board');
  expect(question.draw(answer).split('\n').slice(0, 20)).toEqual(question.draw().split('\n').slice(0, 20));
});

test('where there is no path, only an empty list is right', () => {
  const question = pathQuestion(['a2h', 'b1v'].map(parseWall), parseSquare('a1'), parseSquare('c1'));
  expect(['', 'a1', 'a1 b1 c1'].map((answer) => codeOf(question.judge(squares(answer))))).toEqual([
    'passed',
    'no-path',
    'crosses-wall',
  ]);
});

test('whatever the seed, stage 1 has three questions with no path, and 18 whose walls force a detour', () => {
  for (let seed = 0; seed < 5; seed++) {
    const paths = Array.from({ length: 24 }, (_, i) => makeCase(1, 16 + i, `${seed}-${i}`)).map((made) => {
      if (made.kind !== 'question') throw new Error('Stage 1 has only questions.');
      const [, start, end] = made.args as [unknown, Square, Square];
      return { length: (made.expected as Square[]).length, direct: pathQuestion([], start, end).expected as Square[] };
    });
    expect(paths.filter(({ length }) => length === 0)).toHaveLength(3);
    expect(paths.filter(({ length, direct }) => length > direct.length)).toHaveLength(18);
  }
});

async function playAlone(index: number, player: Bot): Promise<Verdict> {
  const made = makeCase(2, index);
  if (made.kind !== 'match') throw new Error('Stage 2 has only matches.');
  const options = { ...game.stages[1]!.defaults.options, ...made.options };
  const replay = await playMatch(game, { players: [player], seed: `case-${index}`, options });
  return made.judge(unwrap(playBack(game, replay)));
}

test('basic passes stage 2', async () => {
  for (let index = 0; index < 20; index++) expect(codeOf(await playAlone(index, createBasic()))).toBe('passed');
});

test('stage 2 gives half credit for arriving without placing the walls', async () => {
  expect(await playAlone(19, createRunner())).toMatchObject({
    message: 'You reached row 9 after placing 0 walls, but this game asked for 5.',
    credit: 0.5,
  });
});

test('stage 2 notices a pawn that goes back and forth', async () => {
  const pacer = createBot(({ opening, movesPlayed }) => ({
    kind: 'pawn',
    to: { column: opening.pawns[0]!.column, row: 1 - (movesPlayed % 2) },
  }));
  expect(await playAlone(0, pacer)).toMatchObject({
    code: 'goal-not-reached',
    hint: expect.stringContaining('back and forth'),
  });
});
