import { accessSync, constants, statSync } from 'node:fs';
import path from 'node:path';

const programs = new Map<string, string | undefined>();

/** The full path of a program on the PATH. */
export function which(name: string): string | undefined {
  if (!programs.has(name)) {
    const endings = process.platform === 'win32' ? ['.exe', '.com', ''] : [''];
    const folders = (process.env.PATH ?? '').split(path.delimiter).filter((folder) => path.isAbsolute(folder));
    programs.set(
      name,
      folders.flatMap((folder) => endings.map((ending) => path.join(folder, name + ending))).find(isExecutable),
    );
  }
  return programs.get(name);
}

function isExecutable(file: string): boolean {
  try {
    accessSync(file, constants.X_OK);
    return !statSync(file).isDirectory();
  } catch {
    return false;
  }
}
