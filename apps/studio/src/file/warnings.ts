import { listOf } from '@ludus/core';
import type { CourseGame } from '@ludus/grading';

/** What this course has, and a studio file cannot do. `language` is as typed after `--lang`. */
export function studioWarnings({ course, stages }: CourseGame, language: string): string[] {
  const packages = course.imports.filter((name) => !name.startsWith('@ludus/'));
  const wholes = stages.filter(({ stage }) => stage.whole).map(({ number }) => number);
  const opponents = stages.filter(({ opponent }) => opponent?.isShared).map(({ number }) => number);
  const runs = /^py/i.test(language) ? 'Python, TypeScript or JavaScript' : 'TypeScript or JavaScript';
  return [
    packages.length > 0 &&
      `The page has no packages, so a student who imports ${listOf(packages, 'or')} needs the pack.`,
    wholes.length > 0 && `The page cannot run a whole program, so stage ${listOf(wholes)} needs the pack.`,
    opponents.length > 0 && `The page can run the opponent of stage ${listOf(opponents)} only if it is in ${runs}.`,
  ].filter((warning) => warning !== false);
}
