// Games and players' code, as jobs name them.
import type { Fault, TraceFrame, Track } from '@ludus/core';
import type { TypeModel } from '@ludus/core/codegen';

/** All that a referee needs to know of how a job names its game. */
export interface GameReference {
  /** As typed after `--game`. */
  readonly name: string;
  /** Whose stages it is loaded with. The default is the player's. */
  readonly track?: Track;
}

/** An installed game, not yet loaded. */
export interface GamePackage extends GameReference {
  readonly packageName: string;
  readonly version: string;
  readonly directory: string;
  /** The version of the game contract that it follows. */
  readonly contract: number;
  /** Whether the project depends on it, as opposed to its lying beside Ludus. */
  readonly inProject: boolean;
  /** In place of the game's own, where a course adds questions. It is data, so a worker needs none of the course's code. */
  readonly types?: TypeModel;
}

/** All that a referee or a checker needs to know of a player's code. Each host adds what it takes to start it. */
export interface PlayerCode {
  readonly name: string;
  /** SHA-256 of the source. */
  readonly hash: string;
  /** The size of the source. */
  readonly bytes: number;
  /** Such as "python", so that names can be spelt as it spells them. */
  readonly language?: string;
  /** The course's files that had been changed, and were put back. */
  readonly restored?: readonly string[];
}

/** A player's code, built on this machine and ready to start. It is plain JSON. */
export interface Program extends PlayerCode {
  readonly language: string;
  /** The build, in the cache. Its `source` folder is a copy of the student's files. */
  readonly directory: string;
  /** Where the student's own files are. */
  readonly root: string;
  readonly entry: string;
  /** What it takes to build the same again elsewhere: the source's files, and the rules that they were held to. */
  readonly recipe: { readonly files: readonly string[] } & CodeRules;
  /** What it was built for, such as "Python 3.11.7". A player with a command of its own has none. */
  readonly runtime?: string;
  /** For the author: what works here, but may not in grading. */
  readonly warnings?: readonly string[];
  /** Set if the runtime is older than the course's, so that a failure proves nothing. It says how to mend that. */
  readonly shortfall?: string;
  /** Set if the runtime is newer than the course's, so that a crash proves nothing. It says how to mend that. */
  readonly newerRuntime?: string;
  /** For `isIntact`: the build, and all else in the cache that it needs. */
  readonly seals?: readonly Seal[];
}

/** An entry of the cache, as it was when it was last found whole. */
export interface Seal {
  readonly directory: string;
  readonly stamp: string;
  /** Nothing keeps the player from writing beside its own code, so a new file in `source` is not damage. */
  readonly writable?: boolean;
}

/** The versions that a course is taught in. */
export interface Runtimes {
  /** Such as "3.11". */
  readonly python?: string;
  readonly java?: number;
}

export interface CodeRules {
  readonly runtimes?: Runtimes;
  /** For checked code: what it may import beyond its own files and the game's types. Without this, anything. */
  readonly imports?: readonly string[];
  /** For other people's code: a single file comes without its neighbours. */
  readonly foreign?: { readonly allowCommands: boolean };
  /** For a whole program in place of a player: its name, as in a stage's `whole`. The game's tester answers for it. */
  readonly whole?: string;
}

/** Code that cannot be started. It can still be seated, and forfeits. */
export interface BrokenProgram {
  readonly name: string;
  readonly hash: string;
  readonly fault: Fault;
  /** Unless no player could be found among the files. */
  readonly language?: string;
  readonly restored?: PlayerCode['restored'];
}

/** The student's code cannot be started: a `no-start` fault. What is wrong with the machine is an InputError instead. */
export class StartFailure extends Error {
  readonly fault: Fault;

  constructor(fault: Omit<Fault, 'kind'>) {
    super(fault.message);
    this.fault = { kind: 'no-start', ...fault };
  }
}

/** A place in running code, as a kit reports it. */
export interface RawFrame extends TraceFrame {
  readonly column?: number;
  readonly locals?: readonly Variable[];
}

export type Variable = NonNullable<Fault['locals']>[number][number];
export type Snapshot = Variable['value'];

/** The student's line that ran most often. */
export interface BusiestLine {
  readonly file: string;
  readonly line: number;
  readonly source?: string;
  readonly count: number;
}

/** Linux only. Nothing else may run under this pair of ids: it is how a player's stray processes are known. */
export interface Account {
  readonly uid: number;
  readonly gid: number;
}
