import { plural } from '@ludus/core';
import { courseWarnings, wholeCourse } from '@ludus/grading';
import { checkZipName, saveZip } from '@ludus/grading/pack';
import { colors, note, say, sayJson } from '../terminal.js';
import { openWorkspace, type GlobalOptions } from '../workspace.js';

export async function run({ out, ...options }: GlobalOptions & { readonly out: string }): Promise<number> {
  checkZipName(out);
  const syllabus = await openWorkspace(options);
  for (const warning of await courseWarnings(syllabus)) note(`Warning: ${warning}`);
  const files = [...wholeCourse(syllabus)].map(([name, content]) => ({ name, content }));
  await saveZip(out, files, 0o600);

  if (options.json) sayJson({ file: out, files: files.map(({ name }) => name) });
  else
    say(
      `Wrote ${colors().bold(out)}, with ${plural(files.length, 'file')}. In the arena, upload it under your competition's Settings.`,
      'It has all that your course keeps from students, so do not give it to them. For them, use "ludus course pack".',
    );
  return 0;
}
