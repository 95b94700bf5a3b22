// People's marks, from sheets, from the marking page and from imported grades, merged for each student.
import { listOf } from '@ludus/core';
import { markKey } from '../course/mark-titles.js';
import { criterionOf, type Criterion } from '../course/marking.js';
import type { LineComment, Mark } from '../grade/class.js';
import { groupBy } from '../group-by.js';
import { inForce, ofKind, standing, type Fact, type MarkRow } from '../record/facts.js';
import type { Marking } from '../record/markings.js';
import type { Entry, MergedMarks } from './entry.js';
import type { People } from './people.js';
import type { TotalMarks } from './settle.js';
import { MARK_FLAGS } from './mark-flags.js';

/** A row, and where it came from: the name of a sheet or of a marker. */
export type GivenRow = (MarkRow | Choice) & {
  readonly source: string;
  readonly from: 'sheet' | 'page' | 'import';
  /** Of its fact, among all the facts. */ readonly place?: number;
};
/** A marker has seen marks that conflict, and has set these aside. */
type Choice = Pick<MarkRow, 'student' | 'stage'> & { readonly kind: 'choice'; readonly overrules: readonly string[] };
export type GivenMark = Extract<GivenRow, { kind: 'mark' }>;

/** What one hand gave for one thing. If they change it, it is another token, and is no longer overruled. */
export function markToken({ source, mark }: Pick<GivenMark, 'source' | 'mark'>): string {
  return JSON.stringify([source.toLowerCase(), markKey(mark.title), mark.points]);
}

/** By the student's id. A row that names no stage belongs to the stage of its run, if that had only one. */
export function rowsAt(
  stage: number,
  facts: readonly Fact[],
  markings: readonly Marking[],
  people: People,
  rubric: readonly Criterion[],
): Map<string, GivenRow[]> {
  const own = standing(facts);
  const sheets = [
    ...ofKind(own, 'import').filter(({ stages }) => stages.includes(stage)),
    ...inForce(ofKind(own, 'marks'), stage),
  ];
  const ofSheets = sheets.flatMap((fact) =>
    givenIn(fact, facts.indexOf(fact))
      .filter((row) =>
        row.stage === undefined ? row.kind !== 'mark' || fact.stages.length === 1 : row.stage === stage,
      )
      .map((row) => (row.kind === 'mark' ? { ...row, mark: { ...row.mark, stage } } : row)),
  );
  // When a team changes, one marker may have two entries for a student. The later counts.
  const ofPage = new Map<string, GivenRow[]>();
  for (const marking of markings.filter((one) => one.stage === stage))
    for (const student of marking.students) {
      const key = `${people.find(student)?.id} ${marking.marker.toLowerCase()}`;
      ofPage.delete(key);
      ofPage.set(key, rowsOfMarking(marking, student));
    }
  const rows = [...ofSheets, ...[...ofPage.values()].flat()].filter((row) => fitsRubric(row, rubric));
  return groupBy(rows, ({ student }) => people.find(student)?.id ?? '');
}

function givenIn({ rows, source, kind }: Fact<'marks' | 'import'>, place?: number): GivenRow[] {
  return rows.map((row) => ({ ...row, source, place, from: kind === 'import' ? 'import' : 'sheet' }));
}

/** A mark that no longer fits the rubric is left out, so that the work shows as not marked. */
function fitsRubric(row: GivenRow, rubric: readonly Criterion[]): boolean {
  if (row.kind !== 'mark' || row.from === 'import') return true;
  const criterion = criterionOf(rubric, row.mark.title);
  return criterion ? criterion.points === row.mark.outOf : !row.ofRubric;
}

function rowsOfMarking(marking: Marking, student: MarkRow['student']): GivenRow[] {
  const { stage, marker, work, marks, comment, lines, overrules } = marking;
  const about = { student, stage, work, source: marker, from: 'page' } as const;

  return [
    ...[...marks, ...(comment ? [{ title: 'Comment', points: 0, outOf: 0, comment }] : [])].map((mark): GivenRow => ({
      ...about,
      kind: 'mark',
      ofRubric: mark.outOf > 0,
      mark: { ...mark, stage, kind: 'add' },
    })),
    ...lines.map((line): GivenRow => ({ ...about, kind: 'line', ...line, work: line.work ?? work })),
    { ...about, kind: 'choice', overrules },
  ];
}

