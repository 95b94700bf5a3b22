import { statSync } from 'node:fs';
import path from 'node:path';
import { InputError } from '@ludus/core';
import { readFiles } from '@ludus/runner';
import { buildOwn, type Workspace } from './workspace.js';

/** What a student hands in. Code that does not build goes too: at a deadline, that is the student's choice. */
export async function playerFiles(
  location: string,
  { gamePackage }: Workspace,
  whole?: string,
): Promise<{ name: string; content: Uint8Array }[]> {
  const program = await buildOwn(location, { game: gamePackage, whole });
  if ('fault' in program && program.fault.code === 'too-large')
    throw new InputError(`${program.fault.message} ${program.fault.hint}`);
  // The build knows which of its neighbours a single file imports.
  const files = statSync(location).isDirectory()
    ? readFiles(location)
    : readFiles(path.dirname(location), 'fault' in program ? [path.basename(location)] : program.recipe.files);
  return [...files].map(([name, content]) => ({ name, content }));
}
