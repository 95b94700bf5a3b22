import type { Game } from '@ludus/core';
import type { GamePackage } from '@ludus/runner';

/** A game's rules, and the package that has its view. */
export interface LoadedGame {
  readonly game: Game;
  readonly gamePackage: GamePackage;
}
