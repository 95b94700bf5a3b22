import type { Checked } from './checked.js';
import type { EngineHooks } from './engine/hooks.js';
import type { OptionSchemas } from './options.js';
import type { BaseSetup, BaseUpdate, BotName, Player } from './player.js';
import type { Random } from './random.js';
import type { ResourceDeclaration, ResourceTexts } from './resources.js';
import type { Schemas } from './schemas.js';
import type { QuestionMaker, Stage } from './stages/stage.js';
import type { Tutor } from './tutor/tutor.js';

/** The version of the game contract. A game's package.json says which it follows, in `ludus.contract`. */
export const GAME_CONTRACT = 1;

/** The types that make up one game. */
export interface GameTypes {
  /** Immutable, and private to the rules. */
  state: unknown;
  options: object;
  /** As JSON: without the services, which the host adds. */
  setup: BaseSetup;
  move: unknown;
  update: BaseUpdate;
  position: unknown;
  view: unknown;
}

export interface Deal<Options> {
  readonly players: number;
  readonly options: Options;
  /** The only source of chance. Draw all that the game will need, or a seed for it, and keep that in the state. */
  readonly random: Random;
  readonly resources: ResourceTexts;
}

export interface Step<T extends GameTypes = GameTypes> {
  readonly state: T['state'];
  /** What every player is now told. There may be none yet, or several. */
  readonly updates: readonly T['update'][];
}

export interface Standing {
  /** From 1. Equals share a rank. */
  readonly rank: number;
  readonly score: number;
}

/** One seat's line to the services, for one match: `answers[service][function](...args)`. It may keep count. */
export type ServiceAnswers = Readonly<Record<string, Readonly<Record<string, (...args: never[]) => Checked<unknown>>>>>;

/** A game is a plain object of pure functions: no clock, no I/O, no chance but the deal's. */
export interface Game<T extends GameTypes = GameTypes> {
  /** As typed after `--game`. */
  readonly name: string;
  readonly title: string;
  readonly summary: string;
  /** Rises whenever the same seed, options and moves would give another match. */
  readonly rulesVersion: number;
  readonly playerCounts: readonly number[];
  /** How a move is written, to follow "A move is": 'a square such as "e2", or a wall such as "e3h"'. */
  readonly notation: string;
  readonly options: OptionSchemas<T['options']>;
  readonly schemas: Schemas;
  readonly resources?: Readonly<Record<string, ResourceDeclaration<T['state']>>>;

  /** Refuses options that do not fit together. */
  start(deal: Deal<T['options']>): Checked<T['state']>;
  /** What a seat is told of the starting state. The match loop adds the fields that every game has. */
  setup(state: T['state'], seat: number): Omit<T['setup'], keyof BaseSetup>;
  /** Needed exactly when `schemas.services` is there. A refusal becomes an exception in the player. */
  openServices?(state: T['state'], seat: number): ServiceAnswers;
  /** No match from this starting state is longer. The match loop stops there even if the rules would go on. */
  maxMoves(state: T['state']): number;

  /** Whose turn it is, or null once the game is over. */
  turn(state: T['state']): number | null;
  /** Legal moves, without duplicates; a telling subset where there are too many. Empty exactly when the game is over. */
  moves(state: T['state']): readonly T['move'][];
  /** Where one move can be given in several ways: the form that is played and recorded. */
  normalizeMove?(state: T['state'], move: T['move']): Checked<T['move']>;
  /** Called only while the game is running, with a move that fits the schema and has been normalized. */
  play(state: T['state'], move: T['move']): Checked<Step<T>>;
  /** By seat, as if the game ended now. */
  standings(state: T['state']): readonly Standing[];

  parseMove(text: string): Checked<T['move']>;
  /** Has no spaces. */
  formatMove(move: T['move']): string;
  /** A picture for a terminal, of what a spectator may know. */
  draw(state: T['state']): string;
  /** JSON with only what that viewer may know, and hints for drawing it. Views are given nothing else. */
  observe(state: T['state'], viewer: number | 'spectator'): T['view'];

  /** The right answer to the `position` question, for a player who has had every update so far. */
  position(state: T['state']): T['position'];
  /** The first difference, to follow "your position": "lacks the wall c4v." Undefined if the claim is right. */
  comparePosition(claimed: T['position'], state: T['state']): string | undefined;

  /** Each call makes a fresh player. Bots draw their chance from `setup.seed`, and budget by nodes, never by time. */
  readonly bots: Readonly<Record<BotName, (resources: ResourceTexts) => Player<T['setup'], T['move'], T['update']>>>;
  /** `strong:N`: the strong bot with so many times its nodes, from 2 to 100. Left out where that would not help it. */
  scaledBot?(times: number, resources: ResourceTexts): Player<T['setup'], T['move'], T['update']>;
  readonly stages: readonly Stage<T>[];
  /** Stages that a course has only if it names their id. */
  readonly extraStages?: readonly Stage<T>[];
  /** By the question's name. Without one, a course cannot write cases of that question. */
  readonly questionMakers?: Readonly<Record<string, QuestionMaker>>;
  readonly engine?: EngineHooks<T>;
  readonly tutor?: Tutor<T>;
}

/** Standings in which a higher `merit` ranks first; by default that is the score. */
export function rankScores(scores: readonly number[], merits: readonly number[] = scores): Standing[] {
  return scores.map((score, seat) => {
    const merit = merits[seat] ?? -Infinity;
    return { rank: 1 + merits.filter((other) => other > merit).length, score };
  });
}
