import type { Cell, CommandsMove, Move } from './types.js';

export const WIDTH = 10;
export const HEIGHT = 20;
export const TICK_MS = 20;
/** A piece falls by one row on every so many ticks of its life. */
export const GRAVITY_TICKS = 25;

export type Command = CommandsMove['commands'][number];
export const COMMANDS = ['left', 'right', 'cw', 'ccw', 'down', 'drop', 'wait'] as const;

export function isCommand(word: unknown): word is Command {
  return COMMANDS.some((command) => command === word);
}

/** "cw,left,drop". A drop move has no commands until its piece is known, so it is written "rotation@column". */
export function formatMove(move: Move): string {
  return 'commands' in move ? move.commands.join(',') || 'wait' : `${move.rotation}@${move.column}`;
}

/** The squares of a shape such as "###/.#.", with x from the left and y from the bottom. */
export function parseShape(shape: string): Cell[] {
  return shape
    .split('/')
    .reverse()
    .flatMap((row, y) => [...row].flatMap((mark, x) => (mark === '#' ? [{ x, y }] : [])));
}

/** The shape of one or more squares, wherever they lie: the rows of the tightest box round them, top first. */
export function formatShape(cells: readonly Cell[]): string {
  const xs = cells.map(({ x }) => x);
  const ys = cells.map(({ y }) => y);
  const [left, right, bottom, top] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
  const rows = Array.from({ length: top - bottom + 1 }, () => Array<string>(right - left + 1).fill('.'));
  for (const { x, y } of cells) rows[top - y]?.splice(x - left, 1, '#');
  return rows.map((row) => row.join('')).join('/');
}
