// Released names that have plainer ones now.
import { Presentation } from './auditorium/presentation.js';
import { followPresentation } from './auditorium/publish.js';
import { openJsonSockets, type JsonSocket } from './json-socket.js';
import type { LoadedGame } from './loaded-game.js';

/** @deprecated Use `Presentation`. */
export const Show = Presentation;
/** @deprecated Use `Presentation`. */
export type Show = Presentation;
/** @deprecated Use `followPresentation`. */
export const attendShow = followPresentation;
/** @deprecated Use `JsonSocket`. */
export type Line = JsonSocket;
/** @deprecated Use `openJsonSockets`. */
export const openLines = openJsonSockets;
/** @deprecated Use `LoadedGame`. */
export type Installed = LoadedGame;
