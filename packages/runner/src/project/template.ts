import type { Game } from '@ludus/core';
import type { GamePackage } from '../portable/types.js';

/** What `ludus new` writes for one `--lang`, beside the game's starter and handouts. */
export interface ProjectTemplate {
  readonly title: string;
  readonly playerFile: string;
  /** By path, with forward slashes. */
  files(game: Game, gamePackage: GamePackage): Promise<Record<string, string>>;
  /** A paragraph for the project's README, in Markdown. */
  readonly notes: string;
}
