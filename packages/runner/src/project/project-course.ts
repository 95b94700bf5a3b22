// A course, as far as a student's project shows it. Grading fills this in from a course's folder.
import { loadResources, textsOf } from '@ludus/core';
import type { Case, Game, OptionText, ResourceTexts, Stage, StageSettings } from '@ludus/core';
import { loadGame } from '../games.js';
import { DEFAULT_LIMITS, type Limits } from '../portable/limits.js';
import type { GamePackage } from '../portable/types.js';

export interface ProjectCourse {
  readonly title?: string;
  readonly gamePackage: GamePackage;
  /** With the questions that the course's own stages add. */
  readonly game: Game;
  readonly options: OptionText;
  readonly resources: ResourceTexts;
  readonly limits: Limits;
  readonly stages: readonly ProjectStage[];
  /** The course's own Markdown, by its path from `handouts`. */
  readonly handouts?: ReadonlyMap<string, HandoutText>;
  /** Whether the handouts come as web pages too. */
  readonly hasSite?: boolean;
  /** By language: the names of the files that students are given and do not edit. */
  readonly provided?: ReadonlyMap<string, readonly string[]>;
}

export interface HandoutText {
  readonly text: string;
  /** What a message calls it. */
  readonly place: string;
}

export interface ProjectStage {
  readonly number: number;
  readonly stage: Stage;
  readonly settings: StageSettings;
  /** Which of the game's stages it is, from 1. */
  readonly origin?: number;
  readonly limits: Limits;
  /** Those that `ludus check` runs, if they are not simply the ones that the stage generates. Never a hidden one. */
  readonly cases?: readonly Case[];
  /** How many cases are set positions. They come on top of the generated ones. */
  readonly setPositions?: number;
  readonly hasHiddenCases?: boolean;
  /** Whether an answer that is always the same earns nothing. */
  readonly discountsConstants?: boolean;
  /** In words. */
  readonly due?: string;
  /** What people give for it, beside the points of its checks. */
  readonly markedPoints?: number;
  /** Undefined if teams are allowed, but the course does not say that it has any. */
  readonly teams?: boolean;
  /** A player of the course's own. With `standIn`, students do not have it, and practise against that bot. */
  readonly opponent?: { readonly name: string; readonly standIn?: string };
  readonly weights?: Readonly<Record<string, number>>;
  readonly rules?: {
    readonly forbid: readonly string[];
    readonly recursive: readonly string[];
    readonly costs: number;
  };
}

/** The course of someone who has set nothing. */
export async function usualCourse(gamePackage: GamePackage): Promise<ProjectCourse> {
  const game = await loadGame(gamePackage);
  const resources = textsOf(await loadResources(game));
  return { gamePackage, game, options: {}, resources, limits: DEFAULT_LIMITS, stages: usualStages(game, {}) };
}

export function usualStages({ stages }: Game, options: OptionText): ProjectStage[] {
  return stages.map((stage, index) => ({
    stage,
    number: index + 1,
    origin: index + 1,
    settings: { ...stage.defaults, options: { ...options, ...stage.defaults.options } },
    limits: DEFAULT_LIMITS,
    discountsConstants: true,
    setPositions: stage.ruleCases?.({ ...options, ...stage.defaults.options }).length,
    teams: index === 0 ? false : undefined,
  }));
}
