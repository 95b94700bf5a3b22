import type { TraceFrame, Replay } from '@ludus/core';
import type { GameResult, Review } from '@ludus/core/tutor';

/** The one mistake that the evidence points to. */
export interface Diagnosis {
  /** Stable, so that a class's mistakes can be counted. */
  readonly cause: string;
  /** The cause in a few words. */
  readonly title: string;
  readonly message: string;
  /** Why it is to be believed. */
  readonly evidence?: string;
  readonly file?: string;
  readonly line?: number;
  /** The line itself. */
  readonly source?: string;
}

/** Why one case failed, with all that is needed to show it. It is plain JSON. */
export interface Failure {
  /** From 1. It is 0 for a breach of a rule about code, which belongs to no case. */
  readonly case: number;
  readonly seed: string;
  /** What was asked: "a 4-player game, with you in seat 2". */
  readonly title: string;
  /** Stable, so that a class's failures can be counted. */
  readonly code: string;
  /** Whether the program went wrong, as opposed to giving a poor answer or losing. */
  readonly isFault: boolean;
  readonly message: string;
  readonly rule?: string;
  readonly hint?: string;
  /** What probably led to it, such as the first move after which the player's position was wrong. */
  readonly clue?: string;
  readonly diagnosis?: Diagnosis;
  /** Where no cause is known: what the failures share, and habits of play. */
  readonly facts?: readonly string[];
  /** Pictures of the player's own position where it first went wrong, and of the referee's. */
  readonly boards?: { readonly yours: string; readonly real: string };
  /** Of a game that was lost. */
  readonly review?: Review;
  /** Those on the first line of the trace. */
  readonly variables?: readonly { readonly name: string; readonly value: string }[];
  /** The signal that ended the player, if it is one that could have come from outside. */
  readonly signal?: string;
  readonly trace?: readonly TraceFrame[];
  /** What the player printed just before. */
  readonly output?: string;
  readonly picture?: string;
  /** A student cannot run it again: the case is hidden, or the opponent is. */
  readonly isPrivate?: boolean;
  readonly question?: {
    readonly name: string;
    readonly args: readonly unknown[];
    /** Only an answer of the right shape is kept. */
    readonly answer?: unknown;
    readonly expected: unknown;
    readonly answerText?: string;
    readonly expectedText: string;
    readonly size: number;
  };
  readonly match?: { readonly replay: Replay; readonly seat: number; readonly afterMoves: number };
}

export interface CaseResult {
  /** From 0 to 1. */
  readonly credit: number;
  readonly failure?: Failure;
  /** To a question, if it earned anything. */
  readonly answer?: unknown;
  /** A figure worth showing, for a case that passed. */
  readonly note?: string;
  /** Something wrong that cost nothing. */
  readonly warning?: string;
  /** Of a match, so that two runs of it can be compared. */
  readonly moves?: string;
  /** For the tutor, unless it is too long to keep. */
  readonly game?: GameResult;
  /** The machine was so busy that `cpuMs` may be too high. */
  readonly starved?: boolean;
  readonly timedOut: boolean;
  readonly cpuMs: number;
  readonly strain: number;
}

export interface StageResult {
  readonly stage: number;
  readonly title: string;
  readonly passed: boolean;
  readonly score: number;
  readonly maxScore: number;
  /** "17 of 20 answers right". */
  readonly summary: string;
  /** How the cases became points, in a few sentences. */
  readonly scoring?: string;
  readonly cases: { readonly total: number; readonly run: number; readonly passed: number; readonly needed: number };
  /** The most useful first: faults before losses, and the smallest question before larger ones. */
  readonly failures: readonly Failure[];
  /** For a stage in which some cases may be lost: the chance of passing on other seeds. */
  readonly chanceOfPassing?: number;
  /** Within 20% of a limit, where another machine might give another result. */
  readonly nearLimit: boolean;
  /** Further things that the student should know, a sentence or two each. */
  readonly notes: readonly string[];
  /** Of the diagnoses, for the class report. */
  readonly causes?: readonly Pick<Diagnosis, 'cause' | 'title'>[];
  /** For the instructor: what Ludus could not be sure of, and gave the student the benefit of. */
  readonly doubts?: readonly string[];
  readonly cpuMs: number;
}
