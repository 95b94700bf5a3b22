import type { Fault, Frame, Game } from '@ludus/core';
import type { Account } from '../system/account.js';
import type { GamePackage } from '../games.js';
import type { Conditions } from '../portable/limits.js';
import type { Program } from '../build/program.js';
import type { Source } from '../build/source.js';

/** The student's code cannot be started: a `no-start` fault. What is wrong with the machine is an InputError instead. */
export class StartFailure extends Error {
  readonly fault: Fault;

  constructor(fault: Omit<Fault, 'kind'>) {
    super(fault.message);
    this.fault = { kind: 'no-start', ...fault };
  }
}

export interface BuildContext {
  readonly source: Source;
  readonly game: Game;
  readonly gamePackage: GamePackage;
  /** What checked code may import beyond its own files, the standard library and the game's types. Undefined: anything. */
  readonly imports: readonly string[] | undefined;
  /** Whether a step that runs the student's own commands has to be isolated. */
  readonly sandbox: boolean;
  /** Whom compilers and the student's own commands run as. */
  readonly account?: Account;
}

export interface Build {
  /** Everything but the source that the result depends on. A build with the same source and key is reused. */
  readonly key: string;
  /** Fills the folder, which already has a copy of the student's files in `source/`. It is renamed afterwards. */
  write(directory: string): Promise<void>;
}

export interface Launch {
  /** A full path. */
  readonly command: string;
  readonly args: readonly string[];
  /** On top of a nearly empty environment. */
  readonly env?: Readonly<Record<string, string>>;
  /** Where the protocol runs: standard input and output, or file descriptors 3 and 4. */
  readonly channel: 'stdio' | 'descriptors';
  /** Files and folders of the runtime that the sandbox has to show, beside /usr and the build. */
  readonly runtime: readonly string[];
  /** Memory that the runtime takes for itself, which is added to the player's limit. */
  readonly overheadMb: number;
  /** Processes that the kit needs beside the player's own. */
  readonly extraProcesses?: number;
  /** Runs in the build's copy of the source even outside the sandbox, and not in the student's own folder. */
  readonly inBuild?: boolean;
  /** With `debug`: how to attach. */
  readonly debugHelp?: string;
}

/** A place in running code, as a kit reports it. */
export interface RawFrame extends Frame {
  readonly column?: number;
}

/** Everything that the runner knows about one programming language. */
export interface Language {
  readonly name: string;
  /** What a player's main file is called. */
  readonly playerFiles: readonly string[];
  /** By its name in lower case. */
  owns(fileName: string): boolean;
  /** For a player given as one file: the other files under `root` that it imports, directly or not. */
  companions(root: string, entry: string): string[];
  /** Throws a StartFailure, here or in `write`, if the code does not compile. */
  build(context: BuildContext): Promise<Build>;
  launch(program: Program, conditions: Conditions): Launch;
  /** How this language writes a function that TypeScript calls `shortestPath`. */
  spell(name: string): string;
  /** What to try when a function is missing, when the player waits for ever, or for an exception's message. */
  hint(problem: 'missing-function' | 'asleep' | 'exception', detail: string): string | undefined;
  /** For kits that do not report the student's own lines: these, from the kit's frames or else from what was printed. */
  locate?(program: Program, frames: readonly RawFrame[], printed: string): Frame[];
}

/** What `ludus new` writes for one `--lang`, beside the game's starter and handouts. */
export interface ProjectTemplate {
  readonly title: string;
  readonly playerFile: string;
  /** By path, with forward slashes. */
  files(game: Game, gamePackage: GamePackage): Promise<Record<string, string>>;
  /** A paragraph for the project's README, in Markdown. */
  readonly notes: string;
}
