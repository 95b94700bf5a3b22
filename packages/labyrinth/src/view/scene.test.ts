import { at, createRandom } from '@ludus/core';
import { expect, test } from 'vitest';
import { layOut } from '../layout.js';
import { boardOf, cellOf, SPARE } from '../maze.js';
import { legalMoves } from '../moves.js';
import { observe } from '../observe.js';
import { entryOf } from '../shifts.js';
import { advance, afterShift, firstState } from '../state.js';
import { sidesOf, tileOf } from '../tiles.js';
import { endsOf, pushed, sceneOf, turned } from './scene.js';

test('the picture of a push is the position that the rules give, wrapped pawns included', () => {
  const random = createRandom('scene', 'moves');
  const maze = layOut(random);
  const pawns = [1, 13, 35, 47].map(cellOf);
  const [board, spare] = [boardOf(maze), tileOf(at(maze, SPARE))];
  const treasures = [['owl'], ['bat'], ['map'], ['ring']];
  let state = firstState({ board, spare, pawns, homes: pawns, treasures, lastShift: null, maxRounds: 30 });
  let wraps = 0;
  for (let moves = legalMoves(state); moves.length > 0; moves = legalMoves(state)) {
    const move = random.pick(moves);
    const view = observe(state);
    const real = afterShift(state, entryOf(move.shift), sidesOf(move.openings));
    expect(pushed(sceneOf(view), move.shift, move.openings)).toEqual(sceneOf(observe(real)));
    expect(endsOf(view, move.shift, move.openings)).toContainEqual(move.to);
    if (real.pawns.some(({ rides }) => rides.at(-1)?.wrapped)) wraps++;
    state = advance(state, move);
  }
  expect(wraps).toBeGreaterThan(0);
});

test('the spare turns clockwise', () => {
  expect(['NE', 'SW', 'NS', 'NES'].map(turned)).toEqual(['ES', 'NW', 'EW', 'ESW']);
});
