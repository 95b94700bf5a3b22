// Learns whether a student puts the row or the column first, from this: a search has been to its own start.
import type { Step } from './calls.js';
import { readFrame } from './frames.js';
import { cellAt, spotOf, type Order } from './grid.js';
import { isSearched, isStart } from './names.js';
import type { Lens, Reading } from './reading.js';

/** What these calls give away, if anything. */
export function orderShown(lens: Lens, calls: readonly Step[]): Partial<Order> {
  if (lens.board.rows !== lens.board.columns) return {};
  const shown: { -readonly [Key in keyof Order]?: boolean } = {};
  for (const { variables } of calls) {
    const all = readFrame(lens, variables, '');
    const start = all.find(({ word, reading }) => isStart(word) && reading.form === 'one' && !reading.guess);
    const cell = cellAt(start?.reading.spots[0] ?? '');
    if (!cell || cell.row === cell.column) continue;
    for (const { name, word, reading } of all) {
      // A field may be left over from an earlier search.
      if (!reading.guess || reading.form !== 'area' || !isSearched(word) || name.includes('.')) continue;
      const lead = likeness(reading, spotOf(cell)) - likeness(reading, spotOf({ row: cell.column, column: cell.row }));
      if (lead !== 0) shown[reading.guess] ??= lens.order[reading.guess] === lead > 0;
    }
  }
  return shown;
}

/** How much a spot looks like the one where the search began. */
function likeness({ spots, origin, parents }: Reading, spot: string): number {
  if (origin !== undefined) return Number(origin === spot);
  const isParent = [...(parents?.values() ?? [])].includes(spot);
  if (isParent && (parents?.get(spot) ?? spot) === spot) return 2;
  return Number(isParent || spots.includes(spot));
}
