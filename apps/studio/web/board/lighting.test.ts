import type { Spots } from '@ludus/core';
import type { RecordedStep, Snapshot } from '@ludus/runner/portable';
import { describe, expect, test } from 'vitest';
import { Lighting, type Light } from './lighting.js';

const sequence =
  (kind: 'list' | 'tuple' | 'set' | 'queue') =>
  (...items: Snapshot[]): Snapshot => ({ kind, length: items.length, items });
const [list, tuple, set, deque] = [sequence('list'), sequence('tuple'), sequence('set'), sequence('queue')];
const dict = (...entries: [Snapshot, Snapshot][]): Snapshot => ({ kind: 'map', size: entries.length, entries });
const object = (fields: Record<string, Snapshot>): Snapshot => ({ kind: 'object', class: 'Object', fields });
const cell = (row: number, column: number): Snapshot => object({ row, column });
const INFINITY: Snapshot = { kind: 'literal', text: 'inf' };

const BOARD: Spots = {
  rows: 4,
  columns: 4,
  records: [['row', 'column', 'side']],
  read(value) {
    const { row, column, side } = Object(value) as Record<string, unknown>;
    if (value === 'trouble') throw new Error('A view may throw.');
    return side === 'north' ? { spots: [`fence ${row} ${column}`] } : undefined;
  },
  isElsewhere: (value) => Object(value).seat === 1,
};

function table(blank: Snapshot, filled: Record<string, Snapshot>, rows = 4, columns = 4): Snapshot {
  const line = (row: number): Snapshot =>
    list(...Array.from({ length: columns }, (_, column) => filled[`${row},${column}`] ?? blank));
  return list(...Array.from({ length: rows }, (_, row) => line(row)));
}

function call(variables: Record<string, Snapshot>, caller?: RecordedStep, name = 'search'): RecordedStep {
  const listed = Object.entries(variables).map(([name, value]) => ({ name, value }));
  return { file: 'player', line: 1, function: name, call: {}, caller, depth: 1, variables: listed };
}

/** A number follows `=`, and a parent `<`. */
function written({ name, form, spots, numbers, parents }: Light): string {
  const part = (sign: string, value: unknown): string => (value === undefined ? '' : `${sign}${value}`);
  return `${name}: ${form} ${spots.map((spot) => spot + part('=', numbers?.get(spot)) + part('<', parents?.get(spot))).join(' ')}`;
}

const lit = (step: RecordedStep, board = BOARD, swaps = false): string[] =>
  new Lighting(board).lightsOf(step, swaps).map(written);

