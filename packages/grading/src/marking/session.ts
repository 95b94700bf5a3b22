// One marker's work on one stage. It knows no server: a host passes the page's requests to `answer`.
import { InputError, listOf, quote } from '@ludus/core';
import * as z from 'zod';
import type { CourseGame } from '../check/course-game.js';
import { isComment, markKey } from '../course/mark-titles.js';
import { rubricOf, type Criterion } from '../course/marking.js';
import type { GradedStage } from '../grade/graded-stage.js';
import { keptSimilarity } from '../grade/similarity.js';
import { groupBy } from '../group-by.js';
import { refOf } from '../record/facts.js';
import { putMarking, readMarkings, type Marking } from '../record/markings.js';
import { openForCourse } from '../record/open-record.js';
import { HEAD_KEY, noRecord, TermRecord } from '../record/record.js';
import { textIn, type Store } from '../store/store.js';
import { liveMarks, markToken, mergeRows, rowsAt, type GivenRow } from '../term/marks.js';
import { gradedStages, Term } from '../term/term.js';
import { anonymousCode } from './codes.js';
import { filesOf, resultOf, similarTo, workToMark, type WorkToMark } from './pieces.js';
import type { MarkingBundle, MarkingList, Piece, PieceMarks, Save, Saved } from './wire.js';

const MAX_TEXT = 10_000;
const MAX_PHRASES = 200;

const text = z.string().max(MAX_TEXT);
const revision = z.object({ window: z.string().max(100), count: z.int() });
const REQUEST = z.discriminatedUnion('ask', [
  z.object({ ask: z.literal('list') }),
  z.object({ ask: z.literal('piece'), id: text }),
  z.object({
    ask: z.literal('save'),
    id: text,
    work: text,
    draft: z.object({
      points: z.record(text, z.number()),
      comment: text,
      lines: z.array(z.object({ file: text, line: z.int().min(1), text, work: text.optional() })).max(1000),
      overrules: z.array(text).max(1000),
    }),
    revision,
    base: revision.optional(),
  }),
]);

export interface MarkingOptions {
  readonly syllabus: CourseGame;
  readonly marker: string;
  /** By default, the last that has work. */
  readonly stage?: number;
  /** On top of what the course file says. */
  readonly anonymous?: boolean;
}

/** A server that has settled the term already, and says whose work a marker may see. */
export interface MarkingHost {
  readonly term: Term;
  readonly pieces: readonly WorkToMark[];
}

/** What is read anew for each request, since other markers are saving too. */
interface Marks {
  readonly markings: readonly Marking[];
  readonly rows: ReadonlyMap<string, readonly GivenRow[]>;
}

export class MarkingSession {
  readonly stage: number;
  readonly marker: string;
  /** Whether the course file gives this marker a share. Anybody else sees all the work. */
  readonly hasShare: boolean;
  readonly rubric: readonly Criterion[];
  private readonly syllabus: CourseGame;
  private readonly anonymous: boolean;
  private readonly summaries = new Map<string, GradedStage | undefined>();
  private loaded?: MarkingHost & { readonly head?: string };

  constructor(
    private readonly store: Store,
    { syllabus, marker, stage, anonymous }: MarkingOptions,
    private readonly host?: MarkingHost,
  ) {
    const { course } = syllabus;
    if (!TermRecord.isIn(store)) throw noRecord(store);
    const graded = gradedStages((host?.term.record ?? openForCourse(store, syllabus)).facts);
    this.stage = stage ?? graded.at(-1) ?? 1;
    if (!graded.includes(this.stage))
      throw new InputError(
        `${store.nameOf('')} has no work for stage ${this.stage}. ${graded.length > 0 ? `It has stage ${listOf(graded)}.` : 'Grade a download first.'}`,
      );
    if (marker.trim() === '') throw new InputError('A marker needs a name.');
    const markers = host ? [] : course.markers;
    const listed = markers?.find(({ name }) => name.toLowerCase() === marker.trim().toLowerCase());
    this.marker = listed?.name ?? marker.trim();
    this.hasShare = listed !== undefined;
    this.rubric = rubricOf(course, this.stage);
    this.syllabus = syllabus;
    this.anonymous = Boolean(anonymous || course.anonymous);
  }

