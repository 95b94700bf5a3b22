// A whole term's grades, derived from its record and the course file.
import { InputError, type Track } from '@ludus/core';
import type { CourseGame } from '../check/course-game.js';
import { isKnownAs } from '../course/lateness.js';
import type { Student, StudentGrade, Unmatched } from '../grade/class.js';
import type { GradedStage } from '../grade/graded-stage.js';
import type { StageOutcome } from '../grade/submission.js';
import { Checks, type CheckPlace } from '../record/checks.js';
import { ofKind, standing, type Fact } from '../record/facts.js';
import { readMarkings } from '../record/markings.js';
import type { TermRecord } from '../record/record.js';
import { assignmentName } from '../sheets/gradebook.js';
import { describe } from '../sheets/students.js';
import { unmatchedReferences } from './course-references.js';
import type { Attempt } from './entry.js';
import { totalMarks } from './marks.js';
import { People } from './people.js';
import { settleStages, totalGrade, type Settled, type TotalMarks } from './settle.js';
import { gatherStage, type GatheredStage } from './stage-facts.js';

/** Work that could count at a stage, and so needs a check. */
export interface NeededCheck extends CheckPlace {
  readonly stage: number;
  readonly attempt: Attempt;
}

/** The stages that have had a download or an import. */
export function gradedStages(facts: readonly Fact[]): number[] {
  return [...new Set(ofKind(standing(facts), 'download', 'import').flatMap(({ stages }) => stages))].sort(
    (a, b) => a - b,
  );
}

export class Term {
  readonly people: People;
  readonly checks: Checks;
  /** Only those that have been given something. */
  readonly stages: readonly GatheredStage[];
  /** The class as it is now. */
  readonly students: readonly Student[];
  readonly dropped: readonly Student[];
  /** By the student's id, where a sheet says. */
  readonly tracks: ReadonlyMap<string, Track>;
  /** By a check's key: why this run could not make it. */
  readonly problems = new Map<string, StageOutcome>();
  private readonly totals: ReadonlyMap<string, readonly TotalMarks[]>;
  private readonly asked = new Map<Attempt, NeededCheck>();
  private settled: ReadonlyMap<string, readonly Settled[]> = new Map();

  /** `summaries` spares reading the same checks again. */
  constructor(
    readonly record: TermRecord,
    readonly syllabus: CourseGame,
    summaries?: Map<string, GradedStage | undefined>,
  ) {
    const { course, game } = syllabus;
    const { facts, store } = record;
    const people = (this.people = new People(facts));
    this.checks = new Checks(store, facts, summaries);
    this.totals = totalMarks(facts, people);
    const rows = ofKind(standing(facts), 'tracks').flatMap((fact) => fact.rows);
    this.tracks = new Map(rows.map(({ student, track }) => [people.find(student)?.id ?? '', track]));

    const numbers = gradedStages(facts);
    const beyond = numbers.find(
      (number) => !course.plans?.get(number)?.skip && !syllabus.stages.some((stage) => stage.number === number),
    );
    if (beyond !== undefined)
      throw new InputError(`${store.nameOf('')} holds grades for stage ${beyond}, which ${game.title} does not have.`);
    const known = {
      ...{ course, facts, people, tracks: this.tracks, markings: readMarkings(store) },
      assignments: new Map(syllabus.stages.map(({ number }) => [number, assignmentName(game, number, course)])),
      outcomeOf: (stage: number, attempt: Attempt) => this.outcomeOf(stage, attempt),
    };
    this.stages = syllabus.stages
      .filter(({ number }) => numbers.includes(number))
      .map((stage) => gatherStage(known, stage));

    const listed = new Set([
      ...people.current.flatMap(({ members }) => [...members.keys()]),
      ...(people.hasRoster ? [] : people.everyone.map(({ id }) => id)),
    ]);
    const stays = (student: Student): boolean => !course.dropped?.some((id) => isKnownAs(student, id));
    this.students = [...listed].flatMap((id) => people.get(id) ?? []).filter(stays);
    const staying = new Set(this.students);
    this.dropped = people.everyone.filter((student) => !staying.has(student));
    this.settle();
  }

  /** Works the grades out again, as after more checks have been made. */
  settle(): void {
    this.settled = settleStages(this.syllabus.course, this.stages);
  }

  /** One for each attempt, so identical work has several with one key. */
  get needed(): NeededCheck[] {
    return [...this.asked.values()].filter(({ attempt }) => !attempt.isImported);
  }

  placeOf(stage: number, { work, track = 'player', isImported }: Attempt): CheckPlace {
    return isImported ? { key: work } : this.checks.placeOf(stage, track, work);
  }

  settledOf({ id }: Pick<Student, 'id'>, stages?: readonly number[]): Settled[] {
    return (this.settled.get(id) ?? []).filter(({ grade }) => stages?.includes(grade.stage) ?? true);
  }

  totalsOf({ id }: Student): readonly TotalMarks[] {
    return this.totals.get(id) ?? [];
  }

  gradeOf(student: Student, stages?: readonly number[]): StudentGrade {
    return totalGrade(student, this.settledOf(student, stages), this.totalsOf(student));
  }

  /** All that names somebody, and matches nobody. */
  unmatched(stages: readonly number[]): Unmatched[] {
    const files = this.stages.filter(({ number }) => stages.includes(number)).flatMap(({ unmatched }) => unmatched);
    const rows = ofKind(standing(this.record.facts), 'times', 'teams', 'marks')
      .filter((fact) => fact.stages.some((stage) => stages.includes(stage)))
      .flatMap(({ source, rows: all }) => all.map(({ student }) => ({ source, student })))
      .filter(({ student }) => !this.people.find(student))
      .map(({ source, student }) => ({
        file: source,
        reason: `${describe(student)} is no longer known, so their row does not count. Give the sheet again.`,
      }));
    const all = [...files, ...rows, ...unmatchedReferences(this.syllabus.course, this.people.everyone)];
    return [...new Map(all.map((one) => [`${one.file} ${one.reason}`, one])).values()];
  }

  private outcomeOf(stage: number, attempt: Attempt): StageOutcome {
    const place = this.asked.get(attempt) ?? { ...this.placeOf(stage, attempt), stage, attempt };
    this.asked.set(attempt, place);
    const problem = attempt.isImported
      ? `${this.record.store.nameOf(place.key)} is missing or damaged. Give the download again.`
      : `it has not been checked yet. Grade stage ${stage} again.`;
    return this.checks.summaryOf(place.key) ?? this.problems.get(place.key) ?? { problem, cause: undefined };
  }
}
