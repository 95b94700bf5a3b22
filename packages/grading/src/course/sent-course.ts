// A course that has come as a zip, to a machine that does not have its folder.
import { InputError } from '@ludus/core';
import { decodeText, hashSource, type PlayerFiles } from '@ludus/runner';
import { openZip } from '../download/zip.js';
import { folderOf, FOLDERS, LITTER, MAX_BYTES, MAX_FILES } from './course-folder.js';
import { COURSE_FILE } from './course.js';

export interface SentCourse {
  /** The text of its course file. */
  readonly settings: string;
  /** The rest, by their paths from there. A secret is never among them. */
  readonly files: PlayerFiles;
}

/** `name` is what a message calls the zip. The course may lie in a folder within it. */
export async function readCourseZip(zip: Uint8Array, name: string): Promise<SentCourse> {
  const causes = {
    corrupt: 'is not a zip, or is damaged',
    encrypted: 'has a password',
    'too-many-files': `has more than ${MAX_FILES} files`,
  };
  const refusal = (cause: string): InputError => new InputError(`${name} ${cause}. Make it with: ludus course zip`);
  const opened = await openZip(Buffer.from(zip), MAX_FILES, (problem) => refusal(causes[problem]));
  try {
    const items = opened.items.filter(
      (item) => !item.isLink && !item.name.endsWith('/') && !item.name.split('/').some((part) => LITTER.test(part)),
    );
    const [main] = items
      .filter((item) => /(^|\/)ludus\.ya?ml$/.test(item.name))
      .sort((a, b) => a.name.split('/').length - b.name.split('/').length);
    if (!main) throw refusal(`has no ${COURSE_FILE}`);
    const root = main.name.replace(/[^/]*$/, '');
    const files = new Map<string, Uint8Array>();
    let [settings, room] = ['', MAX_BYTES];
    for (const item of items.filter((one) => one.name.startsWith(root))) {
      const content = await item.read(room);
      if (!content) throw refusal(`unpacks to more than ${MAX_BYTES / 1e6} MB`);
      room -= content.length;
      if (item === main) settings = decodeText(content);
      else files.set(item.name.slice(root.length), content);
    }
    return { settings, files };
  } finally {
    opened.close();
  }
}

/** Of all the code that the course's own stages can be made of. */
export function stageCodeHash(files: PlayerFiles): string {
  return hashSource(folderOf(files).filesIn(FOLDERS.stages));
}
