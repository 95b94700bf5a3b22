// A student's project, as the page knows it. All of it is JSON.
import type { TypeModel } from '@ludus/core/codegen';

/** Texts by their names, which are relative to the player's folder and have forward slashes. */
export type Files = Readonly<Record<string, string>>;

export type Language = 'python' | 'ts' | 'js' | 'java';

/** What a student starts from. */
export interface Project {
  /** Tells one course's work from another's in a browser's storage. A newer studio file has the same. */
  readonly key: string;
  /** As typed after `--game`. */
  readonly game: string;
  readonly types: TypeModel;
  readonly language: Language;
  readonly playerFile: string;
  readonly starter: Files;
  /** To be read and not changed: the course's own code, and the game's types. */
  readonly given: Files;
}

export interface Place {
  readonly file: string;
  /** From 1. */
  readonly line: number;
}

/** Something to underline. */
export interface Problem extends Place {
  /** From 0. Without these, the whole line. */
  readonly from?: number;
  readonly to?: number;
  readonly severity: 'error' | 'warning';
  readonly message: string;
}

/** One file's new text. Null stands for no file. */
export interface Change {
  readonly name: string;
  /** What the file held when it was last read or written from here. */
  readonly base: string | null;
  readonly text: string | null;
}

/** Somewhere that work is kept, and that others may write to as well. */
export interface Store {
  read(): Promise<Files>;
  /** Makes each change whose `base` still holds, and gives all the files as they then are. */
  write(changes: readonly Change[]): Promise<Files>;
}
