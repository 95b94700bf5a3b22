import { at, createRandom, playMove, readOptions } from '@ludus/core';
import { expect, test } from 'vitest';
import { played, table } from '../test/table.js';
import { cellsOf, flightPath } from './falling.js';
import { game } from './game.js';
import { COMMANDS, type Command } from './notation.js';
import { isOver, type State } from './state.js';
import { step } from './step.js';
import type { Update } from './types.js';

const T_SLOT = ['####.#####', '###...####'];
const wells = (state: State) => game.observe(state, 'spectator').wells;

test.each([
  [2, 0, '3,21 4,20 4,21 5,21'],
  [2, 1, '3,21 4,20 4,21 4,22'],
  [0, 0, '3,21 4,21 5,21 6,21'],
  [0, 1, '4,20 4,21 4,22 4,23'],
])('piece %i after %i turns covers %s', (piece, turns, cells) => {
  const falling = at(flightPath([], piece, ['cw', 'drop']), turns);
  expect(
    cellsOf(falling)
      .map(({ x, y }) => `${x},${y}`)
      .sort()
      .join(' '),
  ).toBe(cells);
});

test('a piece falls on every 25th tick, and a blocked down does not lock it', () => {
  expect(played(table([[]], { pieces: '5' }), 'wait').state.tick).toBe(21 * 25);
  expect(played(table([[]], { pieces: '5' }), Array(24).fill('down').join()).state.tick).toBe(25);
});

test('a slide sent too early is ignored, and one sent too late finds the piece landed', () => {
  const start = table([['####......', '####......', '########..']], { pieces: '5' });
  const leftmost = (downs: number, waits: number) => {
    const commands = [
      ...Array(4).fill('right'),
      ...Array(downs).fill('down'),
      ...Array(waits).fill('wait'),
      'left',
      'drop',
    ];
    return at(at(played(start, { commands }).updates, 0).cells, 0).x;
  };
  expect([leftmost(19, 0), leftmost(20, 0), leftmost(20, 1)]).toEqual([8, 7, 8]);
});

test('cleared rows are sent without the last piece, and come in at the next lock', () => {
  const sent = played(played(table([T_SLOT, []], { pieces: '2/5' }), 'drop').state, 'left,left,left,drop');
  expect(wells(sent.state)).toMatchObject([
    { rows: '', score: 22, lastLock: { path: '0 ###/.#. 3 20,1 ###/.#. 3 0', cleared: [0, 1], sent: 2 } },
    { rows: '', queue: 'xxxx.xxxxx/xxx...xxxx' },
  ]);
  expect(game.draw(sent.state)).toContain('Caution: 2 rows');
  const { state, updates } = played(sent.state, 'wait');
  expect(updates).toMatchObject([{ seat: 1, tick: 4, received: T_SLOT }]);
  expect(at(wells(state), 1).rows).toBe('xxxx.xxxxx/xxx...xxxx/.#......../###.......');
});

test('a received row counts as cleared, but is not sent back', () => {
  const { state, updates } = step(table([['xxxx.xxxxx', '###...####'], []], { pieces: '2' }), ['drop']);
  expect(updates).toMatchObject([{ cleared: 2, sent: ['###...####'] }]);
  expect(game.position(state).wells[0]).toEqual({ rows: [], receivedRows: 0, rowsCleared: 2 });
});

test('later rows go beneath earlier ones, and a queue higher than the well is a loss', () => {
  const start = table([T_SLOT, []], { pieces: '2' });
  const sides = start.sides.with(1, { ...at(start.sides, 1), queue: Array<number>(30).fill(7) });
  const { state, updates } = step({ ...start, sides }, ['drop', 'drop']);
  expect(at(updates, 1).received.slice(0, 3)).toEqual([...T_SLOT, '###.......']);
  expect([game.turn(state), game.standings(state).map(({ rank }) => rank)]).toEqual([null, [1, 2]]);
});

test.each([{ maxTicks: '3' }, { maxTicks: '30000' }])(
  'running out of time or losing together is a draw: %o',
  (options) => {
    let state = table([[], []], options);
    while (game.turn(state) !== null) state = played(state, 'drop').state;
    expect(game.standings(state).map(({ rank }) => rank)).toEqual([1, 1]);
  },
);

test('a game played tick by tick is the same as its commands played as moves, in spawn order', () => {
  for (let seed = 0; seed < 30; seed++) {
    const random = createRandom(seed);
    const start = table([T_SLOT, T_SLOT], { pieces: '2' });
    const [live, replayed]: [Update[], Update[]] = [[], []];
    const current: Command[][] = [[], []];
    const moves = [...current];
    let state = start;
    while (!isOver(state)) {
      const commands = current.map(() => (random.int(3) === 0 ? undefined : random.pick(COMMANDS)));
      current.forEach((list, seat) => list.push(commands[seat] ?? 'wait'));
      const tick = step(state, commands);
      state = tick.state;
      live.push(...tick.updates);
      if (!isOver(state)) for (const { seat } of tick.updates) moves.push((current[seat] = []));
    }
    let again = start;
    for (const commands of moves) {
      const move = played(again, { commands });
      again = move.state;
      replayed.push(...move.updates);
    }
    expect([replayed, wells(again)]).toEqual([live, wells(state)]);
  }
});

test.each([
  [{ rotation: 0, column: 7 }, 'from 0 to 6'],
  [{ rotation: 4, column: 0 }, 'no rotation 4'],
  [{ rotation: 0 }, 'column is missing'],
  ['cw,lfet', 'Did you mean left?'],
  ['cw left', 'commas'],
  ['wait,'.repeat(5000), 'at most 1000'],
])('bad move %# is refused with its cause', (move, cause) => {
  expect(playMove(game, table([[]], { pieces: '0' }), move)).toMatchObject({ message: expect.stringContaining(cause) });
});

test.each([
  ['mix', '90/6/3', 'four percentages'],
  ['mix', '90/6/3/2', 'adds up to 101'],
  ['pieces', '0/280', 'item 2'],
])('%s=%s is refused', (key, value, cause) => {
  expect(readOptions(game.options, { [key]: value })).toMatchObject({ message: expect.stringContaining(cause) });
});

test.each([
  [['#.........', 'xxxx.xxxxx'], 'A row is 10 characters'],
  [['#.........', '####.#####'], 'has "#........." as row 0'],
  [['####.#####', '#.........', '##########'], 'has "##########" as row 2'],
  [['####.#####', '#.........', '..........'], '0 received rows'],
])('the wrong well %j is explained', (rows, cause) => {
  const claim = { wells: [{ rows, receivedRows: 0, rowsCleared: 0 }] };
  expect(game.comparePosition(claim, table([['xxxx.xxxxx', '#.........']]))).toContain(cause);
});