  /** Bad requests are thrown as InputErrors. */
  answer(request: unknown): MarkingList | Piece | Saved {
    const { data, error } = REQUEST.safeParse(request);
    if (!data) throw new InputError(`That cannot be saved or shown. ${z.prettifyError(error)}`);
    if (data.ask === 'list') return this.list();
    return data.ask === 'piece' ? this.pieceOf(this.find(data.id), this.readMarks()) : this.save(data);
  }

  list(): MarkingList {
    // Checks that a run has made since are read now.
    for (const [key, summary] of this.summaries) if (!summary) this.summaries.delete(key);
    this.loaded = undefined;
    const { term, pieces } = this.load();
    const { course, game } = this.syllabus;
    const { stage, marker, rubric } = this;
    const marks = this.readMarks();
    const phrases = marks.markings
      .flatMap(({ comment, lines }) => [comment, ...lines.map((line) => line.text)])
      .filter(Boolean);
    return {
      id: term.record.codeOf('session', stage, marker.toLowerCase()).slice(0, 16),
      title: course.title ?? game.title,
      ...{ stage, marker, rubric },
      pieces: pieces.map((piece) => ({
        id: piece.id,
        label: piece.label,
        isMine: this.isMine(piece),
        state: this.marksOf(piece, marks).state,
      })),
      phrases: [...groupBy(phrases, String).values()]
        .sort((a, b) => b.length - a.length)
        .slice(0, MAX_PHRASES)
        .map(([phrase]) => phrase),
    };
  }

  /** This marker's share alone. Their comments on other people's work stay out of it. */
  bundle(): MarkingBundle {
    const list = this.list();
    const marks = this.readMarks();
    const similarity = keptSimilarity(this.store, this.stage);
    const pieces = this.load()
      .pieces.filter((piece) => this.isMine(piece))
      .map((piece) => this.pieceOf(piece, marks, similarity));
    return { list: { ...list, pieces: list.pieces.filter(({ isMine }) => isMine), phrases: [] }, pieces };
  }

  private isMine({ marker }: WorkToMark): boolean {
    return !this.hasShare || marker === this.marker;
  }

  private load(): MarkingHost {
    if (this.host) return this.host;
    const head = textIn(this.store, HEAD_KEY);
    if (this.loaded && this.loaded.head === head) return this.loaded;
    if (head === undefined) throw noRecord(this.store);
    const term = new Term(TermRecord.open(this.store), this.syllabus, this.summaries);
    this.loaded = { head, term, pieces: workToMark(term, this.stage, this.anonymous) };
    return this.loaded;
  }

  private find(id: string): WorkToMark {
    const piece = this.load().pieces.find((one) => one.id === id);
    if (!piece)
      throw new InputError(
        'This work is no longer there to be marked: the teams or the class have changed. Reload the page.',
      );
    return piece;
  }

  private readMarks(markings: readonly Marking[] = readMarkings(this.store, this.stage)): Marks {
    const { record, people } = this.load().term;
    return { markings, rows: rowsAt(this.stage, record.facts, markings, people, this.rubric) };
  }

  private isOwn({ from, source }: GivenRow): boolean {
    return from === 'page' && source.toLowerCase() === this.marker.toLowerCase();
  }

  private ownMarking({ students }: WorkToMark, { markings }: Marks): Marking | undefined {
    const { people } = this.load().term;
    const isTheirs = (marking: Marking): boolean =>
      marking.students.some((ref) => students.some(({ id }) => id === people.find(ref)?.id));
    return markings.findLast(
      (marking) => marking.marker.toLowerCase() === this.marker.toLowerCase() && isTheirs(marking),
    );
  }

