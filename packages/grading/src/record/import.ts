// A results folder from before there was a record holds grades, and no code. They stand until the work is given again.
import { readVersioned } from '@ludus/core';
import * as z from 'zod';
import type { ClassResults, Mark, StageGrade, StudentGrade } from '../grade/class.js';
import { FEEDBACK } from '../grade/feedback-files.js';
import type { GradedStage } from '../grade/graded-stage.js';
import { readClassResults } from '../grade/results-file.js';
import { textIn, type Store } from '../store/store.js';
import { CHECK, CHECKS, IMPORTED_CHECKS } from './checks.js';
import { ofKind, refOf, standing, type ImportedGrade, type MarkRow } from './facts.js';
import { otherGame, type TermRecord } from './record.js';
import { digest, entriesIn, putSealed } from './sealed.js';

/** False if `from` has no results, or the record has these already. */
export function importResults(record: TermRecord, from: Store, source: string): boolean {
  const results = readClassResults(from);
  if (!results) return false;
  if (results.game.name !== record.game) throw otherGame(from, results.game.name, record.game);
  const wholes = wholeResultsIn(from);
  const keep = ({ result, evidence }: StageGrade): string | undefined => {
    if (!result || !evidence) return undefined;
    const { title, game, ludusVersion, limits, clock, sandbox } = results;
    const whole = readWhole(from, wholes.get(identityOf({ result, evidence }))) ?? { result, evidence };
    const conditions = evidence.conditions ?? { title, game, ludusVersion, limits, clock, sandbox };
    const check = { result: whole.result, evidence: { ...whole.evidence, conditions } };
    const key = `${IMPORTED_CHECKS}${digest(check).slice(0, 32)}.json`;
    putSealed(record.store, key, CHECK, check);
    return key;
  };
  const contents = {
    layout: results.layout,
    students: results.students.map(({ id, name, section, aliases }) => ({ id, name, section, aliases })),
    grades: results.students.flatMap((student) =>
      student.stages.map((grade) => importedGrade(student, grade, keep(grade))),
    ),
    rows: results.students.flatMap((student) => marksOf(student, results)),
  };
  const isKnown = ofKind(standing(record.facts), 'import').some(
    ({ grades, rows }) => digest(grades, rows) === digest(contents.grades, contents.rows),
  );
  if (!isKnown) record.add({ kind: 'import', source, stages: results.stages.map(({ stage }) => stage), ...contents });
  return !isKnown;
}

function importedGrade(student: StudentGrade, grade: StageGrade, check: string | undefined): ImportedGrade {
  const { stage, team, lateness, status, note } = grade;
  return {
    student: refOf(student),
    stage,
    team,
    check,
    problem:
      status === 'not-graded'
        ? `it was not graded before it was imported. Give its download again. (${note})`
        : undefined,
    lateness,
    tidied: student.tidied,
    feedbackName: student.feedback?.startsWith(FEEDBACK) ? student.feedback.slice(FEEDBACK.length) : undefined,
  };
}

function marksOf(student: StudentGrade, { stages }: ClassResults): MarkRow[] {
  // With one stage, its marks and those of the total become one list, in which an override has to be the whole score.
  const last = stages.length === 1 ? student.marks.findLast(({ kind }) => kind === 'override') : undefined;
  const settled = (mark: Mark): Mark | [] =>
    !last || mark.kind === 'add' ? mark : mark === last ? { ...mark, points: student.score ?? mark.points } : [];
  return student.marks
    .flatMap(settled)
    .map((mark) => ({ kind: 'mark', student: refOf(student), stage: mark.stage, mark }));
}

/** The folder's cache has the replays and seeds that its results leave out, under keys that cannot be worked out. */
function wholeResultsIn(store: Store): Map<string, string> {
  return new Map(
    entriesIn(store, CHECKS).flatMap((key) => {
      const whole = readWhole(store, key);
      return whole ? [[identityOf(whole), key] as const] : [];
    }),
  );
}

function readWhole(store: Store, key: string | undefined): GradedStage | undefined {
  const schema = z.object({
    result: z.looseObject({ failures: z.array(z.looseObject({})) }),
    evidence: z.looseObject({ seeds: z.array(z.string()) }),
  });
  const read = readVersioned((key && textIn(store, key)) ?? '', { format: 'ludus-graded-stage', version: 1, schema });
  return read.ok ? (read.value as unknown as GradedStage) : undefined;
}

function identityOf({ result, evidence }: GradedStage): string {
  return digest(evidence.codeHash, result.stage, result.score, result.maxScore, result.summary, result.cpuMs);
}
