import type { Refusal } from './checked.js';
import type { OptionText } from './options.js';
import type { Replay } from './match/replay.js';
import type { Resources } from './resources.js';
import type { Seat } from './match/seat.js';

/**
 * Most games wait for each person's move, and need nothing here. A game that people play against a real clock exports
 * an `openSession` from `./tools`. It is used whenever a person or a remote client has a seat.
 */
export type OpenSession = (settings: SessionSettings) => Promise<Session>;

export type SessionSeat =
  | { readonly kind: 'person'; readonly name: string }
  /** `slowdown` is a handicap: at 5 the player acts a fifth as fast as the rules allow. */
  | { readonly kind: 'player'; readonly name: string; readonly seat: Seat; readonly slowdown?: number }
  /** A program that connects by the game's own protocol. With `name`, only a client that gives that name is let in. */
  | { readonly kind: 'client'; readonly name?: string };

export interface SessionSettings {
  readonly seats: readonly SessionSeat[];
  readonly seed: string;
  readonly options: OptionText;
  /** All of the game's resources. */
  readonly resources: Resources;
  /** Where to wait for clients. One that has not come after `waitMs` forfeits. */
  readonly listen: { readonly host: string; readonly port: number; readonly waitMs?: number };
  /** Something that a viewer can see has changed. */
  onChange(): void;
}

export interface Session {
  /** Whether several people can play at one screen, because nothing is hidden from any of them. */
  readonly sharesScreen: boolean;
  /** "HOST:PORT", if it waits for clients. */
  readonly address?: string;
  /** Plays the match. The clock starts once any clients are there. The replay is an ordinary one. */
  play(): Promise<Replay>;
  /** As the game's `observe`, with whatever the clock adds. It can be asked at any time, even before `play`. */
  observe(viewer: number | 'spectator'): unknown;
  /** What a person did, in words that the game's view chooses. A refusal is shown to that person alone. */
  input(seat: number, text: string): Refusal | undefined;
  /** Ends it now, and frees its clock and sockets. In a match that is still on, every seat forfeits. */
  close(): void;
}