test.each<[string, Snapshot, string]>([
  ['best', cell(2, 3), 'one 2,3'],
  ['best', object({ r: 2, c: 3 }), 'one 2,3'],
  ['best', object({ x: 3, y: 2 }), 'one 2,3'],
  ['best', dict(['row', 2], ['col', 3]), 'one 2,3'],
  ['current', tuple(0, 1), 'one 0,1'],
  ['nextPos', list(2, 3), 'one 2,3'],
  ['key', '2,3', 'one 2,3'],
  ['cube', 11, 'one 2,3'],
  ['entry', tuple(cell(2, 3), 7), 'one 2,3'],
  ['node', object({ cell: cell(2, 3), parent: object({ cell: cell(2, 2), parent: null }) }), 'one 2,3<2,2'],
  ['fence', object({ row: 2, col: 3, side: 'north' }), 'one fence 2 3'],
  ['fences', set(tuple(2, 3, 'north')), 'area fence 2 3'],
  ['visited', set(tuple(0, 0), tuple(0, 1)), 'area 0,0 0,1'],
  ['visited', set('0,0', '(2, 1)'), 'area 0,0 2,1'],
  ['visited', set(0, 6), 'area 0,0 1,2'],
  ['visited', object({ '1,2': true, '1,3': false }), 'area 1,2'],
  ['visited', table(false, { '1,2': true }), 'area 1,2'],
  ['visited', table(0, { '1,2': 1 }), 'area 1,2'],
  ['flags', list(...Array.from({ length: 16 }, (_, index) => index === 6)), 'area 1,2'],
  ['dist', table(-1, { '1,2': 0, '1,3': 1 }), 'area 1,2=0 1,3=1'],
  ['dist', table(INFINITY, { '1,2': 0 }), 'area 1,2=0'],
  ['dist', dict([cell(1, 2), 0], [cell(1, 3), 1], [cell(0, 0), INFINITY]), 'area 1,2=0 1,3=1'],
  ['cameFrom', dict([tuple(1, 2), null], [tuple(1, 3), tuple(1, 2)]), 'area 1,2 1,3<1,2'],
  ['parent', table(null, { '1,3': cell(1, 2) }), 'area 1,3<1,2'],
  ['parent', dict([7, 6]), 'area 1,3<1,2'],
  ['queue', list(cell(1, 1), cell(1, 2), cell(1, 3)), 'list 1,1 1,2 1,3'],
  ['queue', list(1, 2), 'list 0,1 0,2'],
  ['queue', deque(tuple(cell(1, 2), 3)), 'list 1,2=3'],
  ['queue', deque(tuple(tuple(1, 2), list(tuple(1, 1), tuple(1, 2)))), 'list 1,2'],
  ['queue', deque(tuple(1, 2, 3)), 'list 1,2=3'],
  ['heap', list(tuple(3, 1, 2)), 'list 1,2=3'],
  ['queue', deque(list(cell(0, 0), cell(0, 1)), list(cell(0, 0))), 'list 0,1 0,0'],
  ['queue', list(object({ row: 1, col: 2, distance: 1, prev: cell(1, 1) })), 'list 1,2=1<1,1'],
  ['result', list(cell(0, 0), cell(0, 1), cell(1, 1)), 'path 0,0 0,1 1,1'],
  ['result', list(cell(0, 0), cell(0, 1), cell(3, 3)), 'list 0,0 0,1 3,3'],
  ['path', list(cell(0, 0), cell(3, 3)), 'path 0,0 3,3'],
  ['path', tuple(1, 2), 'path 0,1 0,2'],
  ['goals', list(cell(0, 0), cell(0, 1), cell(0, 2)), 'list 0,0 0,1 0,2'],
  ['neighbors', list(cell(3, 2), cell(4, 3), cell(2, 3)), 'list 3,2 2,3'],
])('lights %s, case %#', (name, value, expected) => {
  expect(lit(call({ [name]: value }))).toEqual([`${name}: ${expected}`]);
});

test.each<[string, Snapshot]>([
  ['ways', list(tuple(0, 1), tuple(1, 0), tuple(-1, 0), tuple(0, -1))],
  ['directions', list(tuple(0, 1), tuple(1, 0), tuple(1, 1))],
  ['CORNERS', list(cell(0, 0), cell(3, 3))],
  ['d', tuple(0, 1)],
  ['way', cell(0, 1)],
  ['scores', list(2, 3)],
  ['walls_left', list(3, 3)],
  ['best', tuple(3, 2)],
  ['size', tuple(3, 3)],
  ['count', 3],
  ['heights', list(1, 2, 3, 0)],
  ['words', list('cat', 'dog')],
  ['word', 'trouble'],
  ['square', cell(4, 0)],
  ['board', table(0, { '1,2': 1 })],
  ['letters', table('a', {})],
  ['everything', table(true, {})],
  ['blocked', set(tuple(cell(0, 2), cell(0, 3)))],
  ['setup', object({ pawns: list(cell(2, 2)) })],
])('leaves %s dark', (name, value) => {
  expect(lit(call({ [name]: value }))).toEqual([]);
});

test('joins loose variables, but not steps or sizes', () => {
  const step = call({ row: 1, col: 2, dr: 0, dc: 1, nr: 1, nc: 3, rows: 3, cols: 3, max_row: 3, max_col: 3 });
  expect(lit(step)).toEqual(['row, col: one 1,2', 'nr, nc: one 1,3']);
  expect(new Lighting(BOARD).lightsOf(step)[0]?.variables).toEqual(['row', 'col']);
});

test('looks into the fields of self', () => {
  const lights = new Lighting(BOARD).lightsOf(call({ self: object({ table: object({ pawns: list(cell(0, 2)) }) }) }));
  expect(lights).toMatchObject([{ name: 'self.table.pawns', variables: ['self'], spots: ['0,2'] }]);
});

