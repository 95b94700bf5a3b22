// What sheets of times and Moodle's worksheets say of each hand-in.
import type { Course } from '../course/course.js';
import { latenessOf, type Timing } from '../course/lateness.js';
import { groupBy } from '../group-by.js';
import { inForce, ofKind, standing, type Fact } from '../record/facts.js';
import { isSameTime } from '../sheets/times.js';
import { statusIn } from '../sheets/worksheet.js';
import type { Arrival, Arrivals } from './arrivals.js';
import type { People } from './people.js';

export interface Stated extends Partial<Timing> {
  readonly sheet: Fact<'times' | 'roster'>;
  readonly isDraft?: boolean;
}

interface Known {
  readonly course: Course;
  readonly facts: readonly Fact[];
  readonly people: People;
}

/** By the student's id. */
type Rows = ReadonlyMap<string, Omit<Stated, 'sheet'>>;

/**
 * For each hand-in, and by the id of each student who has none. The last in a list is the one that counts. `teams` go by
 * the student's id.
 */
export function statedTimes(
  stage: number,
  known: Known,
  arrivals: Arrivals,
  teams: ReadonlyMap<string, string>,
): Map<Arrival | string, Stated[]> {
  const daysOf = (id: string, time: Omit<Stated, 'sheet'>): number => {
    const student = known.people.get(id);
    return (student && latenessOf(known.course, stage, student, { ...time, markedLate: false }).days) ?? 0;
  };
  const isCalledOnTime = ({ download, handIn }: Arrival): boolean => download.layout === 'canvas' && !handIn.markedLate;
  /** A late time is not about work that Canvas calls on time, if they have later work that it calls late. */
  const meantBy = (sheet: Stated['sheet'], id: string, time: Omit<Stated, 'sheet'>): Arrival | undefined => {
    const [meant, own = []] = [arrivals.meantBy(sheet, id), arrivals.all.get(id)];
    const later =
      meant && isCalledOnTime(meant)
        ? own.find(
            ({ handIn }) => handIn.markedLate && (handIn.upload?.number ?? 0) >= (meant.handIn.upload?.number ?? 0),
          )
        : undefined;
    return later && daysOf(id, time) > 0 ? later : meant;
  };

  const all = new Map<Arrival | string, Stated[]>();
  for (const rowsOf of [worksheetsAt(stage, known), sheetsAt(stage, known)]) {
    const newest = inForce([...rowsOf.keys()], stage);
    for (const [sheet, rows] of rowsOf) {
      const version = newest.find(({ source }) => source === sheet.source) ?? sheet;
      for (const [id, time] of rows) {
        // A replaced sheet still dates an earlier hand-in, of a student whose later one the new version dates. But a
        // row that came with no download, and has been given again, was about the later one all along.
        const again = rowsOf.get(version)?.get(id);
        if (!again || (version !== sheet && sheet.download === undefined && isSameTime(again, time))) continue;
        const about = meantBy(sheet, id, time) ?? id;
        const others = (all.get(about) ?? []).filter(
          (one) => one.sheet.kind !== sheet.kind || one.sheet.source !== sheet.source,
        );
        all.set(about, [...others, { ...time, sheet }]);
      }
    }
  }

  // A team's work is filed under one member, and its time may be given for another. Of several, the earliest counts.
  for (const team of groupBy(teams.keys(), (id) => teams.get(id) ?? '').values()) {
    const spare = team
      .flatMap((id) =>
        arrivals.all.has(id)
          ? []
          : (all.get(id) ?? [])
              .filter(({ sheet }) => sheet.kind === 'times')
              .map((time) => ({ time, days: daysOf(id, time) })),
      )
      .sort((a, b) => b.days - a.days);
    for (const id of spare.length > 0 ? team : []) {
      const latest = arrivals.all.get(id)?.at(-1);
      if (latest && !all.has(latest) && latest.handIn.submittedAt === undefined && !isCalledOnTime(latest))
        all.set(
          latest,
          spare.map(({ time }) => time),
        );
    }
  }
  return all;
}

function worksheetsAt(stage: number, { people }: Known): Map<Stated['sheet'], Rows> {
  return new Map(
    people.lists.flatMap(({ fact, roster, members }) => {
      if (fact.kind !== 'roster' || roster?.lms !== 'moodle' || !fact.stages.includes(stage)) return [];
      const rows = [...members].flatMap(([id, listed]) => {
        const row = roster.rows.get(listed.id);
        const status = row && statusIn(row);
        return status ? [[id, status] as const] : [];
      });
      return [[fact, new Map(rows)] as const];
    }),
  );
}

function sheetsAt(stage: number, { facts, people }: Known): Map<Stated['sheet'], Rows> {
  const sheets = ofKind(standing(facts), 'times').filter(({ stages }) => stages.includes(stage));
  return new Map(
    sheets.map((fact) => [
      fact,
      new Map(fact.rows.map(({ student, ...time }) => [people.find(student)?.id ?? '', time])),
    ]),
  );
}
