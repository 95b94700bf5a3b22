import type { PlayerFiles } from '@ludus/runner';

/** The folders that mean something in any course. */
export const FOLDERS = {
  handouts: 'handouts',
  starter: 'starter',
  public: 'cases',
  hidden: 'hidden',
  stages: 'stages',
} as const;
/** Where a student's project keeps the public part of its course's folder. */
export const COURSE_IN_PROJECT = '.ludus/course';

export const MAX_FILES = 2000;
export const MAX_BYTES = 50_000_000;

/** What editors, compilers and Ludus leave lying about. */
export const LITTER =
  /^(\.(?!vscode$|gitignore$).*|node_modules|__pycache__|__MACOSX|Thumbs\.db|desktop\.ini|ludus-(replays|tools|tuning)|ludus\.secret|~\$.*|.*(~|\.class|\.pyc))$/i;

/** The files beside a course file: on the disk, or in memory. Paths are from there, with forward slashes. */
export interface CourseFolder {
  read(file: string): Uint8Array | undefined;
  /** All that lie in or below a folder, by their paths from it, in order. With `names`, only those in it that match. */
  filesIn(folder: string, names?: RegExp): PlayerFiles;
  /** What a message calls a file. */
  nameOf(file: string): string;
}

export function folderOf(files: PlayerFiles): CourseFolder {
  return {
    read: (file) => files.get(file),
    filesIn: (folder, names) =>
      new Map(
        [...files]
          .filter(([file]) => file.startsWith(`${folder}/`))
          .map(([file, content]) => [file.slice(folder.length + 1), content] as const)
          .filter(([file]) => !names || (!file.includes('/') && names.test(file)))
          .sort(([a], [b]) => (a < b ? -1 : 1)),
      ),
    nameOf: (file) => file,
  };
}

export const NO_FILES: CourseFolder = folderOf(new Map());
