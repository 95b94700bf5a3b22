import type { Game } from '@ludus/core';
import { parseCases } from '../cases/case-file.js';
import type { CaseFile, CourseStage } from './course-game.js';

/** The stage with a student's cases in place of its own. Undefined if these files have none for it. */
export function withOwnCases(
  stage: CourseStage,
  game: Game,
  files: readonly (Omit<CaseFile, 'stage'> & { readonly stage?: number })[],
): CourseStage | undefined {
  const written = files
    .filter((file) => file.stage === stage.number && !file.isHidden)
    .flatMap(({ text, name }) => parseCases(text, name, game));
  if (written.length === 0) return undefined;
  const { number, limits, opponent } = stage;
  return {
    ...{ number, limits, opponent, written },
    stage: { ...stage.stage, title: 'Your own cases', unit: 'passed', advice: undefined },
    settings: { ...stage.settings, cases: 0, points: 0, fullCredit: 1, noCredit: 0 },
  };
}
