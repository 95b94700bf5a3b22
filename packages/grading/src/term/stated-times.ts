// What sheets of times and Moodle's worksheets say of each hand-in.
import type { Timing } from '../course/lateness.js';
import { inForce, ofKind, standing, type Fact } from '../record/facts.js';
import { statusIn } from '../sheets/worksheet.js';
import type { Arrival, Arrivals } from './arrivals.js';
import type { People } from './people.js';

export interface Stated extends Partial<Timing> {
  readonly sheet: Fact<'times' | 'roster'>;
  readonly isDraft?: boolean;
}

/** For each hand-in, and by the id of each student who has none. Worksheets come first, and the oldest first. */
export function statedTimes(
  stage: number,
  facts: readonly Fact[],
  people: People,
  arrivals: Arrivals,
): Map<Arrival | string, Stated[]> {
  const worksheets = people.lists.flatMap(({ fact, roster, members }) => {
    if (fact.kind !== 'roster' || roster?.lms !== 'moodle') return [];
    const rows = [...members].flatMap(([id, listed]) => {
      const row = roster.rows.get(listed.id);
      const status = row && statusIn(row);
      return status ? [[id, status] as const] : [];
    });
    return [[fact, new Map(rows)] as const];
  });
  const sheets = ofKind(standing(facts), 'times').map((fact) => {
    const rows = fact.rows.map(({ student, ...time }) => [people.find(student)?.id ?? '', time] as const);
    return [fact, new Map(rows)] as const;
  });

  const all = new Map<Arrival | string, Stated[]>();
  for (const kind of [worksheets, sheets]) {
    const rowsOf = new Map<Stated['sheet'], ReadonlyMap<string, Omit<Stated, 'sheet'>>>(
      kind.filter(([{ stages }]) => stages.includes(stage)),
    );
    const newest = inForce([...rowsOf.keys()], stage);
    for (const [sheet, rows] of rowsOf) {
      const version = newest.find(({ source }) => source === sheet.source) ?? sheet;
      for (const [id, time] of rows) {
        // A replaced sheet still dates an earlier hand-in, of a student whose later one the new version dates.
        if (!rowsOf.get(version)?.has(id)) continue;
        const about = arrivals.meantBy(sheet, id) ?? id;
        const others = (all.get(about) ?? []).filter(
          (one) => one.sheet.kind !== sheet.kind || one.sheet.source !== sheet.source,
        );
        all.set(about, [...others, { ...time, sheet }]);
      }
    }
  }
  return all;
}
