// A game’s optional `./tools` entry may export `tools`, a list of these.
import type { OptionText } from './options.js';
import type { Replay } from './match/replay.js';
import type { Resources } from './resources.js';
import type { Seat } from './match/seat.js';

/** An extra command, run as `ludus GAME NAME`. The host reads the command line, and adds `--set` and `--json`. */
export interface Tool {
  readonly name: string;
  readonly summary: string;
  /** Each is written `<needed>`, `[optional]` or `<many...>`. */
  readonly arguments?: readonly { readonly usage: string; readonly description: string }[];
  readonly flags?: readonly ToolFlag[];
  /** The words after `ludus GAME NAME`, and what they do. */
  readonly examples?: readonly (readonly [words: string, meaning: string])[];
  /** Gives the exit status: 0, or 1 if what was checked is wrong. Bad input is an InputError. */
  run(host: ToolHost): Promise<number>;
}

export interface ToolFlag {
  /** `--quiet`, or `--port <n>`. One that is named after a resource of the game gives that resource's file. */
  readonly usage: string;
  readonly description: string;
  /** Makes the value a whole number from the first to the second. */
  readonly range?: readonly [number, number];
  readonly default?: string | number;
}

export interface ToolHost {
  readonly args: readonly string[];
  /** By name in camel case. */
  readonly flags: Readonly<Record<string, string | number | boolean | undefined>>;
  /** The game's options, from the course file and `--set`. */
  readonly options: OptionText;
  /** All of the game's resources. */
  readonly resources: Resources;
  /** Tells the user. Control characters are made harmless, and under `--json` it goes to standard error. */
  say(...lines: string[]): void;
  /** The outcome, once: `json` under `--json`, and otherwise `text`. */
  conclude(json: unknown, text: string): void;
  /** Rows under a heading, in columns. */
  table(heading: readonly string[], rows: readonly (readonly (string | number)[])[]): string;
  /** A `ludus` command that the user can paste. */
  command(...words: string[]): string;
  /** Starts a player, given as for `ludus play`, for one match. */
  openSeat(player: string): Promise<OpenSeat>;
  saveReplay(file: string, replay: Replay): void;
  /** A new project's supporting files in this language, by path: among them the game's handouts, filled in. */
  projectFiles?(language: string): Promise<Readonly<Record<string, string>>>;
}

export interface OpenSeat {
  readonly name: string;
  readonly seat: Seat;
  release(): Promise<void>;
}
