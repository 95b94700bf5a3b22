// What is known of one student at one stage: all that a grade is settled from.
import type { Track } from '@ludus/core';
import type { Timing } from '../course/lateness.js';
import type { Criterion } from '../course/marking.js';
import type { Lateness, LineComment, Mark, Student, Submission } from '../grade/class.js';
import type { StageOutcome } from '../grade/submission.js';

/** One hand-in, as it stands for one stage. */
export interface Attempt extends Partial<Pick<Submission, 'feedbackName' | 'upload' | 'refused' | 'label'>> {
  /** The same for the same files. */
  readonly work: string;
  /** The record has its grade, and not its files. */
  readonly isImported?: boolean;
  /** The name of the download that brought it. */
  readonly source: string;
  /** The place of that download among the facts. */
  readonly place?: number;
  readonly track?: Track;
  readonly timing: Timing;
  /** The name of the file that gave its time. */
  readonly timeSource?: string;
  /** In place of what `timing` would give. */
  readonly lateness?: Lateness;
  /** The LMS has it under a group's name, and shows its feedback to all the group. */
  readonly isGroups?: boolean;
  readonly tidied: readonly string[];
  /** What needs a look, if this is the attempt that counts. */
  readonly flags: readonly string[];
  /** It is asked for only if the attempt could count. */
  outcome(): StageOutcome;
}

/** People's marks, once those from different hands have been merged. */
export interface MergedMarks {
  readonly marks: readonly Mark[];
  /** A sentence for each mark on which two sources disagree. */
  readonly conflicts: readonly string[];
}

export interface Entry extends MergedMarks {
  readonly student: Student;
  /** Their own, oldest first. */
  readonly attempts: readonly Attempt[];
  readonly team?: string;
  readonly comments?: readonly LineComment[];
  /** The work that markers read, by the start of its hash. */
  readonly markedWork?: readonly string[];
  /** Where marks do not say what they are for: the place among the facts of the first. */
  readonly markedAt?: number;
  /** What says that they are excused. */
  readonly excusedBy?: string;
  /** Why having no work is not yet a zero: in a few words, and in full for the instructor. */
  readonly doubt?: { readonly short: string; readonly flag: string };
  readonly flags?: readonly string[];
}

export interface StageEntries {
  readonly number: number;
  readonly title: string;
  readonly points: number;
  readonly rubric: readonly Criterion[];
  readonly entries: readonly Entry[];
}
