// What passes between the parts of `ludus grade`: the download, the roster, and the results.
import type { Track } from '@ludus/core';
import type { Limits, PlayerFiles } from '@ludus/runner';
import type { StageResult } from '../check/results.js';

export type Layout = 'canvas' | 'moodle' | 'gradescope' | 'blackboard' | 'brightspace' | 'folder';

/** A person as a download names them. */
export interface Author {
  /** Canvas's user id, Moodle's participant number, Gradescope's SID or else email, a username, a folder's name. */
  readonly id: string;
  readonly name: string;
  readonly email?: string;
  /** The student number that some Brightspace sites add. */
  readonly number?: string;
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
  /** Canvas's number for the upload, which rises with time; and the name under which it will show the feedback. */
  readonly upload?: { readonly number: number; readonly name?: string };
  /** The same authors' other attempts in this download, oldest first, if those were asked for. */
  readonly earlier?: readonly Submission[];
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
  /** So many of the days were paid for with slip days. */
  readonly slipDays?: number;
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

/** What a marker wrote beside one line of a student's code. */
export interface LineComment {
  readonly file: string;
  readonly line: number;
  readonly text: string;
  /** The hash of the work that was read, or the start of it. */
  readonly work?: string;
  /** That line, on a feedback page. */
  readonly code?: string;
}

/** One step from what the checks gave to the score. The steps' points add up to it. */
export interface ScoreStep {
  readonly label: string;
  readonly points: number;
}

/** What an appeal needs to repeat a result. */
export interface Evidence {
  readonly codeHash: string;
  readonly language?: string;
  /** What ran the code, such as "Python 3.11.7". */
  readonly runtime?: string;
  /** The cases, by number, that came out differently when they were run again with the same seed. */
  readonly unsteady?: readonly number[];
  /** Of the cases that were run, in order. */
  readonly seeds: readonly string[];
  /** What was done before a fault was charged to the student, a sentence each. */
  readonly grounds?: readonly string[];
  /** Those under which it was checked, where they are not the results' own. */
  readonly conditions?: GradingConditions;
}

export interface StageGrade {
  readonly stage: number;
  readonly title: string;
  /** `not-graded` is a failure of ours, and never a zero. */
  readonly status: 'graded' | 'missing' | 'not-graded';
  /** After lateness and people's marks. Null if not graded, or excused. */
  readonly score: number | null;
  readonly maxScore: number;
  readonly result?: StageResult;
  readonly evidence?: Evidence;
  readonly lateness?: Lateness;
  readonly team?: string;
  /** Why it is missing or not graded, or whose work counted. It names no other student. */
  readonly note?: string;
  /** The stage counts neither in the student's score nor in what that is out of. */
  readonly excused?: boolean;
  /** Why no gradebook has this score yet, in a few words: "not marked yet". */
  readonly withheld?: string;
  readonly steps?: readonly ScoreStep[];
  /** After this stage, in a course that has slip days. */
  readonly slipDaysLeft?: number;
  readonly comments?: readonly LineComment[];
  readonly track?: Track;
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
  /** From all of these stages. */
  readonly excused?: boolean;
}

/** A grade that is not what it was after the last run. */
export interface GradeChange {
  readonly id: string;
  readonly name: string;
  /** Null for the total, where marks belong to that. */
  readonly stage: number | null;
  /** Null if there was no score. */
  readonly from: number | null;
  readonly to: number | null;
  /** "new work (late.zip), a new time (times.csv)". */
  readonly why: string;
  readonly maxScore: number;
  /** Absent for a first grade. */
  readonly fromMaxScore?: number;
  /** Why the gradebook had no score, and why it has none: "excused". */
  readonly fromNote?: string;
  readonly note?: string;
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
  /** Those who have left the class. They are in no gradebook. */
  readonly dropped?: readonly Student[];
  /** At any stage, since slip days tie the stages together. */
  readonly changes?: readonly GradeChange[];
  /** What the instructor should know of the run as a whole. */
  readonly notices?: readonly string[];
}
