// Released names that have plainer ones now.
import type { TraceFrame } from './fault.js';
import type { GameTypes } from './game.js';
import type { MatchPlayer } from './match/match.js';
import type { StartSettings } from './match/referee.js';
import type { SessionSettings } from './session.js';

/** @deprecated Use `MatchPlayer`. */
export type Entrant<T extends GameTypes = GameTypes> = MatchPlayer<T>;
/** @deprecated Use `TraceFrame`. */
export type Frame = TraceFrame;
/** @deprecated Use `SessionSettings`. */
export type SessionTable = SessionSettings;
/** @deprecated Use `StartSettings`. */
export type Table = StartSettings;