  private marksOf({ students }: WorkToMark, { rows }: Marks): PieceMarks {
    const each = students.map(({ id }) => rows.get(id) ?? []);
    const merged = each.map(mergeRows);
    const isBegun = merged.some(({ marks, comments = [] }) => marks.length + comments.length > 0);
    const isDone = merged.every(({ marks }) =>
      this.rubric.every(
        ({ title }) =>
          marks.some((mark) => markKey(mark.title) === markKey(title)) || marks.some(({ kind }) => kind === 'override'),
      ),
    );
    const given = each
      .flatMap(liveMarks)
      .filter((row) => !(this.isOwn(row) && isComment(row.mark.title)))
      .map((row) => {
        const { title, points, outOf, comment } = row.mark;
        return {
          token: markToken(row),
          key: markKey(title),
          source: row.source,
          isOwn: this.isOwn(row),
          title,
          points,
          outOf,
          comment,
        };
      });
    return {
      state: merged.some(({ conflicts }) => conflicts.length > 0)
        ? 'conflict'
        : !isBegun
          ? 'unmarked'
          : isDone
            ? 'marked'
            : 'begun',
      given: [...new Map(given.map((one) => [one.token, one])).values()],
    };
  }

  private pieceOf(piece: WorkToMark, marks: Marks, similarity = keptSimilarity(this.store, this.stage)): Piece {
    const { term } = this.load();
    const { id, label, students, counted } = piece;
    const { work } = counted.attempt;
    const own = this.ownMarking(piece, marks);
    const fitting = this.rubric.flatMap(({ title, points }) => {
      const mark = own?.marks.find((one) => markKey(one.title) === markKey(title) && one.outOf === points);
      return mark ? [[title, mark.points] as const] : [];
    });
    const comments = students
      .flatMap((student) => marks.rows.get(student.id) ?? [])
      .flatMap((row) =>
        row.kind === 'line' && !this.isOwn(row) && work.startsWith(row.work ?? '')
          ? { source: row.source, file: row.file, line: row.line, text: row.text }
          : [],
      );
    return {
      ...{ id, label, work, isMine: this.isMine(piece), ...this.marksOf(piece, marks) },
      authors: students.map((student) =>
        this.anonymous ? anonymousCode(term.record, this.stage, student.id) : student.id,
      ),
      files: filesOf(term, piece),
      result: resultOf(piece),
      similar: similarTo(term, piece, similarity, this.anonymous),
      comments: [...new Map(comments.map((one) => [JSON.stringify(one), one])).values()],
      draft: {
        points: Object.fromEntries(fitting),
        comment: own?.comment ?? '',
        lines: own?.lines ?? [],
        overrules: own?.overrules ?? [],
      },
      draftWork: own?.work,
      revision: own?.revision,
    };
  }

  private save({ id, work, draft, revision: next, base }: Save): Saved {
    const piece = this.find(id);
    const before = this.readMarks();
    const last = this.ownMarking(piece, before)?.revision;
    if (last?.window === next.window && last.count >= next.count) return this.marksOf(piece, before);
    if (last && last.window !== next.window && (last.window !== base?.window || last.count !== base.count))
      return { ...this.marksOf(piece, before), stale: true };
    const marks = Object.entries(draft.points).map(([title, points]) => {
      const outOf = this.rubric.find((criterion) => criterion.title === title)?.points;
      if (outOf === undefined) throw new InputError(`The rubric has no ${quote(title)}. Reload the page.`);
      if (points < 0 || points > outOf) throw new InputError(`${title} has to be from 0 to ${outOf}.`);
      return { title, points, outOf };
    });
    const lines = draft.lines
      .map((line) => ({ ...line, text: line.text.trim(), work: line.work ?? work }))
      .filter((line) => line.text !== '');
    const marking: Marking = {
      ...{ stage: this.stage, marker: this.marker, students: piece.students.map(refOf), work, marks, lines },
      ...{
        comment: draft.comment.trim(),
        overrules: draft.overrules,
        savedAt: new Date().toISOString(),
        revision: next,
      },
    };
    putMarking(this.store, marking);
    return this.marksOf(piece, this.readMarks([...before.markings, marking]));
  }
}
