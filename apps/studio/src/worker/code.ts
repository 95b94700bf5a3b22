import type { GameReference, PlayerCode } from '@ludus/runner/portable';
import type { Files } from '../project.js';
import type { ScriptBundle } from './script-bundle.js';

/** A player that is ready to run in a worker. */
export type PageCode = PlayerCode & {
  readonly entry: string;
  /** Those of its files that are text. */
  readonly texts: Files;
  readonly provided: readonly string[];
} & (
    | {
        readonly language: 'python';
        readonly files: ReadonlyMap<string, Uint8Array>;
        readonly imported: readonly string[];
      }
    | { readonly language: 'javascript'; readonly bundle: ScriptBundle }
  );

export type PageGame = GameReference;
