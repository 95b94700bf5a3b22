import type { CourseGame } from '../check/course-game.js';
import { NO_FILES } from '../course/course-folder.js';
import { playerIn } from '../course/course-host.js';

/** What would make a Python or Java student need the network after all. */
export function packWarnings({ stages, folder = NO_FILES }: CourseGame, language: string): string[] {
  if (language !== 'python' && language !== 'java') return [];
  return stages.flatMap(({ number, opponent }) => {
    const names = opponent?.isShared ? [...playerIn(folder, opponent.path, '').keys()] : [];
    const isScript = names.some((name) => /(?<!\.d)\.[cm]?[jt]s$/i.test(name));
    return isScript
      ? `The opponent of stage ${number} is in TypeScript or JavaScript. On another kind of computer than this one, the first check of that stage fetches a compiler, and so needs the internet.`
      : [];
  });
}
