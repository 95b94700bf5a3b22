// One run's part of a term: the results of its stages.
import { listOf, plural } from '@ludus/core';
import { ofKind, standing } from '../record/facts.js';
import { digest } from '../record/sealed.js';
import { DROPPED } from '../term/changes.js';
import { bookNotices, booksOf, worksheetNotices } from '../term/rosters.js';
import type { Term } from '../term/term.js';
import type { ClassResults, Evidence, GradeChange, GradingConditions, Layout, StageGrade } from './class.js';

export function layoutOf({ record }: Term, stages: readonly number[]): Layout {
  return (
    ofKind(standing(record.facts), 'download', 'import').findLast((fact) =>
      fact.stages.some((stage) => stages.includes(stage)),
    )?.layout ?? 'folder'
  );
}

/** A stage that has been given no work is left out, so that nobody gets 0 for it. */
export function runResults(
  term: Term,
  wanted: readonly number[],
  conditions: GradingConditions,
  { changes, notices }: { readonly changes: readonly GradeChange[]; readonly notices: readonly string[] },
): ClassResults {
  const own = term.stages.filter(({ number }) => wanted.includes(number));
  const stages = own.map(({ number }) => number);
  const students = (own.length > 0 ? term.students : []).map((student) => {
    const grade = term.gradeOf(student, stages);
    return {
      ...grade,
      stages: grade.stages.map((one): StageGrade =>
        one.evidence ? { ...one, evidence: withoutOwn(one.evidence, conditions) } : one,
      ),
    };
  });
  const books = booksOf(term, stages);
  const elsewhere = [
    ...new Set(
      changes.flatMap(({ stage, note }) =>
        stage === null || note === DROPPED || note === 'joined late' || wanted.includes(stage) ? [] : stage,
      ),
    ),
  ];
  const older = students
    .flatMap((student) => student.stages)
    .filter(
      ({ evidence }) => evidence?.conditions && evidence.conditions.game.rulesVersion !== conditions.game.rulesVersion,
    );
  return {
    format: 'ludus-grades',
    version: 1,
    ...conditions,
    layout: layoutOf(term, stages),
    stages: own.map(({ number, title, points }) => ({ stage: number, title, maxScore: points })),
    students,
    unmatched: term.unmatched(stages),
    dropped: term.dropped,
    changes,
    notices: [
      ...notices,
      ...own.flatMap((stage) => stage.notices),
      ...(own.length > 0
        ? [...bookNotices(term, books, own.length === 1 ? stages : []), ...worksheetNotices(term, books, stages)]
        : []),
      ...(own.length > 0 && books.length > 1
        ? [
            `The rosters are of ${books.length} courses. gradebook.csv is for ${books[0].source}, and the others are in other-gradebooks/.`,
          ]
        : []),
      ...(elsewhere.length > 0
        ? [
            `Grades have changed at stage ${listOf(elsewhere)} too, and this gradebook does not have them. "ludus term" writes one with every stage.`,
          ]
        : []),
      ...(older.length > 0
        ? [
            `${plural(older.length, 'result')} came from another version of the game's rules. To check all the work under these, add --regrade.`,
          ]
        : []),
    ],
  };
}

/** Evidence names its conditions only where they are not the run's. */
export function withoutOwn({ conditions, ...evidence }: Evidence, run: GradingConditions): Evidence {
  const partsOf = ({ game, ludusVersion, limits, clock, sandbox }: GradingConditions): string =>
    digest(game, ludusVersion, limits, clock, sandbox);
  return conditions && partsOf(conditions) !== partsOf(run) ? { ...evidence, conditions } : evidence;
}
