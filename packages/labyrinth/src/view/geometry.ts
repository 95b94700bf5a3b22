// Where things are in the drawing. A cell is 100 units wide, and the middle of cell 0,0 is the origin.
import { BOARD_SIZE } from '../notation.js';
import type { Cell, Shift } from '../types.js';

export const UNIT = 100;
export const LAST = BOARD_SIZE - 1;
export const INDEXES = Array.from({ length: BOARD_SIZE }, (_, i) => i);
export const CELLS: readonly Cell[] = INDEXES.flatMap((row) => INDEXES.map((column) => ({ row, column })));
export const VIEW_BOX = '-120 -120 840 840';
/** How far outside the rim's cells the middle of the frame is, in cells. */
const FRAME = 0.86;

/** The way that tiles slide when the spare goes in at each side. */
export const HEADINGS = {
  top: { row: 1, column: 0, degrees: 0 },
  right: { row: 0, column: -1, degrees: 90 },
  bottom: { row: -1, column: 0, degrees: 180 },
  left: { row: 0, column: 1, degrees: 270 },
} as const;

export const ARROWS: readonly Shift[] = (['top', 'right', 'bottom', 'left'] as const).flatMap((side) =>
  [1, 3, 5].map((index) => ({ side, index })),
);

/** The cell that is so many steps along a line from where the spare goes in. */
export function along({ side, index }: Shift, steps: number): Cell {
  const depth = side === 'top' || side === 'left' ? steps : LAST - steps;
  return side === 'top' || side === 'bottom' ? { row: depth, column: index } : { row: index, column: depth };
}

/** A cell that is off the board, however far, is drawn on the frame. */
export function framed({ row, column }: Cell): Cell {
  const clamp = (value: number): number => Math.max(-FRAME, Math.min(LAST + FRAME, value));
  return { row: clamp(row), column: clamp(column) };
}

export function arrowCell(shift: Shift): Cell {
  return framed(along(shift, -1));
}

export function moveTo({ row, column }: Cell): string {
  return `translate(${column * UNIT} ${row * UNIT})`;
}

export function pathThrough(cells: readonly Cell[], origin: Cell = { row: 0, column: 0 }): string {
  return `M${cells.map(({ row, column }) => `${(column - origin.column) * UNIT} ${(row - origin.row) * UNIT}`).join('L')}`;
}

/** The nearest of some cells in a direction, favouring those that are straight ahead. -1 if there is none. */
export function nearestToward(cells: readonly Cell[], from: Cell, heading: Cell): number {
  const costs = cells.map(({ row, column }) => {
    const [down, across] = [row - from.row, column - from.column];
    const ahead = down * heading.row + across * heading.column;
    return ahead > 0 ? ahead + 1.5 * Math.abs(down * heading.column + across * heading.row) : Infinity;
  });
  const least = Math.min(...costs);
  return least === Infinity ? -1 : costs.indexOf(least);
}
