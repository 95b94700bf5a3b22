// A term's grades at one moment, in the forms that a server shows, sends and hands over.
import type { Similarity } from '@ludus/core';
import type { PlayerFiles } from '@ludus/runner';
import type { CourseGame } from '../check/course-game.js';
import { COURSE_FILE } from '../course/course.js';
import { zipped, type ZipEntry } from '../download/zip.js';
import { checkWork } from '../grade/check-needed.js';
import type {
  ClassResults,
  GradeChange,
  GradingConditions,
  StageGrade,
  Student,
  StudentGrade,
} from '../grade/class.js';
import { wholeGrade } from '../grade/feedback-files.js';
import { runResults } from '../grade/run-results.js';
import { reportSimilarCode, type SimilaritySettings } from '../grade/similar-code.js';
import { keptSimilarity, SIMILARITY_FORMAT } from '../grade/similarity.js';
import type { GradingContext } from '../grade/submission.js';
import { workToMark } from '../marking/pieces.js';
import { MarkingSession } from '../marking/session.js';
import type { Fact } from '../record/facts.js';
import { addHistory } from '../record/history.js';
import { historyOf, type HistoryLine } from '../record/list.js';
import { TermRecord } from '../record/record.js';
import { recordKeys } from '../record/verify.js';
import { memoryStore } from '../store/memory-store.js';
import { findChanges, noteOf } from '../term/changes.js';
import { termSheet } from '../term/term-files.js';
import { termGrade } from '../term/term-results.js';
import type { Term } from '../term/term.js';
import { noteAuthor, withAuthors } from './authors.js';
import { courseText } from './course-text.js';

export interface LackingCheck {
  /** The same for the same work under the same settings. */
  readonly key: string;
  /** Whether it has been made since. */
  isMade(): boolean;
  /** Makes the check and saves it. It gives the reason if it could not, which is never the student's doing. */
  make(
    context: GradingContext,
    run: { secret: string; width?: number; ludusVersion: string },
  ): Promise<string | undefined>;
  readonly track: StageGrade['track'];
}

export interface StageStanding {
  readonly grade: StageGrade;
  /** Why a gradebook has no score: "excused", "not marked yet". */
  readonly note?: string;
  /** A check that it depends on has still to be made. */
  readonly isWaiting: boolean;
  /** When the work that counts came, in ISO 8601; or the earlier work, where this has only won points back. */
  readonly submittedAt?: string;
  /** Of the work that counts. */
  readonly work?: string;
  /** Of all that the student and their team have handed in. */
  readonly works: readonly string[];
  /** The student among them. */
  readonly team: readonly Student[];
  readonly flags: readonly string[];
}

export class HostedTerm {
  private readonly pieces = new Map<number, ReturnType<typeof workToMark>>();

  /** `added` are the facts that the store does not have. */
  constructor(
    readonly term: Term,
    private readonly added: readonly Fact[],
  ) {}

  /** With the class's extensions and withdrawals. */
  get syllabus(): CourseGame {
    return this.term.syllabus;
  }

  /** The class as it is now. */
  get students(): readonly Student[] {
    return this.term.students;
  }

  /** With those who have left. */
  get everyone(): readonly Student[] {
    return this.term.people.everyone;
  }

  /** The oldest work first. */
  lacking(): LackingCheck[] {
    const { term } = this;
    const needed = term.needed.filter(({ key }) => !term.checks.summaryOf(key));
    return [...new Map(needed.map((one) => [one.key, one])).values()]
      .sort((a, b) => (a.attempt.place ?? 0) - (b.attempt.place ?? 0))
      .map((one) => ({
        key: one.key,
        track: one.attempt.track,
        isMade: () => term.checks.whole(one.key) !== undefined,
        async make(context, run) {
          const [outcome] = await checkWork(term, context, [one], run);
          return outcome && 'problem' in outcome ? outcome.problem : undefined;
        },
      }));
  }

  /** Says, by their keys, why some of the lacking checks could not be made. */
  blame(problems: ReadonlyMap<string, string>): void {
    for (const [key, problem] of problems) this.term.problems.set(key, { problem, cause: undefined });
    if (problems.size > 0) this.term.settle();
  }

  /** By the stage's number, for the stages that have had any work. `now` is in ISO 8601. */
  standingOf(student: Student, now: string): { total: StudentGrade; stages: Map<number, StageStanding> } {
    const total = termGrade(this.term, student, now);
    const stages = this.term.settledOf(student).map(({ counted, team, flags, grade: own }, index) => {
      const grade = total.stages[index] ?? own;
      const standing: StageStanding = {
        ...{ grade, flags, note: noteOf(grade), isWaiting: this.isWaiting(student, grade.stage) },
        submittedAt: (counted?.base ?? counted)?.attempt.timing.submittedAt,
        work: counted?.attempt.isImported ? undefined : counted?.attempt.work,
        works: team.flatMap(({ attempts }) => attempts.filter(({ isImported }) => !isImported).map(({ work }) => work)),
        team: team.map((entry) => entry.student),
      };
      return [grade.stage, standing] as const;
    });
    return { total, stages: new Map(stages) };
  }

