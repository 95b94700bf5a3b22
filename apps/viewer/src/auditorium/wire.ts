// What the auditorium's pages are sent. Entrants appear by their public names, and only results that have been shown.
import type { Delta } from '../delta.js';

export const ROLES = ['game', 'bracket', 'presenter'] as const;
export type Role = (typeof ROLES)[number];

export const PRESENTATION_SPEEDS = [0.5, 1, 2, 4, 16] as const;

/** `round` is between games, with the whole round in view. */
export const PHASES = ['round', 'game', 'result', 'podium'] as const;
export type Phase = (typeof PHASES)[number];

export interface Row {
  readonly name: string;
  readonly points?: number;
  /** In a Swiss event's final standings. */
  readonly rivalPoints?: number;
  readonly rank?: number;
  readonly fate?: 'through' | 'out' | 'withdrawn';
}

export interface ShownTable {
  /** In the order of the draw, and once it has a result, best first. */
  readonly rows: readonly Row[];
  /** How the result came about. */
  readonly note?: string;
}

export interface ShownRound {
  readonly title: string;
  readonly tables: readonly ShownTable[];
  readonly byes: readonly string[];
}

export interface Scene {
  readonly title: string;
  readonly game: string;
  readonly entrants: number;
  readonly phase: Phase;
  /** The present round, after the elimination rounds that led to it. Empty while it is still being drawn. */
  readonly rounds: readonly ShownRound[];
  /** How many of the present round's tables have their results. */
  readonly shown: number;
  /** The table whose game or result is on the screen. */
  readonly table?: number;
  /** That game's players, by seat, and once it is over, why any of them forfeited. */
  readonly seats: readonly { readonly name: string; readonly forfeit?: string }[];
  /** In a league, by group. On the podium, the final placings. */
  readonly standings?: readonly (readonly Row[])[];
  /** For the foot of the bracket screen. */
  readonly footnote?: string;
  readonly paused: boolean;
}

/** What only the presenter sees. It has no more results than the screens have. */
export interface PresenterState {
  /** What "next" will do. There is none while matches are still being played, or at the end. */
  readonly next?: string;
  readonly canGoBack?: boolean;
  readonly speed: number;
  readonly can: Readonly<Record<'again' | 'reveal-round' | 'reveal-league', boolean>>;
  /** Those who can be withdrawn. */
  readonly entrants: readonly { readonly id: string; readonly name: string }[];
  readonly withdrawsNow: boolean;
  readonly notice?: string;
}

export type Command =
  | { readonly type: 'next' | 'back' | 'pause' | 'again' | 'reveal-round' | 'reveal-league' }
  | { readonly type: 'speed'; readonly speed: number }
  | { readonly type: 'withdraw'; readonly entrant: string };

export type ToScreen =
  | { readonly type: 'scene'; readonly scene: Scene; readonly desk?: PresenterState }
  /** The difference from the frame that was sent last. Frames travel as they are due, so the end never comes early. */
  | { readonly type: 'frame'; readonly delta: Delta; readonly move: number; readonly stepMs: number };
