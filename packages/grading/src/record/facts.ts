// All that a term's record is made of. Grades are derived from these, and from the course file.
import type { Track } from '@ludus/core';
import type { Lateness, Layout, LineComment, Mark, Student, Submission, Unmatched } from '../grade/class.js';
import type { StatedTime } from '../sheets/times.js';

/** A student as they were known when a fact was added. */
export type StudentRef = Pick<Student, 'id' | 'name'>;

export const refOf = ({ id, name }: StudentRef): StudentRef => ({ id, name });

/** A submission whose files are in the record. */
export interface HandIn extends Omit<Submission, 'folder' | 'read' | 'earlier'> {
  /** The hash under which `work.ts` has the files. */
  readonly work: string;
  readonly earlier?: readonly HandIn[];
  /** In place of an author who has been purged: their teammates, by stage. */
  readonly heirs?: Readonly<Record<number, readonly StudentRef[]>>;
}

export type MarkRow = { readonly student: StudentRef; readonly stage?: number; readonly work?: string } & (
  | {
      readonly kind: 'mark';
      readonly mark: Mark;
      /** It was given for a criterion of the rubric. */ readonly ofRubric?: boolean;
    }
  | { readonly kind: 'excuse' }
  | ({ readonly kind: 'line' } & LineComment)
);

/** One stage's grade from a results folder that holds no code. */
export interface ImportedGrade {
  readonly student: StudentRef;
  readonly stage: number;
  readonly team?: string;
  /** Where `checks.ts` has its result. Without this or `problem`, nothing was handed in. */
  readonly check?: string;
  readonly problem?: string;
  readonly lateness?: Lateness;
  readonly tidied: readonly string[];
  readonly feedbackName?: string;
}

interface Contents {
  /** With `isDirect`, a server took the work from its students, so no part of it can have been left in an LMS. */
  download: {
    layout: Layout;
    track: Track;
    handIns: readonly HandIn[];
    unmatched: readonly Unmatched[];
    isDirect?: true;
  };
  /** `download` is the id of the one that came with it, whose work its times are about. */
  roster: { table: readonly (readonly string[])[]; download?: string };
  times: { rows: readonly ({ student: StudentRef } & StatedTime)[]; download?: string };
  teams: { rows: readonly { student: StudentRef; team: string; stages: readonly number[] }[] };
  marks: { rows: readonly MarkRow[] };
  tracks: { rows: readonly { student: StudentRef; track: Track }[] };
  import: { layout: Layout; students: readonly Student[]; grades: readonly ImportedGrade[]; rows: readonly MarkRow[] };
  /** From here on, the stage's work is checked under the settings with this digest. */
  settings: { track: Track; settings: string };
  /** The same, and it is checked anew. With `works`, only those are. */
  regrade: { track: Track; settings: string; works?: readonly string[] };
  'take-back': { fact: string };
}

export type FactKind = keyof Contents;

export type NewFact<Kind extends FactKind = FactKind> = {
  [One in Kind]: {
    readonly kind: One;
    /** The name of the file that it came from. */
    readonly source: string;
    /** The name of the folder that the file lay in. */
    readonly folder?: string;
    readonly stages: readonly number[];
    /** Who gave it, where a server knows that. */
    readonly by?: string;
  } & Readonly<Contents[One]>;
}[Kind];

export type Fact<Kind extends FactKind = FactKind> = NewFact<Kind> & {
  /** Unique, even among records that are merged. */
  readonly id: string;
  /** When it was added, in ISO 8601. */
  readonly at: string;
};

export function ofKind<Kind extends FactKind>(facts: readonly Fact[], ...kinds: Kind[]): Fact<Kind>[] {
  return facts.filter(({ kind }) => kinds.some((wanted) => wanted === kind)) as unknown as Fact<Kind>[];
}

/** Those that have not been taken back. */
export function standing(facts: readonly Fact[]): Fact[] {
  const takenBack = new Set(ofKind(facts, 'take-back').map(({ fact }) => fact));
  return facts.filter(({ id }) => !takenBack.has(id));
}

/** A stage's sheets of one kind, oldest first, without those that a later one of the same name has replaced. */
export function inForce<Sheet extends NewFact>(sheets: readonly Sheet[], stage: number): Sheet[] {
  const own = sheets.filter(({ stages }) => stages.includes(stage));
  return own.filter((sheet) => own.findLast(({ source }) => source === sheet.source) === sheet);
}

/** A download's hand-ins with their earlier attempts. */
export function attemptsIn(handIns: readonly HandIn[]): HandIn[] {
  return handIns.flatMap((handIn) => [...(handIn.earlier ?? []), handIn]);
}
