import { buildProgram, type BrokenProgram, type BuildSettings, type PlayerFiles, type Program } from '@ludus/runner';
import type { CheckContext } from '../check/check-case.js';
import { providedFor } from '../course/starter-files.js';
import type { Submission } from './class.js';

const NAME = 'your player';

/** A player's files as they were handed in and tidied: in memory, or in a folder that is read when they are needed. */
export type Work = Pick<Submission, 'refused' | 'read'> &
  (
    | { readonly files: PlayerFiles; readonly folder?: undefined }
    | { readonly folder: string; readonly files?: undefined }
  );

type BuildContext = Pick<CheckContext, 'syllabus' | 'conditions'>;

/** The course's rules for someone else's code. */
export function buildSettings({
  syllabus: { gamePackage, course, provided },
  conditions,
}: BuildContext): BuildSettings {
  const { sandbox, account } = conditions;
  return {
    game: gamePackage,
    imports: course.imports,
    runtimes: course.runtimes,
    provided: (entry) => providedFor(provided, entry),
    foreign: { allowCommands: course.commands },
    sandbox,
    account,
  };
}

/** Builds someone else's code under the course's rules. The result names neither them nor a folder of ours. */
export async function buildSubmission(
  context: BuildContext,
  work: Work,
  name = NAME,
  { acceptsShortfall, whole }: Pick<BuildSettings, 'acceptsShortfall' | 'whole'> = {},
): Promise<Program | BrokenProgram> {
  if (work.refused) return { name, hash: '', fault: { kind: 'no-start', ...work.refused } };
  const built = await buildProgram(work.files ?? work.read?.() ?? work.folder, {
    ...buildSettings(context),
    name,
    acceptsShortfall,
    whole,
  });
  if (!('fault' in built) || work.files) return built;
  return {
    ...built,
    fault: { ...built.fault, message: built.fault.message.replaceAll(work.folder, 'the submission') },
  };
}