describe('the calls', () => {
  const outer = call({ row: 0, col: 0, nr: 0, nc: 1 });
  const inner = call({ row: 1, col: 1 }, call({ row: 0, col: 1, nr: 1, nc: 1 }, outer));

  test('of a recursion are a path, also from within a helper', () => {
    expect(lit(inner)).toEqual(['the calls: path 0,0 0,1 1,1', 'row, col: one 1,1']);
    expect(lit(call({ row: 1, col: 2 }, inner, 'isOpen'))[0]).toBe('the calls: path 0,0 0,1 1,1');
  });

  test('of different functions are none', () => {
    expect(lit(call({ row: 0, col: 1 }, outer, 'isOpen'))).toEqual(['row, col: one 0,1']);
  });

  test('that wait show their collections faintly', () => {
    const step = call({ square: cell(2, 2) }, call({ queue: deque(cell(3, 3)), other: cell(0, 3) }), 'neighbors');
    expect(new Lighting(BOARD).lightsOf(step)).toMatchObject([
      { name: 'square', isFaint: false },
      { name: 'queue', isFaint: true },
    ]);
  });

  test('about another board light nothing', () => {
    expect(lit(call({ square: cell(2, 2) }, call({ update: object({ seat: 1 }) })))).toEqual([]);
  });
});

describe('the order of a pair', () => {
  const step = call({ here: tuple(1, 3), square: cell(1, 3) });

  test("is the game's, and can be swapped", () => {
    expect(lit(step, { ...BOARD, isColumnFirst: true })).toEqual(['here: one 3,1', 'square: one 1,3']);
    expect(lit(step, BOARD, true)).toEqual(['here: one 3,1', 'square: one 1,3']);
    expect(new Lighting(BOARD).lightsOf(step).map(({ hasPairs }) => hasPairs)).toEqual([true, false]);
  });

  test('is learned from where a search began, and kept', () => {
    const lighting = new Lighting(BOARD);
    const first = call({ start: cell(1, 3), visited: set(tuple(3, 1)) });
    const later = {
      ...call({ start: cell(1, 3), visited: set(tuple(3, 1), tuple(1, 3), tuple(3, 0)) }),
      call: first.call,
    };
    expect(lighting.lightsOf(first)[0]?.spots).toEqual(['1,3']);
    expect(lighting.lightsOf(later)[0]?.spots).toEqual(['1,3', '3,1', '0,3']);
  });

  test('is learned late in a search from the cell that has no parent', () => {
    const cameFrom = dict([9, null], [5, cell(1, 2)], [6, cell(1, 1)]);
    expect(lit(call({ start: cell(1, 2), cameFrom }))[0]).toBe('cameFrom: area 1,2 1,1<1,2 2,1<1,1');
  });

  test('follows from the shape of a table that is not square', () => {
    expect(lit(call({ seen: table(false, { '2,1': true }, 3, 2) }), { rows: 2, columns: 3 })).toEqual([
      'seen: area 1,2',
    ]);
  });
});

test('a name keeps its colour, which no light beside it has', () => {
  const lighting = new Lighting(BOARD);
  const [alone] = lighting.lightsOf(call({ square: cell(2, 2) }));
  const lights = lighting.lightsOf(call({ other: cell(2, 3), square: cell(3, 3), queue: deque(cell(0, 2)) }));
  expect(lights.find(({ name }) => name === 'square')?.colour).toBe(alone?.colour);
  expect(new Set(lights.map(({ colour }) => colour)).size).toBe(3);
});

test("a light is put into words in the game's notation", () => {
  const step = call({ visited: set(0, 1, 2, 3), path: list(0, 1), pawns: list(cell(2, 2), cell(3, 3)) });
  const lights = new Lighting({ ...BOARD, nameOf: (spot) => spot.replace(',', '/') }).lightsOf(step);
  expect(lights.map(({ words }) => words)).toEqual([
    '0/0, 0/1 and 2 more',
    'a path of 2, from 0/0 to 0/1',
    '2/2 and 3/3',
  ]);
});
