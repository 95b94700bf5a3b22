import { playMove, startGame, unwrap } from '@ludus/core';
import { expect, test } from 'vitest';
import { game } from '../game.js';
import { observe } from '../observe.js';
import { cellsAt, dropped, readPath, readPose, turned } from './poses.js';
import { spots } from './spots.js';

const start = unwrap(startGame(game, { players: 1, seed: 'spots' }));
const view = observe(start);
const wells = [{ ...view.wells[0]!, rows: 'x#........', falling: '###/.#. 3 20' }];
const { read, isElsewhere } = spots({ kind: 'match', view: { ...view, wells }, names: [], seat: 0 })!;
const CORNER = [
  [0, 0],
  [1, 0],
  [2, 0],
  [1, 1],
];

test.each<[unknown, string, string[] | undefined]>([
  [{ rotation: 0, column: 0 }, 'best', ['1,1', '2,0', '2,1', '2,2']],
  ['1@1', 'text', ['0,2', '1,1', '1,2', '2,2']],
  [{ rotation: 0, column: 8 }, 'best', []],
  [4, 'column', ['column 4']],
  [4, 'rotation', undefined],
  [['###.......', '.#........'], 'rows', ['0,0', '0,1', '0,2', '1,1']],
  [['##........', '..........'], 'rows', []],
  [CORNER, 'cells', []],
  [CORNER, 'landed', undefined],
  [[1, 4], 'moves', []],
])('reads %j as %s', (value, name, expected) => {
  expect(read?.(value, name)?.spots).toEqual(expected);
});

test("the opponent's update is about another well", () => {
  expect([0, 1].map((seat) => isElsewhere?.({ seat, cells: [] }))).toEqual([false, true]);
});

test('a piece is shown landing where the rules land it', () => {
  let state = start;
  for (const [rotation, column] of [
    [0, 0],
    [1, 1],
    [2, 2],
    [3, 3],
    [1, 0],
  ] as const) {
    const { rows, falling } = observe(state).wells[0]!;
    const shown = dropped(rows, turned(readPose(falling!).shape, rotation), column);
    state = unwrap(playMove(game, state, `${rotation}@${column}`)).state;
    expect(cellsAt(shown)).toEqual(cellsAt(readPath(observe(state).wells[0]!.lastLock!).at(-1)!));
  }
});