export function mergeRows(
  rows: readonly GivenRow[],
): Pick<Entry, 'marks' | 'conflicts' | 'comments' | 'markedWork' | 'markedAt' | 'excusedBy'> {
  const marks = liveMarks(rows);
  const lines = rows.flatMap((row): LineComment | [] =>
    row.kind === 'line' ? { file: row.file, line: row.line, text: row.text, work: row.work } : [],
  );
  return {
    ...mergeMarks(marks),
    comments: [...groupBy(lines, ({ file, line, text }) => JSON.stringify([file, line, text])).values()]
      .map(([first]) => first)
      .sort((a, b) => a.file.localeCompare(b.file) || a.line - b.line),
    markedWork: marks.flatMap(({ work, mark }) => (work !== undefined && mark.outOf > 0 ? work : [])),
    markedAt: Math.min(
      ...marks.flatMap(({ place, work, from, mark }) =>
        place !== undefined && work === undefined && (mark.kind === 'override' || (mark.outOf > 0 && from === 'sheet'))
          ? place
          : [],
      ),
    ),
    excusedBy: rows.find(({ kind }) => kind === 'excuse')?.source,
  };
}

/** Without those that a marker has overruled, and imported ones that have been given again. */
export function liveMarks(rows: readonly GivenRow[]): GivenMark[] {
  const all = rows.filter((row) => row.kind === 'mark');
  return [...groupBy(all, ({ mark }) => markKey(mark.title)).values()].flatMap((same) => {
    const fresh = same.some(({ from }) => from !== 'import') ? same.filter(({ from }) => from !== 'import') : same;
    // Of two markers who have chosen differently, the later has the last word.
    return rows
      .filter((row) => row.kind === 'choice')
      .reduceRight((left, { overrules }) => {
        const kept = left.filter((one) => !overrules.includes(markToken(one)));
        return kept.length > 0 || left.length === fresh.length ? kept : left;
      }, fresh);
  });
}

/** Marks that agree are one mark. Where they differ, none counts. */
function mergeMarks(given: readonly GivenMark[]): MergedMarks {
  const marks: Mark[] = [];
  const conflicts: string[] = [];
  for (const same of groupBy(given, ({ mark }) => markKey(mark.title)).values()) {
    const [{ mark }] = same;
    if (same.every((one) => one.mark.points === mark.points && one.mark.outOf === mark.outOf)) {
      const comment = [...new Set(same.flatMap((one) => one.mark.comment ?? []))].join('\n');
      marks.push({ ...mark, ...(comment && { comment }) });
      continue;
    }
    const words = same.map(
      ({ source, from, mark: { points, outOf } }) =>
        `${points}${outOf > 0 ? `/${outOf}` : ''} ${from === 'page' ? 'from' : 'in'} ${source}`,
    );
    conflicts.push(
      `${MARK_FLAGS.conflict}: ${mark.title} is ${listOf(words)}. Correct one, or choose with "ludus mark".`,
    );
  }
  return { marks, conflicts };
}

/** By the student's id: the marks that name no stage, from runs of several. A sheet's go once any stage has a newer version. */
export function totalMarks(facts: readonly Fact[], people: People): Map<string, TotalMarks[]> {
  const sheets = ofKind(standing(facts), 'marks');
  const current = sheets.filter((sheet) => sheet.stages.every((stage) => inForce(sheets, stage).includes(sheet)));
  const rows = [...ofKind(standing(facts), 'import'), ...current]
    .filter(({ stages }) => stages.length > 1)
    .flatMap((fact) =>
      givenIn(fact).flatMap((row) =>
        row.stage === undefined && row.kind === 'mark' ? { ...row, stages: fact.stages } : [],
      ),
    );
  return new Map(
    [...groupBy(rows, ({ student }) => people.find(student)?.id ?? '')].map(([id, own]) => [
      id,
      [...groupBy(own, ({ stages }) => stages.join()).values()].map((some) => ({
        stages: some[0].stages,
        ...mergeMarks(liveMarks(some)),
      })),
    ]),
  );
}
