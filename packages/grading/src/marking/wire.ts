// What passes between the marking page and whoever serves it. It is plain JSON, and has no secret, seed or case in it.
import type { SimilarFile } from '@ludus/core';
import type { Criterion } from '../course/marking.js';

export type PieceState = 'unmarked' | 'begun' | 'marked' | 'conflict';

/** One student's work, or one team's. */
export interface PieceSummary {
  readonly id: string;
  /** Names, or a code. */
  readonly label: string;
  /** Whether it is in this marker's share. */
  readonly isMine: boolean;
  readonly state: PieceState;
}

export interface MarkingList {
  /** The same for one marker at one stage of one record. */
  readonly id: string;
  readonly title: string;
  readonly stage: number;
  readonly marker: string;
  readonly rubric: readonly Criterion[];
  readonly pieces: readonly PieceSummary[];
  /** Comments that have been made at this stage, the commonest first. */
  readonly phrases: readonly string[];
}

/** All that one marker gives one piece. */
export interface Draft {
  /** By the criterion's title. */
  readonly points: Readonly<Record<string, number>>;
  readonly comment: string;
  readonly lines: readonly {
    readonly file: string;
    readonly line: number;
    readonly text: string;
    readonly work?: string;
  }[];
  /** The tokens of marks that have been set aside. */
  readonly overrules: readonly string[];
}

export interface GivenPoints {
  readonly token: string;
  /** The same for marks of the same thing, however their titles are spelt. */
  readonly key: string;
  readonly source: string;
  /** Whether it is this marker's, from this page. */
  readonly isOwn: boolean;
  readonly title: string;
  readonly points: number;
  readonly outOf: number;
  readonly comment?: string;
}

export interface PieceMarks {
  readonly state: PieceState;
  /** Everybody's that count, or that conflict. */
  readonly given: readonly GivenPoints[];
}

export interface Piece extends PieceSummary, PieceMarks {
  /** The hash of the work. */
  readonly work: string;
  /** What a sheet of marks calls each of its authors. */
  readonly authors: readonly string[];
  /** `text` is absent for a file that is not text, or is too long to show. */
  readonly files: readonly { readonly name: string; readonly label: string; readonly text?: string }[];
  readonly result: { readonly summary: string; readonly passed: boolean; readonly failures: readonly string[] };
  readonly similar: readonly {
    readonly share: number;
    readonly label: string;
    readonly own: readonly SimilarFile[];
    readonly other: readonly SimilarFile[];
  }[];
  /** Other people's. */
  readonly comments: readonly {
    readonly source: string;
    readonly file: string;
    readonly line: number;
    readonly text: string;
  }[];
  readonly draft: Draft;
  /** The hash of the work that the draft was made for, which may be an earlier hand-in. */
  readonly draftWork?: string;
  readonly revision?: Revision;
}

/** Which window saved a draft, and which of its saves that was. */
export interface Revision {
  readonly window: string;
  readonly count: number;
}

export interface Save {
  readonly id: string;
  readonly work: string;
  readonly draft: Draft;
  readonly revision: Revision;
  /** That of the draft which this window began from. */
  readonly base?: Revision;
}

export type MarkingRequest =
  { readonly ask: 'list' } | { readonly ask: 'piece'; readonly id: string } | ({ readonly ask: 'save' } & Save);

/** `stale` means that nothing was saved, since another window of this marker's has saved something else. */
export type Saved = PieceMarks & { readonly stale?: boolean };

/** All that a marker elsewhere needs. */
export interface MarkingBundle {
  readonly list: MarkingList;
  readonly pieces: readonly Piece[];
}
