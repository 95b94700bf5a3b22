import type {
  BotChoice,
  BotName,
  Claim,
  Fault,
  MatchSettings,
  OptionText,
  Replay,
  Reply,
  Resources,
} from '@ludus/core';
import type { Conditions } from './limits.js';
import type { BrokenProgram, BusiestLine, GamePackage, Program } from './types.js';

export type Contestant<Code = Program> = BotName | Code | BrokenProgram;
/** A `Contestant`, or `strong:N`. */
export type AnyContestant<Code = Program> = Contestant<Code> | BotChoice;

/** The description of one match. Jobs and outcomes are plain JSON, so that they can travel. */
export interface MatchJob<Code = Program, Package = GamePackage> {
  readonly game: Package;
  readonly conditions: Conditions;
  /** In seat order. */
  readonly players: readonly Contestant<Code>[];
  /** By seat, for a player that runs under other conditions than the rest. */
  readonly seatConditions?: readonly (Conditions | null)[];
  readonly seed: string;
  readonly options?: OptionText;
  /** Only those that replace the game's own. */
  readonly resources?: Resources;
  readonly probe?: MatchSettings['probe'];
}

/** A `MatchJob` in which `strong:N` may play. */
export interface AnyMatchJob<Code = Program, Package = GamePackage> extends Omit<MatchJob<Code, Package>, 'players'> {
  readonly players: readonly AnyContestant<Code>[];
}

/** One question to a fresh player. */
export interface QuestionJob<Code = Program, Package = GamePackage> {
  readonly game: Package;
  readonly conditions: Conditions;
  readonly player: Code | BrokenProgram;
  readonly seed: string;
  /** Without one, the player is only loaded, to see that it starts and can play. */
  readonly question?: Question;
  /** Further questions for the same loaded player, until one ends in a fault. */
  readonly further?: readonly Question[];
}

export interface Question {
  readonly name: string;
  readonly args: readonly unknown[];
}

export interface Cost {
  /** Of players, bots and referee together. */
  readonly cpuMs: number;
  /** By seat: the highest share of a time limit that was used. */
  readonly strain: readonly number[];
  /** The machine was so busy that `cpuMs` may be too high. */
  readonly starved?: boolean;
}

export interface MatchOutcome extends Cost {
  readonly replay: Replay;
  /** By seat: the part of `cpuMs` that its own process used. */
  readonly seatMs?: readonly number[];
  /** The last position that the probed seat gave after its updates, and the last two that it gave as `move()` returned. */
  readonly claims?: { readonly last?: Claim; readonly afterChoices: readonly Claim[] };
}

export interface QuestionOutcome extends Cost {
  readonly value?: unknown;
  readonly fault?: Fault;
  readonly output: string;
  /** To the job's `further` questions. */
  readonly further?: readonly Pick<Reply, 'value' | 'fault' | 'ms'>[];
  /** Only if it was inspected. With a fault, the count goes up to there. */
  readonly busiest?: BusiestLine;
}

/** Plays matches somewhere. A player's fault is part of an outcome; a rejection is a failure of ours. */
export interface MatchPool<Code = Program, Package = GamePackage> {
  /** How many jobs it runs at once. */
  readonly capacity: number;
  play(job: AnyMatchJob<Code, Package>): Promise<MatchOutcome>;
  ask(job: QuestionJob<Code, Package>): Promise<QuestionOutcome>;
  /** Lets the player start while its questions are being made. */
  expectQuestions?(player: Code, conditions: Conditions): void;
  close(): Promise<void>;
}

/**
 * Works on up to `width` items at once, and yields the results in the items' order, so that nothing that is made of
 * them depends on timing. Leaving the loop early starts no more work.
 */
export async function* inOrder<Item, Result>(
  items: Iterable<Item>,
  width: number,
  work: (item: Item) => Promise<Result>,
): AsyncGenerator<Result> {
  const running: Promise<Result>[] = [];
  for (const item of items) {
    const result = work(item);
    // It is awaited in its turn; until then a failure must not count as unhandled.
    result.catch(() => undefined);
    running.push(result);
    if (running.length >= width) yield await (running.shift() as Promise<Result>);
  }
  for (const result of running) yield await result;
}
