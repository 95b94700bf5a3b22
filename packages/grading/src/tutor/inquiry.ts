import type { ResourceTexts } from '@ludus/core';
import type { AnyCheckContext } from '../check/check-case.js';
import type { CourseStage } from '../check/course-stage.js';
import type { CaseResult, Diagnosis, Failure } from '../check/results.js';
import type { StageCase } from '../check/stage-cases.js';
import type { PlayerSource } from './source.js';

export interface CheckedCase extends StageCase {
  readonly result: CaseResult;
}

/** A stage that has been checked and scored, as the tutor is given it. */
export interface CheckedStage {
  readonly context: AnyCheckContext;
  readonly courseStage: CourseStage;
  readonly resources: ResourceTexts;
  /** Without those that are hidden from the student, of which nothing may be told. */
  readonly cases: readonly CheckedCase[];
  /** Whether the player may be run again. */
  readonly mayRun: boolean;
}

export interface Inquiry extends CheckedStage {
  readonly source: PlayerSource;
  /** Gives the game's names the spelling of the student's language. */
  spell(text: string): string;
}

/** What the tutor adds to a failure, or says in place of what it had. */
export type Findings = Partial<Failure>;

/** Something wrong that cost no points. */
export interface Remark {
  readonly symptom: string;
  readonly diagnosis?: Diagnosis;
}
