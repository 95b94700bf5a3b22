// What passes between the parts of `ludus grade`: the download, the roster, and the results.
import type { Limits, PlayerFiles } from '@ludus/runner';
import type { StageResult } from '../check/results.js';

export type Layout = 'canvas' | 'moodle' | 'gradescope' | 'blackboard' | 'brightspace' | 'folder';

/** A person as a download names them. */
export interface Author {
  /** Canvas's user id, Moodle's participant number, Gradescope's SID or else email, a username, a folder's name. */
  readonly id: string;
  readonly name: string;
  readonly email?: string;
}

/** One person's or one team's latest work. */
export interface Submission {
  /** What it is called in the download. Unique. */
  readonly label: string;
  readonly authors: readonly Author[];
  /** A tidied copy of the files. */
  readonly folder: string;
  /** Reads that copy, and throws if it has changed. */
  read?(): PlayerFiles;
  /** ISO 8601. Without an offset, it is in the course's time zone. */
  readonly submittedAt?: string;
  /** The download says "late", and no more. */
  readonly markedLate: boolean;
  /** What was undone, a sentence each. */
  readonly tidied: readonly string[];
  /** Why the files could not be taken: the student's doing, and never ours. */
  readonly refused?: { readonly code: string; readonly message: string };
  /** The path under which the LMS takes a feedback page back. */
  readonly feedbackName: string;
}

export interface Unmatched {
  readonly file: string;
  readonly reason: string;
}

export interface Download {
  readonly layout: Layout;
  readonly submissions: readonly Submission[];
  readonly unmatched: readonly Unmatched[];
}

export interface Student {
  /** Unique in the class. */
  readonly id: string;
  readonly name: string;
  readonly section?: string;
  /** Everything else that stands for them in other files: other ids, login, email. */
  readonly aliases: readonly string[];
}

/** Who is in the class, and whose work is whose. */
export interface Enrolment {
  readonly students: readonly Student[];
  /** By the student's id. */
  readonly work: ReadonlyMap<string, Submission>;
  /** Submissions that belong to nobody, or could belong to several. */
  readonly unmatched: readonly Unmatched[];
}

export interface Lateness {
  readonly late: boolean;
  /** Started days after the due date, with any extension. Null if it is late by an unknown time, which costs nothing. */
  readonly days: number | null;
  /** The share of the points that is taken off, from 0 to 1. */
  readonly penalty: number;
  /** For the student: when it was due, when it came, and what that costs. */
  readonly note?: string;
}

/** A person's mark. Without a stage, it belongs to the total. */
export interface Mark {
  readonly title: string;
  readonly stage?: number;
  /** `override` replaces the score; `add` adds to it, and `outOf` to the most that can be had. */
  readonly kind: 'add' | 'override';
  readonly points: number;
  readonly outOf: number;
  readonly comment?: string;
}

/** What an appeal needs to repeat a result. */
export interface Evidence {
  readonly codeHash: string;
  readonly language?: string;
  /** The cases, by number, that came out differently when they were run again with the same seed. */
  readonly unsteady?: readonly number[];
  /** Of the cases that were run, in order. */
  readonly seeds: readonly string[];
  /** What was done before a fault was charged to the student, a sentence each. */
  readonly grounds?: readonly string[];
}

export interface StageGrade {
  readonly stage: number;
  readonly title: string;
  /** `not-graded` is a failure of ours, and never a zero. */
  readonly status: 'graded' | 'missing' | 'not-graded';
  /** After lateness and people's marks. Null if not graded. */
  readonly score: number | null;
  readonly maxScore: number;
  readonly result?: StageResult;
  readonly evidence?: Evidence;
  readonly lateness?: Lateness;
  readonly team?: string;
  /** Why it is missing or not graded, or whose work counted. It names no other student. */
  readonly note?: string;
}

export interface StudentGrade extends Student {
  readonly status: StageGrade['status'];
  readonly score: number | null;
  readonly maxScore: number;
  readonly late: boolean;
  readonly stages: readonly StageGrade[];
  readonly marks: readonly Mark[];
  readonly tidied: readonly string[];
  /** For the instructor alone: what needs a look. */
  readonly flags: readonly string[];
  /** Their feedback page, from the results folder, with forward slashes. */
  readonly feedback?: string;
}

/** The same for everyone. */
export interface GradingConditions {
  /** The course's, if it has one. */
  readonly title?: string;
  readonly game: {
    readonly name: string;
    readonly title: string;
    readonly version: string;
    readonly rulesVersion: number;
  };
  readonly ludusVersion: string;
  readonly limits: Limits & { readonly stageMs: number };
  readonly clock: 'cpu' | 'wall';
  readonly sandbox: boolean;
}

/** `results.json`. Here a stage's result keeps one failure of each kind, without its replay, picture or output. */
export interface ClassResults extends GradingConditions {
  readonly format: 'ludus-grades';
  readonly version: 1;
  readonly layout: Layout;
  readonly stages: readonly { readonly stage: number; readonly title: string; readonly maxScore: number }[];
  readonly students: readonly StudentGrade[];
  readonly unmatched: readonly Unmatched[];
}
