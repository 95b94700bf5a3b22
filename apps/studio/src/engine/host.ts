import type { CourseGame } from '@ludus/grading/check';
import type { BrokenProgram, MatchPool, PlayerCode } from '@ludus/runner/portable';
import type { Files, Problem } from '../project.js';
import type { TableEvent } from '../wire.js';
import type { OpenTable, TableJob } from './table.js';
import type { TrialJob, TrialOutcome } from './trial.js';

export interface Built<Code> {
  readonly player: Code | BrokenProgram;
  readonly warnings: readonly string[];
}

/** Where the student's code runs: in workers of the page, or in processes on this computer. */
export interface Host<Code extends PlayerCode, Package> {
  readonly syllabus: CourseGame<Package>;
  readonly hasView: boolean;
  readonly playerFile: string;
  readonly pool: MatchPool<Code, Package>;
  ready(): Promise<string>;
  /** `whole` names a whole program to build in place of the player. */
  build(files: Files, whole?: string): Promise<Built<Code>>;
  problems(files: Files): Promise<readonly Problem[]>;
  /** The student's files, among all the others that their project has. */
  handIn(files: Files): ReadonlyMap<string, Uint8Array>;
  trial(job: TrialJob<Code, Package>): Promise<TrialOutcome>;
  openTable(job: TableJob<Code, Package>, onEvent: (event: TableEvent) => void): OpenTable;
  /** Frees whatever is running jobs or trials, whose results nobody wants any more. */
  stop(): void;
}
