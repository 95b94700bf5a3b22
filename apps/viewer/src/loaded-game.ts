import type { Game } from '@ludus/core';
import { gameEntry, type GamePackage } from '@ludus/runner';
import type { ViewableGame } from './match-frames.js';

/** A game's rules, and the package that has its view. */
export interface LoadedGame {
  readonly game: Game;
  readonly gamePackage: GamePackage;
}

export function viewable({ game, gamePackage }: LoadedGame): ViewableGame {
  return { rules: game, hasView: gameEntry(gamePackage, './view') !== undefined };
}
