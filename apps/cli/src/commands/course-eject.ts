import path from 'node:path';
import { eject, LAB_ANSWERS } from '@ludus/grading/pack';
import { handoutDrawing } from '@ludus/viewer';
import { colors, commandLine, say, sayJson } from '../terminal.js';
import { openWorkspace, type GlobalOptions } from '../workspace.js';

interface Options extends GlobalOptions {
  readonly starter?: string;
}

export async function run(names: readonly string[], options: Options): Promise<number> {
  const syllabus = await openWorkspace(options);
  const { starter } = options;
  const { directory, ...ejected } = await eject(syllabus, {
    names,
    starter,
    drawing: handoutDrawing(syllabus.gamePackage),
  });
  const near = (files: readonly string[]): string[] =>
    files.map((file) => path.relative('.', path.join(directory, file)));
  const [written, kept] = [near(ejected.written), near(ejected.kept)];
  if (options.json) {
    sayJson({ written, kept });
    return 0;
  }
  say(
    ...written.map((file) => `Wrote ${colors().bold(file)}`),
    ...kept.map((file) => `${file} is already there, and stays as it is.`),
  );
  if (written.some((file) => !file.includes(LAB_ANSWERS))) {
    const preview = commandLine('new', 'preview', '--lang', starter ?? 'python', ...syllabus.gameArgs);
    say(
      '',
      'Students get your copy in place of ours. Delete it to go back to ours.',
      `To see it as they will:  ${preview}`,
    );
  }
  return 0;
}
