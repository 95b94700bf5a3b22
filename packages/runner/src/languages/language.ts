import type { Game } from '@ludus/core';
import type { Dialect } from '../portable/dialects/dialect.js';
import type { Conditions } from '../portable/limits.js';
import type { OwnTrace } from '../portable/transport.js';
import type { Account, GamePackage, Program, RawFrame, Runtimes } from '../portable/types.js';
import type { PlayerFiles } from '../system/player-files.js';

/** How many names `companions` tries on the disk before it gives up. No real player comes near this. */
export const MAX_LOOKUPS = 50_000;

/** A player's code, read and hashed. */
export interface Source {
  readonly language: Language;
  /** A folder that has the files. */
  readonly root: string;
  readonly entry: string;
  readonly files: PlayerFiles;
  /** SHA-256 of the names and contents. */
  readonly hash: string;
}

export interface BuildContext {
  readonly source: Source;
  readonly game: Game;
  readonly gamePackage: GamePackage;
  /** What checked code may import beyond its own files, the standard library and the game's types. Undefined: anything. */
  readonly imports: readonly string[] | undefined;
  readonly runtimes?: Runtimes;
  /** Someone else's code, as opposed to the user's own. */
  readonly isForeign: boolean;
  /** Whether a step that runs the student's own commands has to be isolated. */
  readonly sandbox: boolean;
  /** Whom compilers and the student's own commands run as. */
  readonly account?: Account;
}

export interface Build {
  /** Everything but the source that the result depends on. A build with the same source and key is reused. */
  readonly key: string;
  /** Such as "Python 3.11.7". */
  readonly runtime?: string;
  readonly warnings?: Program['warnings'];
  readonly shortfall?: Program['shortfall'];
  readonly newerRuntime?: Program['newerRuntime'];
  /** The entry of the cache that it cannot run without. */
  readonly kit?: string;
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
  /** The kit's entry of the cache, if it is not in the build. */
  readonly kit?: string;
  /** Memory that the runtime takes for itself, which is added to the player's limit. */
  readonly overheadMb: number;
  /** Processes that the kit needs beside the player's own. */
  readonly extraProcesses?: number;
  /** For a runtime that hashes objects by their addresses. */
  readonly fixedAddresses?: boolean;
  /** Whatever the process has started ends with it. */
  readonly endsChildren?: boolean;
  /** Runs in the build's copy of the source even outside the sandbox, and not in the student's own folder. */
  readonly inBuild?: boolean;
  /** It starts the student's program, which must not be able to speak for it or to hold it up. */
  readonly isTester?: boolean;
  /** With `debug`: how to attach. */
  readonly debugHelp?: string;
}

/** Everything that the runner knows about one programming language. */
export interface Language extends Dialect {
  readonly name: string;
  /** What a player's main file is called. */
  readonly playerFiles: readonly string[];
  /** The files of a tiny player with nothing wrong in it, which starts in any game. */
  readonly knownGood: Readonly<Record<string, string>>;
  /** Whether its kit is started in another way for an inspected run, so that no process can serve both kinds. */
  readonly launchesToInspect?: boolean;
  /** By its name in lower case. */
  owns(fileName: string): boolean;
  /** For a player given as one file: the other files under `root` that it imports, directly or not. */
  companions(root: string, entry: string): string[];
  /** Throws a StartFailure, here or in `write`, if the code does not compile. */
  build(context: BuildContext): Promise<Build>;
  launch(program: Program, conditions: Conditions): Launch;
  /** For kits that do not report the student's own lines: these, from the kit's frames or else from what was printed. */
  locate?(program: Program, frames: readonly RawFrame[], printed: string): OwnTrace;
}