  /** Adds what has changed to the history, but for students who wait for a check. */
  keepHistory(): void {
    const { term } = this;
    const waiting = new Set(term.students.filter((student) => this.isWaiting(student)).map(({ id }) => id));
    const states = findChanges(term).states.filter(({ id }) => !waiting.has(id));
    addHistory(term.record.store, withAuthors(term, states, waiting));
  }

  /** The oldest first. */
  historyOf({ id }: Pick<Student, 'id'>): HistoryLine[] {
    return historyOf(this.term.record.store, this.term.people, id);
  }

  changesFrom(before: HostedTerm): GradeChange[] {
    return findChanges(this.term, [findChanges(before.term, [])]).changes;
  }

  /** All that a feedback page shows. */
  feedback(student: Student, stage: number, conditions: GradingConditions): StudentGrade {
    return wholeGrade(this.term, this.term.gradeOf(student, [stage]), conditions);
  }

  /** All that a class report shows. */
  report(stage: number, conditions: GradingConditions): { results: ClassResults; similarity?: Similarity } {
    const results = runResults(this.term, [stage], conditions, { changes: [], notices: [] });
    const { pairs, works } = keptSimilarity(this.term.record.store, stage) ?? {};
    const compared = { submissions: works?.length ?? 0, earlier: 0 };
    return {
      results: { ...results, changes: undefined },
      similarity: pairs && { ...SIMILARITY_FORMAT, compared, pairs, problems: [] },
    };
  }

  /** Looks for similar code, which the report and the markers then show. It gives what kept it from doing all of that. */
  async compare(
    stage: number,
    conditions: GradingConditions,
    scratch: string,
    load: SimilaritySettings['load'],
  ): Promise<readonly string[]> {
    const graded = { term: this.term, results: this.report(stage, conditions).results, scratch };
    return (await reportSimilarCode(graded, { compare: true, load })).problems;
  }

  /** Answers a request of the marking page. The marker gets only work that has an author whom they may see. */
  mark(
    stage: number,
    marker: string,
    maySee: (student: Student) => boolean,
    request: unknown,
  ): ReturnType<MarkingSession['answer']> {
    const { term } = this;
    const { syllabus, record } = term;
    const all = this.pieces.get(stage) ?? workToMark(term, stage, Boolean(syllabus.course.anonymous));
    this.pieces.set(stage, all);
    const pieces = all.filter(({ students }) => students.some(maySee));
    const answer = new MarkingSession(record.store, { syllabus, marker, stage }, { term, pieces }).answer(request);
    const { ask, id } = request as { ask: string; id?: string };
    const saved = ask === 'save' ? pieces.find((piece) => piece.id === id) : undefined;
    if (saved) noteAuthor(record.store, { by: marker, stage, ids: saved.students.map((student) => student.id) });
    return answer;
  }

  /** The same as `ludus term` writes to term.csv. */
  sheet(now: string): Uint8Array {
    return termSheet(
      this.term,
      this.students.map((student) => termGrade(this.term, student, now)),
    );
  }

  /** A course's folder with the record in `term`, in which every command of Ludus gives these same grades. */
  zip(files: PlayerFiles, secret: string): AsyncIterable<Uint8Array> {
    const { store } = this.term.record;
    // All of it is read now, since work may come in while the zip is being sent.
    const copy = memoryStore(
      'the record',
      new Map(recordKeys(store).map((key) => [key, store.get(key) ?? new Uint8Array()])),
    );
    const record = TermRecord.open(copy);
    for (const fact of this.added) record.add(fact);
    record.commit();
    const entries: ZipEntry[] = [
      { name: COURSE_FILE, content: courseText(this.term.syllabus.course) },
      { name: 'ludus.secret', content: `${secret}\n`, mode: 0o600 },
      ...[...files].map(([name, content]) => ({ name, content })),
      ...copy.list('').map((key) => ({ name: `term/${key}`, content: copy.get(key) ?? '' })),
    ];
    return zipped(entries);
  }

  private isWaiting(student: Student, stage?: number): boolean {
    const { term } = this;
    return term.settledOf(student).some(({ counted, grade }) => {
      // Slip days tie a stage to those before it.
      const matters =
        stage === undefined || grade.stage === stage || (grade.stage < stage && term.syllabus.course.late.slipDays);
      if (!matters || !counted || counted.attempt.isImported || !('problem' in counted.outcome)) return false;
      return !term.problems.has(term.placeOf(grade.stage, counted.attempt).key);
    });
  }
}
