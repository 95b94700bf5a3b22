import { readFileSync } from 'node:fs';
import path from 'node:path';
import type { NamedType } from '@ludus/core/codegen';
import { gameEntry } from '../games.js';
import type { GamePackage } from '../portable/types.js';
import { declareTypes } from './stubs/javascript.js';
import { jsonFile, type ProjectTemplate } from './template.js';

const TYPES = '.ludus/types';

function template(title: string, playerFile: string, configFile: string): ProjectTemplate {
  return {
    title,
    playerFile,
    notes: () =>
      'There is nothing to install or build. Split your code over as many files as you like, and import them with ' +
      '`./` in front. Your editor finds the types of the game in `.ludus/types`: hover over a name to read about it.',
    files: ({ course: { gamePackage }, addedTypes }) => ({
      ...withAdded(declarations(gamePackage), addedTypes),
      [configFile]: jsonFile({
        compilerOptions: {
          target: 'ES2023',
          module: 'preserve',
          moduleResolution: 'bundler',
          strict: true,
          noEmit: true,
          allowImportingTsExtensions: true,
          paths: { [gamePackage.packageName]: [`./${TYPES}/index.d.ts`] },
        },
      }),
      '.vscode/launch.json': jsonFile({
        version: '0.2.0',
        configurations: [
          { name: 'Attach to Ludus', type: 'node', request: 'attach', port: 9229, resolveSourceMapLocations: null },
        ],
      }),
    }),
  };
}

export const typescriptProject = template('TypeScript', 'player.ts', 'tsconfig.json');
export const javascriptProject = template('JavaScript', 'player.js', 'jsconfig.json');

/** The declarations of the game's student entry, and those that they import, so that an editor needs no install. */
function declarations(gamePackage: GamePackage): Record<string, string> {
  const entry = gameEntry(gamePackage, '.', 'types');
  if (entry === undefined) return {};
  const files: Record<string, string> = {};
  const pending = new Set([entry]);
  for (const file of pending) {
    const text = readFileSync(file, 'utf8');
    const name = file === entry ? 'index.d.ts' : path.relative(path.dirname(entry), file).split(path.sep).join('/');
    files[`${TYPES}/${name}`] = text;
    for (const [, target] of text.matchAll(/['"](\.[^'"]+)\.js['"]/g))
      pending.add(path.resolve(path.dirname(file), `${target}.d.ts`));
  }
  return files;
}

/** A course's own types are imported from the game, as the game's are. */
function withAdded(files: Record<string, string>, types: readonly NamedType[]): Record<string, string> {
  if (types.length === 0) return files;
  const index = `${TYPES}/index.d.ts`;
  return {
    ...files,
    [index]: `${files[index] ?? ''}\nexport * from './course-types.js';\n`,
    [`${TYPES}/course-types.d.ts`]: declareTypes(types, './index.js'),
  };
}
