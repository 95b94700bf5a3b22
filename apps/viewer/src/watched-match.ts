import { shownName, type BotChoice, type OptionText, type Refusal, type Replay, type Resources } from '@ludus/core';
import type { Conditions, Contestant, RefereeHost } from '@ludus/runner';
import type { LoadedGame } from './loaded-game.js';
import type { Viewer } from './match-frames.js';
import type { ToBrowser } from './wire.js';

/** `human` is a person in a browser, and `client` a program that connects by the game's own protocol. */
export type LivePlayer = Contestant | 'human' | 'client';

export interface LiveSettings extends LoadedGame {
  readonly players: readonly (LivePlayer | BotChoice)[];
  readonly conditions: Conditions;
  readonly options: OptionText;
  /** Those that replace the game's own. */
  readonly resources: Resources;
  /** Where clients connect. */
  readonly listen: { readonly host: string; readonly port: number };
  /** A handicap for programs that play people against the clock. */
  readonly slowdown?: number;
}

export interface LiveContext {
  readonly settings: LiveSettings;
  readonly referee: RefereeHost;
  readonly seed: string;
  onChange(): void;
}

/** One match under way, by turns or against the clock. */
export interface WatchedMatch {
  /** Whether it waits to start until every person is there. */
  readonly realTime: boolean;
  readonly sharesScreen: boolean;
  /** Where it waits for clients. */
  readonly address?: string;
  play(): Promise<Replay>;
  /** Gives a function that tells what is new to one window since it was last called. */
  follow(viewer: Viewer): () => ToBrowser | undefined;
  input(seat: number, text: string): Refusal | undefined;
}

export function nameOf(player: LivePlayer | BotChoice): string {
  return typeof player === 'string' ? player : shownName(player.name);
}
