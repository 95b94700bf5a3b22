import { expect, test } from 'vitest';
import { nameOf, TILE_NAMES, tileOf, waysToLay } from '../tiles.js';
import { setUp } from './set-up.js';
import { spots } from './spots.js';

test.each<[unknown, string, string[] | undefined]>([
  [12, 'station', ['station 12']],
  [32, 'my_stations', ['station 32']],
  [0, 'station', []],
  [12, 'station_index', undefined],
  [12, 'score', undefined],
  ['SWNE-0,3', 'text', ['0,3']],
  ['SWNE', 'tile', undefined],
])('reads %j as %s', (value, name, expected) => {
  expect(spots().read?.(value, name)?.spots).toEqual(expected);
});

const [station, lay, turn, remove] = setUp.routeScore;
const empty = [Array.from({ length: 8 }, () => Array<string>(8).fill('')), 1];
const laid = (tile: string): readonly unknown[] => lay!.apply(empty, '0,3', tile) as unknown[];

test('lays and removes any tile, but not on the power station', () => {
  expect(lay!.choices?.toSorted()).toEqual(TILE_NAMES.toSorted());
  expect((laid('SWNE')[0] as string[][])[0]).toEqual(['', '', '', 'SWNE', '', '', '', '']);
  expect(remove!.apply(empty, '0,3', '')).toBe('There is no tile on 0,3.');
  expect(remove!.apply(laid('SWNE'), '0,3', '')).toEqual(empty);
  expect(lay!.apply(empty, '3,4', 'SWNE')).toBe('3,4 is the power station.');
});

test.each(TILE_NAMES)('turns %s as the rules do', (tile) => {
  const next = waysToLay(tileOf(tile), true)[1];
  const expected = next === undefined ? 'That tile is the same every way round.' : laid(nameOf(next));
  expect(turn!.apply(laid(tile), '0,3', '')).toEqual(expected);
});

test('picks a station', () => {
  expect(station!.apply(empty, 'station 17', '')).toEqual([empty[0], 17]);
});
