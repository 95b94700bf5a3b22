import { at, playBack, playMatch, unwrap, type Entrant, type Verdict } from '@ludus/core';
import { expect, test } from 'vitest';
import type { Tetris } from '../game-types.js';
import { game } from '../game.js';
import { rotationsOf, shapesOf } from '../pieces.js';

function makeCase(number: number, index: number) {
  const stage = at(game.stages, number - 1);
  return stage.makeCase({ index, seed: `test-${index}`, settings: stage.defaults, resources: {} });
}

function judgePieces(size: number, answer: string[]): Verdict {
  const made = makeCase(1, size - 1);
  if (made.kind !== 'question') throw new Error('Stage 1 asks questions.');
  made.draw(answer);
  return made.judge(answer);
}

async function gamesPassed(number: number, player: Entrant<Tetris>): Promise<number> {
  const { cases, options, opponent } = at(game.stages, number - 1).defaults;
  let passed = 0;
  for (let index = 0; index < cases; index++) {
    const made = makeCase(number, index);
    if (made.kind !== 'match') throw new Error('This stage plays matches.');
    const players = Array.from({ length: made.players }, (_, seat) => (seat === made.seat ? player : opponent));
    const replay = await playMatch(game, { players, seed: `test-${index}`, options });
    expect(replay.seats.filter(({ fault }) => fault)).toEqual([]);
    if (made.judge(unwrap(playBack(game, replay))).passed) passed++;
  }
  return passed;
}

test('stage 1 takes the pieces in any order and rotation', () => {
  expect(
    judgePieces(
      7,
      shapesOf(7)
        .map((shape, i) => at(rotationsOf(shape), i % 4))
        .reverse(),
    ).passed,
  ).toBe(true);
});

test.each([
  ['same-piece-twice', 4, shapesOf(4).flatMap(rotationsOf)],
  ['mirror-missing', 4, ['####', '###/#..', '###/.#.', '##./.##', '##/##']],
  ['piece-missing', 4, []],
  ['has-hole', 7, [...shapesOf(7), '###/#.#/##.']],
  ['not-joined', 2, ['#./.#']],
  ['wrong-size', 4, ['###']],
  ['wrong-size', 4, ['..']],
  ['bad-shape', 3, ['##/#']],
  ['bad-shape', 3, ['']],
])('stage 1 names the mistake %s', (code, size, answer) => {
  expect(judgePieces(size, answer)).toMatchObject({ passed: false, code });
});

test('basic qualifies, and random does not even pass stage 2', async () => {
  expect(await gamesPassed(4, 'basic')).toBeGreaterThanOrEqual(4);
  expect([await gamesPassed(4, 'random'), await gamesPassed(2, 'random')]).toEqual([0, 0]);
});

test('losing at once is no way through stage 3', async () => {
  expect(await gamesPassed(3, { init() {}, update() {}, move: () => 'drop' })).toBeLessThan(3);
});
