import { distinctForms, flightPath, lineUp, shifts } from '../falling.js';
import { WIDTH, type Command } from '../notation.js';
import { fits, landingRow, type Rows } from '../well.js';
import type { Placement } from './judge.js';

export interface Slide extends Placement {
  readonly commands: Command[];
}

export function drops(rows: Rows, piece: number): Placement[] {
  const placements: Placement[] = [];
  for (const form of distinctForms(piece))
    for (let x = 0; x + form.width <= WIDTH; x++) placements.push({ form, x, y: landingRow(rows, form, x) });
  return placements;
}

/** The places under overhangs that a piece reaches by going down one column and then sideways. */
export function slides(rows: Rows, piece: number): Slide[] {
  const found: Slide[] = [];
  const straight = drops(rows, piece);
  for (const [index, { form, x: column, y: floor }] of straight.entries()) {
    for (const way of [-1, 1]) {
      for (let y = floor; ; y++) {
        const isCovered = (x: number): boolean => y < (straight[index + x - column]?.y ?? 0);
        if (column + way < 0 || column + way + form.width > WIDTH || !isCovered(column + way)) break;
        for (let x = column + way; fits(rows, form, x, y) && isCovered(x); x += way) {
          const target = { form, x, y: landingRow(rows, form, x, y) };
          if (found.some((slide) => slide.form === form && slide.x === x && slide.y === target.y)) continue;
          const commands = steer(rows, piece, target, column, y);
          if (commands) found.push({ ...target, commands });
        }
      }
    }
  }
  return found;
}

/** Gravity may do one step of the way down, or lock the piece too soon, so the commands are tried out. */
function steer(
  rows: Rows,
  piece: number,
  { form, x, y }: Placement,
  column: number,
  row: number,
): Command[] | undefined {
  for (const downs of [form.y - row, form.y - row - 1]) {
    const descent = Array<Command>(Math.max(0, downs)).fill('down');
    const commands: Command[] = [...lineUp(form, column), ...descent, ...shifts(column, x), 'drop'];
    const end = flightPath(rows, piece, commands).at(-1);
    if (end?.x === x && end.y === y) return commands;
  }
  return undefined;
}
