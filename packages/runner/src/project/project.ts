import type { GamePackage } from '../portable/types.js';
import type { Project } from './project-code.js';
import { starterLanguage } from './starter-language.js';

export type { Project };

/** A project for the game's usual stages. `command` is how the student runs Ludus. */
export async function createProject(gamePackage: GamePackage, language: string, command = 'ludus'): Promise<Project> {
  const key = starterLanguage(language);
  // Few commands make a project, and the others need not load all this.
  const { gameHandoutFiles, makeHandouts, projectCode, usualCourse } = await import('./index.js');
  const course = await usualCourse(gamePackage);
  const { support, ...code } = await projectCode(course, key, command);
  const handouts = [
    ...[...gameHandoutFiles(gamePackage)].map(([name, content]) => [name, content.toString()]),
    ...(await makeHandouts(course, key)).map(({ name, markdown }) => [name, markdown]),
  ].map(([name, text]) => [`handouts/${name}`, text]);
  return { ...code, support: { ...support, ...Object.fromEntries(handouts) } };
}
