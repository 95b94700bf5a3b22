import { playBack, unwrap, type Case, type Fault, type QuestionCase, type Verdict } from '@ludus/core';
import { expect, test } from 'vitest';
import { after } from '../../test/table.js';
import { createBasic, nearestMoves } from '../bots/basic.js';
import { createBot, type Bot } from '../bots/bot.js';
import { createRandomBot } from '../bots/random.js';
import type { Labyrinth } from '../game-types.js';
import { game, playMatch } from '../game.js';
import { cellOf, SPARE } from '../maze.js';
import { parseCell } from '../notation.js';
import { entryOf } from '../shifts.js';
import { moverOf, targetOf } from '../state.js';
import { pathQuestion } from './find-path.js';

const codeOf = (verdict: Verdict | Fault): string => ('code' in verdict ? verdict.code : 'passed');
const cells = (text: string): unknown[] => text.split(' ').filter(Boolean).map(parseCell);

function makeCase(stage: number, index: number): Case<Labyrinth> {
  const made = game.stages[stage - 1]!;
  return made.makeCase({ index, seed: `case-${index}`, settings: made.defaults, resources: {} });
}

/** How a player fares in the first cases of a stage: its fault and any clue, or else the verdict. */
async function results(
  stage: number,
  cases: number,
  player: () => Bot,
): Promise<((Verdict | Fault) & { clue?: string })[]> {
  const all = [];
  for (let index = 0; index < cases; index++) {
    const made = makeCase(stage, index);
    if (made.kind !== 'match') throw new Error('This stage has no matches.');
    const players = Array.from({ length: made.players }, (_, seat) =>
      seat === made.seat ? player() : createRandomBot(),
    );
    const replay = await playMatch(game, { players, seed: `case-${index}`, options: made.options });
    const playback = unwrap(playBack(game, replay));
    const { fault } = replay.seats[made.seat]!;
    all.push(fault ? { ...fault, clue: made.explainFault?.(playback) } : made.judge(playback));
  }
  return all;
}

const LOOP = '┌─┬─┬─┐/│─│────/├─├─┬─┤/───────/├─┴─┤─┤/───────/└─┴─┴─┘';

test.each([
  ['0,0 1,0 2,0 2,1', 'passed'],
  ['', 'path-exists'],
  ['2,1 2,0 1,0 0,0', 'reversed'],
  ['0,0 0,1 0,2 1,2', 'swapped'],
  ['1,0 2,0 2,1', 'wrong-start'],
  ['0,0 1,0 2,0', 'wrong-end'],
  ['0,0 -1,0 2,1', 'off-board'],
  ['0,0 0,0 1,0 2,0 2,1', 'repeated-cell'],
  ['0,0 2,0 2,1', 'not-adjacent'],
  ['0,0 0,1 0,2 1,2 2,2 2,1', 'crosses-wall'],
])('a path from 0,0 to 2,1: "%s" is %s', (answer, code) => {
  const question = pathQuestion(after('', { board: LOOP }).maze, 0, 15);
  expect(codeOf(question.judge(cells(answer)))).toBe(code);
  expect(question.draw(cells(answer))).toContain('S is the start');
});

test('a path need not be the shortest', () => {
  const { maze } = after('', { board: LOOP.replace('│─│────', '│─│───│') });
  const long = '0,2 0,3 0,4 0,5 0,6 1,6 2,6 2,5 2,4 2,3 2,2';
  expect(codeOf(pathQuestion(maze, 2, 16).judge(cells(long)))).toBe('passed');
});

test('stage 1 has ten questions with no path, and accepts its own answers', () => {
  const cases = Array.from({ length: 40 }, (_, index) => makeCase(1, index) as QuestionCase);
  expect(cases.filter((made) => made.judge([]).passed)).toHaveLength(10);
  expect(cases.filter((made) => made.judge(made.expected).passed)).toHaveLength(40);
});

test('basic passes stage 2', async () => {
  expect(new Set((await results(2, 20, createBasic)).map(codeOf))).toEqual(new Set(['passed']));
});

test('stage 2 tells a player that takes the first best move that it goes round in circles', async () => {
  expect(await results(2, 20, () => createBot((state) => nearestMoves(state)[0]!))).toContainEqual(
    expect.objectContaining({
      code: 'going-in-circles',
      message: expect.stringContaining('the same position came back'),
    }),
  );
});

test('a player that forgets the ban is told which shift it undid', async () => {
  const player = (): Bot => createBot((state, random) => random.pick(nearestMoves({ ...state, lastEntry: null })));
  expect((await results(3, 4, player)).map(codeOf)).toContain('reverses-shift');
});

test('a player that forgets to wrap round is told that its pawn did', async () => {
  const player = (): Bot =>
    createBot((state, random) => {
      const move = random.pick(nearestMoves(state));
      const { place } = state.pawns[moverOf(state)]!;
      return entryOf(move.shift).tileTo[place] === SPARE ? { ...move, to: cellOf(place) } : move;
    });
  expect(await results(2, 20, player)).toContainEqual(
    expect.objectContaining({ code: 'no-path', message: expect.stringContaining('wrapped round') }),
  );
});

test('a player that crashes because its target is on the spare is told so', async () => {
  const player = (): Bot =>
    createBot((state, random) => {
      if (targetOf(state.maze, state.pawns[0]!) === SPARE) throw new Error('No such treasure');
      return random.pick(nearestMoves(state));
    });
  expect(await results(2, 20, player)).toContainEqual(
    expect.objectContaining({ clue: expect.stringContaining('on the spare') }),
  );
});

test('random is far from passing stage 4', async () => {
  expect((await results(4, 10, createRandomBot)).filter((result) => codeOf(result) === 'passed').length).toBeLessThan(
    8,
  );
});
