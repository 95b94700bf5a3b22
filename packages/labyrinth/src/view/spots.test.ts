import { startGame, unwrap } from '@ludus/core';
import { expect, test } from 'vitest';
import { game } from '../game.js';
import { formatCell } from '../notation.js';
import { observe } from '../observe.js';
import type { Tile } from '../types.js';
import { sceneOf } from './scene.js';
import { setUp } from './set-up.js';
import { SPARE, spots } from './spots.js';

const view = observe(unwrap(startGame(game, { players: 2, seed: 'spots' })));
const [treasure, cell] = Object.entries(view.treasures)[0]!;
const { read } = spots({
  kind: 'match',
  view: { ...view, spare: { openings: 'NS', treasure: 'kettle' } },
  names: [],
  seat: 0,
});

test.each<[unknown, string[] | undefined]>([
  [{ side: 'top', index: 3 }, ['top3']],
  ['left5', ['left5']],
  ['top3-NE-4,2', ['top3', '4,2']],
  [{ shift: { side: 'top', index: 2 }, openings: 'NE', to: { row: 4, column: 2 } }, ['4,2']],
  [treasure, [formatCell(cell)]],
  [{ openings: 'NS', treasure: 'kettle' }, [SPARE]],
  [{ openings: 'NS', treasure: null }, undefined],
  ['NE', undefined],
  [null, undefined],
])('reads %j', (value, expected) => {
  expect(read?.(value, 'value')?.spots).toEqual(expected);
});

test('the tools change one thing each', () => {
  const [turn, shape, start, end] = setUp.findPath;
  let args: readonly unknown[] = [sceneOf(view).tiles, { row: 0, column: 0 }, { row: 6, column: 6 }];
  const openings = [turn, shape, shape, shape].map((tool) => {
    args = tool!.apply(args, '0,6', '') as unknown[];
    return (args[0] as Tile[][])[0]![6]!.openings;
  });
  expect(openings).toEqual(['NW', 'NES', 'NS', 'NE']);
  expect((args[0] as Tile[][]).slice(1)).toEqual(sceneOf(view).tiles.slice(1));
  expect(start!.apply(args, '4,2', '').slice(1)).toEqual([{ row: 4, column: 2 }, args[2]]);
  expect(end!.apply(args, '4,2', '').slice(1)).toEqual([args[1], { row: 4, column: 2 }]);
});
