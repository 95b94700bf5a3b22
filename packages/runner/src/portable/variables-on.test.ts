import { describe, expect, it } from 'vitest';
import type { Snapshot } from './types.js';
import { variablesOn } from './variables-on.js';

const object = (name: string, fields: Record<string, Snapshot>, more = {}): Snapshot => ({
  kind: 'object',
  class: name,
  fields,
  ...more,
});
const list = (items: Snapshot[], length = items.length): Snapshot => ({ kind: 'list', length, items });
const square = object('Square', { column: 4, row: 2 }, { ofGame: true });
const notate = ({ column, row }: Readonly<Record<string, unknown>>) =>
  typeof column === 'number' && typeof row === 'number' ? `${'abcde'[column]}${row + 1}` : undefined;

describe('the variables on a line', () => {
  const player = object('Player', { board: list([]), row: 8, best: null });
  const setup = object('Setup', { wallsLeft: 10 }, { ofGame: true });
  const all = {
    row: 1,
    column: 2,
    a: 3,
    b: 4,
    f: { kind: 'function' } as const,
    square,
    setup,
    self: player,
    this: player,
  };
  const locals = Object.entries(all).map(([name, value]) => ({ name, value }));

  it.each([
    ['python', 'return self.board[row][square.column] + row', ['self.board', 'row', 'square.column']],
    ['python', 'self.board.append(f(a))  # b', ['self.board', 'a']],
    ['python', 'self.step(row=a, column=b == 2)', ['a', 'b']],
    ['python', 'print("row", f"column {a:>3} {{b}}")', ['a']],
    ['python', 'x = setup.walls_left + self.best.row + other().row', ['setup.walls_left', 'self.best']],
    ['python', 'x = square.colum', ['square']],
    ['python', 'row, column, a, b, square, setup', ['row', 'column', 'a', 'b', 'square']],
    ['javascript', 'go({ row: a, column }, ...this.board); // b', ['a', 'column', 'this.board']],
    ['javascript', 'log(`row ${square?.row}`, a ? b : 1e3)', ['square.row', 'a', 'b']],
    ['java', 'board.get(square.column()).set(row, a(best));', ['board', 'square.column', 'row', 'best']],
  ])('%s: %s', (language, source, names) => {
    expect(variablesOn(source, locals, language).map(({ name }) => name)).toEqual(names);
  });
});

describe('a value', () => {
  const written = (value: Snapshot, language: string, notation: Parameters<typeof variablesOn>[3] = notate) =>
    variablesOn('x', [{ name: 'x', value }], language, notation)[0]?.value;
  const map: Snapshot = { kind: 'map', size: 1, entries: [[square, true]] };

  it.each<[Snapshot, string, string, string]>([
    [null, 'None', 'null', 'null'],
    ['h', "'h'", "'h'", '"h"'],
    [list([]), 'an empty list', 'an empty array', 'an empty list'],
    [
      list([square, square], 4000),
      '[e3, e3, ...] (4,000 items)',
      '[e3, e3, ...] (4,000 items)',
      '[e3, e3, ...] (4,000 items)',
    ],
    [map, '{e3: True}', '{e3 => true}', '{e3=true}'],
    [object('Node', { at: square }), 'Node(at=e3)', 'Node {at: e3}', 'Node(at=e3)'],
    [
      object('Square', { column: 4, row: 2 }, { partial: true }),
      'Square(column=4, row=2, ...)',
      'Square {column: 4, row: 2, ...}',
      'Square(column=4, row=2, ...)',
    ],
  ])('is written as each language would: %#', (value, ...texts) => {
    expect(['python', 'javascript', 'java'].map((language) => written(value, language))).toEqual(texts);
  });

  it('is cut between its parts, to one short line', () => {
    const row = list(Array(8).fill(1000));
    expect(written(list(Array(8).fill(row)), 'python')).toBe(
      '[[1000, 1000, 1000, 1000, 1000, 1000, 1000, 1000], ...] (8 items)',
    );
    expect(written('\u001b\n'.repeat(50), 'python')).toMatch(/^\P{Cc}{1,70}$/u);
  });

  it('has brackets around notation that would run into its neighbours', () => {
    expect([square, list([square, square])].map((value) => written(value, 'java', () => '2,4'))).toEqual([
      '2,4',
      '[(2,4), (2,4)]',
    ]);
  });

  it('is written plainly if the game cannot write it', () => {
    const refuse = () => {
      throw new RangeError('off the board');
    };
    expect(written(square, 'python', refuse)).toBe('Square(column=4, row=2)');
  });
});
