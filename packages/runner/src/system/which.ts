import { accessSync, constants, statSync } from 'node:fs';
import path from 'node:path';

const WINDOWS_ENDINGS = ['.com', '.exe', '.bat', '.cmd'];

const programs = new Map<string, string | undefined>();

/** The full path of a program on the PATH. */
export function which(name: string): string | undefined {
  if (!programs.has(name)) {
    const endings = programEndings(name);
    const folders = (process.env.PATH ?? '').split(path.delimiter).filter((folder) => path.isAbsolute(folder));
    programs.set(
      name,
      folders.flatMap((folder) => endings.map((ending) => path.join(folder, name + ending))).find(isExecutable),
    );
  }
  return programs.get(name);
}

/** What may follow a program's name in the name of its file. */
export function programEndings(name: string): string[] {
  if (process.platform !== 'win32') return [''];
  // The file with no ending beside npx.cmd is a script for another system.
  if (WINDOWS_ENDINGS.includes(path.extname(name).toLowerCase())) return [''];
  const listed = (process.env.PATHEXT ?? '').toLowerCase().split(';');
  const startable = listed.filter((ending) => WINDOWS_ENDINGS.includes(ending));
  return startable.length > 0 ? startable : WINDOWS_ENDINGS;
}

/** Windows finds a program's ending by itself, so there it is not looked for. */
export function canStart(program: string): boolean {
  try {
    accessSync(program, constants.X_OK);
    return true;
  } catch {
    return process.platform === 'win32';
  }
}

function isExecutable(file: string): boolean {
  try {
    accessSync(file, constants.X_OK);
    return !statSync(file).isDirectory();
  } catch {
    return false;
  }
}
