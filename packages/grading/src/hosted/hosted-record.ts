// What a server adds to a term's record. None of it works out a grade, so it is quick however large the class is.
import { InputError, listOf, type Track } from '@ludus/core';
import type { PlayerFiles } from '@ludus/runner';
import type { CourseGame } from '../check/course-game.js';
import type { TidiedWork } from '../download/unpack.js';
import type { GradedStage } from '../grade/graded-stage.js';
import { Checks, settingsDigest } from '../record/checks.js';
import { ofKind, refOf, standing, type MarkRow, type NewFact, type StudentRef } from '../record/facts.js';
import { mergeInto } from '../record/merge.js';
import { FROM_COURSE_FILE } from '../record/open-record.js';
import { purgeStudent } from '../record/purge.js';
import { HEAD_KEY, TermRecord } from '../record/record.js';
import { hasWork, packWork, readWork, WORK } from '../record/work.js';
import { textIn, type Store } from '../store/store.js';
import { gradedStages, Term } from '../term/term.js';
import { noteAuthor } from './authors.js';
import { factsOf, withClass, type ClassList } from './class-list.js';
import { HostedTerm } from './hosted-term.js';
import type { SentRecord } from './record-zip.js';

/** What an instructor has decided about one student at one stage, in place of whatever they decided before. */
export interface Adjustment {
  readonly override?: number;
  readonly isExcused?: boolean;
  /** The student sees it beside an override. */
  readonly reason?: string;
}

export interface Regrade {
  /** Random. Checks are filed under it, so those that were made to show its changes count once it is applied. */
  readonly id: string;
  readonly stage: number;
  /** Without them, all the stage's work. */
  readonly works?: readonly string[];
}

const trackOf = ({ gamePackage }: CourseGame): Track => gamePackage.track ?? 'player';

/** Each method that writes is to be called within one of the store's transactions. */
export class HostedRecord {
  private opened?: { readonly record: TermRecord; readonly head?: string };
  private readonly summaries = new Map<string, GradedStage | undefined>();

  constructor(
    readonly store: Store,
    private readonly game: string,
  ) {}

  /** The same for the same files. */
  static hashOf({ files, refused }: TidiedWork): string {
    return packWork(files, refused).hash;
  }

  filesOf(work: string): PlayerFiles {
    return readWork(this.store, work);
  }

  /** `at` is in ISO 8601, and `receipt` is what the history calls the hand-in. */
  handIn(
    syllabus: CourseGame,
    stage: number,
    student: StudentRef,
    work: TidiedWork,
    at: string,
    receipt: string,
  ): void {
    const { hash, bytes } = packWork(work.files, work.refused);
    const { tidied, refused } = work;
    const handIn = { label: receipt, authors: [refOf(student)], submittedAt: at, markedLate: false, tidied, refused };
    this.write((record) => {
      if (!hasWork(this.store, hash)) this.store.put(WORK + hash, bytes);
      record.add({
        ...{ kind: 'download', source: receipt, stages: [stage], layout: 'folder', track: trackOf(syllabus) },
        ...{ handIns: [{ ...handIn, work: hash, feedbackName: '' }], unmatched: [], isDirect: true },
      } as const);
      noteAuthor(this.store, { by: 'the student or their team', stage, ids: [student.id] });
    });
  }

  adjustmentOf(stage: number, { id }: StudentRef): Adjustment {
    const source = this.sheetOf(id);
    const sheets = ofKind(standing(this.record.facts), 'marks');
    const rows = sheets.findLast((sheet) => sheet.source === source && sheet.stages.includes(stage))?.rows ?? [];
    const mark = rows.find((row) => row.kind === 'mark')?.mark;
    return { override: mark?.points, reason: mark?.comment, isExcused: rows.some(({ kind }) => kind === 'excuse') };
  }

  adjust(stage: number, student: StudentRef, { override, isExcused, reason }: Adjustment, by: string): void {
    const about = { student: refOf(student), stage };
    const rows: MarkRow[] = isExcused ? [{ ...about, kind: 'excuse' }] : [];
    if (override !== undefined) {
      const mark = { title: 'Override', kind: 'override', points: override, outOf: 0, comment: reason } as const;
      rows.push({ ...about, kind: 'mark', mark });
    }
    this.write((record) => {
      record.add({ kind: 'marks', source: this.sheetOf(student.id), stages: [stage], rows, by });
      noteAuthor(this.store, { by, stage, ids: [student.id] });
    });
  }

  /** From now on, work is checked under this course's settings. */
  apply(syllabus: CourseGame, secret: string, by: string, regrade?: Regrade): void {
    this.write((record) => {
      record.useSecret(secret);
      for (const order of this.ordersFor(syllabus, regrade)) record.add({ ...order, by });
      noteAuthor(this.store, { by });
    });
  }

