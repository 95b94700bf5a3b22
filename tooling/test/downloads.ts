// Made-up downloads, laid out as each LMS lays out its own.
import path from 'node:path';
import type { Layout } from '../../packages/grading/src/grade/class.js';
import { writeZip } from '../../packages/grading/src/download/zip.js';
import { folder } from './ludus.js';

export interface MadeUpStudent {
  /** Digits, for Canvas, Moodle and Brightspace. */
  readonly id: string;
  readonly name: string;
  readonly files: Record<string, string | Uint8Array>;
  /** Canvas says LATE. Layouts with times say 21:14 on 4 March 2026, not 2 March. The others cannot say. */
  readonly late?: boolean;
}

type Entry = { name: string; content: string | Uint8Array };

/** The path of a zip with these students' work. */
export async function makeDownload(layout: Layout, students: readonly MadeUpStudent[]): Promise<string> {
  const file = path.join(folder(), 'download.zip');
  const entries = students.flatMap((student, index) => entriesOf(layout, student, index));
  if (layout === 'brightspace') entries.push({ name: 'index.html', content: '<html></html>' });
  if (layout === 'gradescope')
    entries.push({
      name: 'assignment_812_export/submission_metadata.yml',
      content: `---\n${students.map(metadataOf).join('')}`,
    });
  await writeZip(file, entries);
  return file;
}

function entriesOf(layout: Layout, { id, name, files, late }: MadeUpStudent, index: number): Entry[] {
  const under = (prefix: string): Entry[] =>
    Object.entries(files).map(([file, content]) => ({ name: prefix + file, content }));
  switch (layout) {
    case 'canvas': {
      const sortable = name
        .split(' ')
        .reverse()
        .join('')
        .toLowerCase()
        .replace(/[^\p{L}\d_]/gu, '');
      return under(`${sortable}${late ? '_LATE' : ''}_${id}_${90001 + index}_`);
    }
    case 'moodle':
      return under(`${name.replaceAll('_', ' ')}_${id}_assignsubmission_file/`);
    case 'gradescope':
      return under(`assignment_812_export/submission_${5501 + index}/`);
    case 'blackboard': {
      const stem = `Stage 1_${id}_attempt_2026-03-0${late ? 4 : 2}-21-14-00`;
      return [{ name: `${stem}.txt`, content: `Name: ${name} (${id})\nAssignment: Stage 1\n` }, ...under(`${stem}_`)];
    }
    case 'brightspace':
      return under(`${id}-88120 - ${name} - Mar ${late ? 4 : 2}, 2026 914 PM/`);
    case 'folder':
      return under(`${id}/`);
  }
}

function metadataOf({ id, name, late }: MadeUpStudent, index: number): string {
  return `submission_${5501 + index}:
  :submitters:
  - :name: ${JSON.stringify(name)}
    :sid: '${id}'
    :email: ${id}@example.edu
  :created_at: 2026-03-0${late ? 4 : 2} 21:14:00.000000000 Z
`;
}
