import type { Game } from '@ludus/core';
import { javaStarter } from './java-starter.js';
import { engineDeclarations, javascriptStarter } from './javascript-starter.js';
import { outlineOf } from './outline.js';
import { pythonStarter } from './python-starter.js';

/** The starter of an engine-track project, and the files that it has on top of a player's. `language` is as in `--lang`. */
export function engineProject(
  game: Game,
  packageName: string,
  language: string,
): { readonly code: string; readonly support: Record<string, string> } {
  const outline = outlineOf(game);
  if (language === 'python') return { code: pythonStarter(outline), support: {} };
  if (language === 'java') return { code: javaStarter(outline), support: {} };
  return {
    code: javascriptStarter(outline, packageName, language === 'ts'),
    support: { 'engine.d.ts': engineDeclarations(outline, packageName) },
  };
}
