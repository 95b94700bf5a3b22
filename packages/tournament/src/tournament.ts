// A tournament as its formats, its journal and its screens all see it. Entrants are known by their ids.
import type { Replay } from '@ludus/core';

export const FORMATS = ['round-robin', 'swiss', 'knockout', 'royale', 'groups'] as const;
export type Format = (typeof FORMATS)[number];

/** All that decides who plays whom. */
export interface Plan {
  readonly format: Format;
  readonly seed: string;
  readonly entrants: readonly string[];
  /** The sizes of table that the game allows. */
  readonly playerCounts: readonly number[];
  /** Deals at each table. Each is played once for every rotation of the seats. */
  readonly deals: number;
  /** For `swiss`. The default is enough to find a winner. */
  readonly rounds?: number;
  /** Each takes no part from that round on, counted from 0. Earlier rounds stand. */
  readonly withdrawals?: readonly { readonly entrant: string; readonly fromRound: number }[];
}

/** One match to be played. The same seed and seats are always the same match. */
export interface Fixture {
  readonly seed: string;
  readonly seats: readonly string[];
}

/** By seat. */
export interface MatchResult {
  /** Names the match's replay; safe in a file name. */
  readonly id: string;
  readonly ranks: readonly number[];
  readonly scores: readonly number[];
}

export interface PlayedMatch extends Fixture, MatchResult {}

/** One with a single entrant is a walkover: the rival has withdrawn. */
export interface Table {
  readonly entrants: readonly string[];
  /** In the order of the schedule. Empty until all of them have been played. */
  readonly matches: readonly PlayedMatch[];
  /** Best first, once played. A match gives a point for each rival beaten, and half for each drawn with. */
  readonly order?: readonly { readonly entrant: string; readonly points: number }[];
  /** In an elimination round: who goes on, or wins the final. */
  readonly advancing?: readonly string[];
  /** How a tie was settled, in a sentence that names nobody. */
  readonly tieBreak?: string;
}

export interface Round {
  /** "Round 2", "Semifinals", "Final". */
  readonly title: string;
  /** A tie-break orders entrants who are level in a league, and adds nothing to their points. */
  readonly kind: 'league' | 'tie-break' | 'elimination';
  /** In a league: who is ranked with whom. One group, unless the format is `groups`. */
  readonly groups?: readonly (readonly string[])[];
  readonly tables: readonly Table[];
  readonly byes: readonly string[];
  /** In a Swiss league, what a bye is worth. */
  readonly byePoints?: number;
}

export interface Placing {
  readonly entrant: string;
  /** From 1. Equals share a rank. */
  readonly rank: number;
  readonly points: number;
}

/** The rounds that have been drawn so far, and the placings once it is over. */
export interface Bracket {
  readonly rounds: readonly Round[];
  readonly placings?: readonly Placing[];
}

export interface Entrant {
  readonly id: string;
  /** For screens and the public site: a pseudonym, if they were asked for. Ids are never shown there. */
  readonly name: string;
}

export interface Tournament extends Bracket {
  readonly title: string;
  readonly game: string;
  readonly format: Format;
  /** Those who take part. */
  readonly entrants: readonly Entrant[];
  readonly withdrawals: NonNullable<Plan['withdrawals']>;
}

/** A tournament that is over or under way, as the screens use it. */
export interface TournamentSource {
  current(): Tournament;
  /** Gives a function that stops the listening. */
  onChange(listener: () => void): () => void;
  /** Its players are named by their ids. */
  replay(matchId: string): Promise<Replay>;
  /** Records it, and sets about playing whatever it changes. */
  withdraw(entrant: string, fromRound: number): Promise<void>;
}
