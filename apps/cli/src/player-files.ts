import { readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { InputError } from '@ludus/core';
import { listFiles } from '@ludus/runner';
import type { VendoredFile } from '../../../packages/grading/src/pack/vendor.js';
import { buildOwn, type Workspace } from './workspace.js';

/** Code that does not build is handed in too: at a deadline, that is the student's choice. */
export async function playerFiles(location: string, { gamePackage }: Workspace): Promise<VendoredFile[]> {
  const program = await buildOwn(location, { game: gamePackage });
  if ('fault' in program && program.fault.code === 'too-large')
    throw new InputError(`${program.fault.message} ${program.fault.hint}`);
  const read = (root: string, names = listFiles(root)): VendoredFile[] =>
    names.sort().map((name) => ({ name, content: readFileSync(path.join(root, name)) }));
  if (statSync(location).isDirectory()) return read(location);
  // The build knows which of its neighbours a single file imports.
  return 'fault' in program
    ? read(path.dirname(location), [path.basename(location)])
    : read(path.join(program.directory, 'source'));
}
