import type { Checked } from '../checked.js';
import type { GameTypes } from '../game.js';
import type { OptionText } from '../options.js';
import type { BotChoice, BotName } from '../player.js';
import type { Playback } from '../match/replay.js';
import type { ResourceTexts } from '../resources.js';
import type { Signature } from '../schemas.js';
import type { WholeProgram } from './whole-program.js';

/** What a course may change about a stage. */
export interface StageSettings {
  readonly points: number;
  readonly cases: number;
  /** The share of cases, from 0 to 1, that passes the stage and earns all its points. */
  readonly fullCredit: number;
  /** The share at which points start. They rise evenly from here to `fullCredit`. */
  readonly noCredit: number;
  readonly opponent: BotName;
  /** Plays in place of `opponent`, which is then `strong`. */
  readonly scaledOpponent?: BotChoice;
  /** Game options for this stage's matches. */
  readonly options: OptionText;
}

/** One assignment: data, and the checkers that judge it. */
export interface Stage<T extends GameTypes = GameTypes> {
  /** A name that people can type, in kebab-case, such as `get-started`. No two stages of a game share one. */
  readonly id?: string;
  /**
   * Whether contests between players, such as tournaments, take this stage's options and its `maxBytes`. At most one
   * stage says true. A last stage that says nothing is the contest if no other is, and its first case seats several.
   */
  readonly contest?: boolean;
  readonly title: string;
  /** What the student has to do, in one sentence. */
  readonly goal: string;
  /** What a passed case is called in "17 of 20 ...": "answers right", "games won". */
  readonly unit: string;
  readonly defaults: StageSettings;
  /** Said when the stage is failed without any fault: how to do better. */
  readonly advice?: string;
  /** The most that a player's files may add up to, where a larger one could bring along what the stage withholds. */
  readonly maxBytes?: number;
  /** For a course's own stage: the functions that it asks for and the game lacks, by their names in TypeScript. */
  readonly questions?: Readonly<Record<string, Signature & Partial<QuestionMaker>>>;
  /** Set if the work is not a player but a whole program, which is tested against a real clock. */
  readonly whole?: WholeProgram;
  /** Makes one case. Its chance comes from `context.seed` alone, and early cases should be the simplest. */
  makeCase(context: CaseContext): Case<T>;
  /** Run after the generated cases, in a course of version 2 or later. `options` are the stage's, with the course's. */
  ruleCases?(options: OptionText): readonly RuleCase[];
}

/** A set position that cannot be got right without one rule, which generated cases may never call for. */
export type RuleCase = {
  /** What has to be done, to follow "Case 31:": "stepping round a pawn with a wall behind it". */
  readonly title: string;
  /** The rule, for a student who fails the case. */
  readonly rule: string;
} & (
  | { readonly made: QuestionCase }
  /** A match, which is judged as the stage judges its others at that seat. */
  | { readonly players: number; readonly seat: number; readonly options: OptionText }
);

/** Turns arguments that a person has written into a case, so that nobody has to write the answer. */
export interface QuestionMaker {
  /** By a parameter's name: reads an argument that is written as text. A list of texts comes joined by spaces. */
  readonly notation?: Readonly<Record<string, (text: string) => Checked<unknown>>>;
  /** The arguments fit the question's schemas. It refuses those that no fair case has, such as walls that cross. */
  make(...args: never[]): Checked<QuestionCase>;
}

export interface CaseContext {
  /** From 0. */
  readonly index: number;
  readonly seed: string;
  /** The stage's settings; its options include the course's. */
  readonly settings: StageSettings;
  readonly resources: ResourceTexts;
}

export type Case<T extends GameTypes = GameTypes> = QuestionCase | MatchCase<T>;

/** Calls one of the game's `schemas.questions`. The player's `init` is not called first. */
export interface QuestionCase {
  readonly kind: 'question';
  readonly question: string;
  /** In the order of the question's parameters. */
  readonly args: readonly unknown[];
  /** The question in words: "a shortest path from a1 to c2, with 1 wall". */
  readonly title: string;
  /** Of the failing cases, the smallest is shown. */
  readonly size: number;
  /** One right answer, of perhaps many. */
  readonly expected: unknown;
  /** An answer as a person would write it: "a1 b1 b2". By default it is shown as JSON. */
  formatAnswer?(answer: unknown): string;
  /** A picture of the question, with the player's answer on it if that had the right shape. */
  draw(answer?: unknown): string;
  /** Given only answers that fit the question's schema. It accepts any right answer. */
  judge(answer: unknown): Verdict;
  /** After a failure: smaller cases that may fail too, the most promising first. They cost no points. */
  smaller?(answer?: unknown): Iterable<QuestionCase>;
}

/** Plays a match with the case's seed. The stage's opponent takes every other seat. */
export interface MatchCase<T extends GameTypes = GameTypes> {
  readonly kind: 'match';
  readonly players: number;
  readonly seat: number;
  /** On top of the stage's options. */
  readonly options?: OptionText;
  /** Whether `position` is asked. A wrong `optional` one is pointed out, but costs nothing. */
  readonly position?: 'optional' | 'required';
  /** Given only matches in which the player had no fault. */
  judge(playback: Playback<T>): Verdict;
  /** Given matches in which the player had a fault: what else the checker can tell the student about it. */
  explainFault?(playback: Playback<T>): string | undefined;
}

export type Verdict =
  | { readonly passed: true; /** A figure worth showing: "231 rows". */ readonly note?: string }
  | {
      readonly passed: false;
      /** Stable, so that a class's failures can be counted. */
      readonly code: string;
      readonly message: string;
      readonly rule?: string;
      readonly hint?: string;
      /** Part credit, from 0 to 1. */
      readonly credit?: number;
      /** The position to show, by the number of moves played. The default is the last. */
      readonly afterMoves?: number;
      /** For a long question: the part up to the first mistake, which is shown in place of the whole. */
      readonly excerpt?: {
        readonly title: string;
        readonly size: number;
        readonly answerText: string;
        readonly expectedText: string;
      };
    };

export const PASS: Verdict = { passed: true };
