import type { Author, Layout, Submission, Unmatched } from '../grade/class.js';
import type { Item } from './item.js';

/** Files that were handed in together, or some of them. */
export interface Attempt {
  /** The same for all of a person's or a team's attempts. */
  readonly owner: string;
  readonly label: string;
  readonly authors: readonly Author[];
  /** Named as the student named them. */
  readonly items: readonly Item[];
  readonly submittedAt?: string;
  readonly markedLate?: boolean;
  readonly notes?: readonly string[];
  readonly feedbackName: string;
  readonly upload?: Submission['upload'];
}

/** A download's files, sorted by whose they are. */
export interface Sorted {
  readonly layout: Layout;
  readonly attempts: readonly Attempt[];
  readonly unmatched: readonly Unmatched[];
}
