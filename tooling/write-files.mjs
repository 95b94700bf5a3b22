import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';

/** Writes contents by their paths within a folder, and gives the folder. */
export function writeFiles(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    writeFileSync(path.join(folder, name), content);
  }
  return folder;
}