  /** The grades under this course, as they are or as they would be after `apply`. */
  term(syllabus: CourseGame, list: ClassList, regrade?: Regrade): HostedTerm {
    const record = this.record.copy();
    // A check that was lacking may have been made since, through another of these over the same store.
    for (const [key, summary] of this.summaries) if (!summary) this.summaries.delete(key);
    const numbers = syllabus.stages.map(({ number }) => number);
    const given = gradedStages(record.facts);
    const marked = ofKind(record.facts, 'marks').flatMap(({ stages }) => stages);
    const empty = numbers.filter((stage) => !given.includes(stage) && [...list.stages, ...marked].includes(stage));
    const stored = record.facts.length;
    for (const fact of [...this.ordersFor(syllabus, regrade), ...factsOf(list, numbers)]) record.add(fact);
    if (empty.length > 0)
      record.add({
        ...{ kind: 'download', source: list.source, stages: empty, layout: 'folder', track: trackOf(syllabus) },
        ...{ handIns: [], unmatched: [], isDirect: true },
      } as const);
    const term = new Term(record, { ...syllabus, course: withClass(syllabus.course, list) }, this.summaries);
    return new HostedTerm(term, record.facts.slice(stored));
  }

  get hasWork(): boolean {
    return gradedStages(this.record.facts).length > 0;
  }

  /** Adds what another record has and this one lacks. It gives the secret that holds from now on, and how many facts were new. */
  merge(sent: SentRecord, syllabus: CourseGame, secret: string, by: string): { secret: string; added: number } {
    const name = sent.store.nameOf('');
    const other = TermRecord.open(sent.store, this.game);
    const theirs = [secret, sent.secret].find(
      (one) => one !== undefined && (!other.hasSecret || other.isOwnSecret(one)),
    );
    if (theirs === undefined)
      throw new InputError(
        `${name} was graded with a secret that is not here, so nothing was changed. Upload its ludus.secret with it.`,
      );
    if (theirs !== secret && this.hasWork)
      throw new InputError(
        `${name} was graded with another secret than this course's work, so nothing was changed. Upload it to a new course.`,
      );
    return this.write((record) => {
      record.useSecret(theirs);
      const added = mergeInto(record, sent.store, name);
      const stale = this.ordersFor(syllabus).flatMap(({ stages }) => stages);
      if (stale.length > 0)
        throw new InputError(
          `${name} was graded under other settings than this course's, at stage ${listOf(stale)}, so nothing was changed. First upload the course's folder as it was then.`,
        );
      this.summaries.clear();
      noteAuthor(this.store, { by });
      return { secret: theirs, added };
    });
  }

  /** Removes a student's work, marks and history for good. `hosted` still has them in its class. */
  erase({ term }: HostedTerm, id: string): void {
    const student = term.people.get(id);
    if (student) this.write((record) => purgeStudent(record, student, term.syllabus.course, term.record.facts));
    this.summaries.clear();
  }

  private ordersFor(syllabus: CourseGame, regrade?: Regrade): NewFact[] {
    const checks = new Checks(this.store, this.record.facts);
    const track = trackOf(syllabus);
    return syllabus.stages.flatMap((stage): NewFact[] => {
      const order = { stages: [stage.number], track, settings: settingsDigest(syllabus, stage) };
      const isNew = checks.placeOf(stage.number, track).settings !== order.settings;
      const again = regrade?.stage === stage.number && { id: regrade.id, works: regrade.works };
      return [
        ...(isNew ? [{ kind: 'settings', source: FROM_COURSE_FILE, ...order } as const] : []),
        ...(again ? [{ kind: 'regrade', source: 'a regrade', ...order, ...again } as const] : []),
      ];
    });
  }

  /** It does not name the student, whom a purge may have to remove. */
  private sheetOf(id: string): string {
    return `adjustment ${this.record.codeOf('adjustment', id).slice(0, 12)}`;
  }

  /** Read again if a transaction that changed it has been undone. */
  private get record(): TermRecord {
    const head = textIn(this.store, HEAD_KEY);
    if (!this.opened || this.opened.head !== head) {
      this.opened = { record: TermRecord.open(this.store, this.game), head };
      this.summaries.clear();
    }
    return this.opened.record;
  }

  private write<T>(change: (record: TermRecord) => T): T {
    const { record } = this;
    try {
      const result = change(record);
      record.commit();
      this.opened = { record, head: textIn(this.store, HEAD_KEY) };
      return result;
    } catch (error) {
      this.opened = undefined;
      throw error;
    }
  }
}
