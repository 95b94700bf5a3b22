// What the browser is sent. It never has the rules, so it is sent every position.
import type { MoveRecord, SeatRecord } from '@ludus/core';
import type { Role } from './auditorium/wire.js';
import type { Explained } from './components/findings.js';
import type { Delta } from './delta.js';

export interface Frame {
  /** What the game's `observe` gave; or its text picture, if the game has no view. */
  readonly view: unknown;
  readonly turn: number | null;
  readonly scores: readonly number[];
}

/** A match as a viewer may see it. */
export interface MatchFrames {
  readonly title: string;
  readonly names: readonly string[];
  /** The start, and the frame after each move. */
  readonly frames: readonly Delta[];
  readonly moves: readonly MoveRecord[];
  /** Once it is over. */
  readonly result?: { readonly seats: readonly SeatRecord[]; readonly seed: string };
  /** Where it failed a check. */
  readonly failedCase?: { readonly seat: number; readonly afterMoves: number };
}

/** A question that was answered wrongly. */
export interface Puzzle {
  readonly title: string;
  readonly name: string;
  readonly args: readonly unknown[];
  readonly answer?: unknown;
  readonly answerText?: string;
  readonly expected: unknown;
  readonly expectedText: string;
  /** For a game whose view draws no questions. */
  readonly picture?: string;
}

/** What is shown beside a match that failed a check. */
export interface Commentary {
  /** It takes the place of that seat's faults. */
  readonly failure?: Explained & { readonly seat: number; readonly afterMoves: number };
  readonly review?: Explained['review'];
}

/** A part of a page that the browser app brings to life. One that is `alone` has the window, its keys and its address. */
export type Widget =
  | ({
      readonly kind: 'replay';
      readonly film: MatchFrames;
      readonly at?: number;
      readonly alone: boolean;
    } & Commentary)
  | { readonly kind: 'puzzle'; readonly puzzle: Puzzle }
  | { readonly kind: 'live' }
  | { readonly kind: 'auditorium'; readonly role: Role };

export type ToBrowser =
  | {
      readonly type: 'start';
      readonly title: string;
      readonly names: readonly string[];
      /** Those that this screen plays. */
      readonly seats: readonly number[];
      readonly notation: string;
    }
  /** Further frames, and moves by their index: new ones, and earlier ones that are no longer secret. */
  | {
      readonly type: 'frames';
      readonly frames: readonly Delta[];
      readonly moves: readonly (readonly [number, MoveRecord])[];
    }
  /** Against a real clock there is only the present. */
  | { readonly type: 'now'; readonly view: Delta; readonly waitingFor?: string }
  | { readonly type: 'refused'; readonly message: string }
  /** Another window has begun a new game. This one keeps the old until it asks for `again`. */
  | { readonly type: 'next' }
  | { readonly type: 'end'; readonly film: MatchFrames };

export type FromBrowser =
  { readonly type: 'input'; readonly seat: number; readonly text: string } | { readonly type: 'again' };
