// `ludus record` and its commands, each of which is a few lines.
import { InputError, listOf, plural } from '@ludus/core';
import {
  backUpRecord,
  gradedFolder,
  gradeHistory,
  listFacts,
  mergeFolders,
  momentText,
  printable,
  purgeFolder,
  purgeStudentFrom,
  verifyRecord,
} from '@ludus/grading';
import { sayChanges, sayList, who } from '../grade-lists.js';
import { commandLine, say, sayJson, table } from '../terminal.js';
import { courseHere, openWorkspaceOf, type GlobalOptions } from '../workspace.js';

export async function list(folder: string, { json }: GlobalOptions): Promise<number> {
  const facts = listFacts(gradedFolder(folder));
  if (json) sayJson({ facts });
  else {
    const course = courseHere();
    const rows = facts.map(({ number, at, kind, source, stages, holds, state }) => [
      number,
      momentText(at, course),
      stages.join(', '),
      kind,
      printable(source),
      holds,
      state === 'counts' ? '' : state,
    ]);
    say(table(['number', 'given', 'stage', 'kind', 'name', 'holds', ''], rows));
  }
  return 0;
}

export async function history(folder: string, reference: string, { json }: GlobalOptions): Promise<number> {
  const found = gradeHistory(gradedFolder(folder), reference);
  if (json) sayJson(found);
  else {
    const course = courseHere();
    const rows = found.history.map(({ at, stage, score, maxScore, note, why = '', by }) => [
      momentText(at, course),
      stage ?? 'total',
      [score === null ? [] : `${score} of ${maxScore}`, note ?? []].flat().join(', '),
      printable(by === undefined ? why : `${why}; by ${by}`),
    ]);
    say(printable(who(found.student)), '', table(['when', 'stage', 'grade', 'why'], rows));
  }
  return 0;
}

export async function verify(folder: string, { json }: GlobalOptions): Promise<number> {
  const { entries, problems } = verifyRecord(gradedFolder(folder));
  if (json) sayJson({ entries, problems });
  else if (problems.length === 0) say(`${folder} is whole: all ${entries} entries are as they were written.`);
  else
    sayList(
      'Damaged',
      problems.map(({ file, problem, remedy }) => `${file}: ${problem}. ${remedy}`),
    );
  return problems.length === 0 ? 0 : 1;
}

export async function backup(folder: string, file: string, { json }: GlobalOptions): Promise<number> {
  const { entries } = await backUpRecord(gradedFolder(folder), file);
  if (json) sayJson({ file, entries });
  else
    say(
      `Saved ${file}. To restore the record, unpack it into an empty folder.`,
      "It holds students' names, work and grades, so keep it private. It has neither ludus.yaml nor ludus.secret: back those up too.",
    );
  return 0;
}

export async function merge(folder: string, others: readonly string[], options: GlobalOptions): Promise<number> {
  const added = await mergeFolders(folder, others, await openWorkspaceOf(folder, options));
  const known = others.filter((_, index) => added[index] === 0);
  if (options.json) sayJson({ merged: others.map((other, index) => ({ folder: other, facts: added[index] })) });
  else
    say(
      `Merged ${plural(others.length - known.length, 'folder')} into ${folder}.${known.length > 0 ? ` It already had ${listOf(known)}.` : ''}`,
      `To see the grades: ${commandLine('term', folder)}`,
    );
  return 0;
}

interface PurgeOptions extends GlobalOptions {
  readonly student?: string;
  readonly all?: boolean;
  readonly yes?: boolean;
}

export async function purge(folder: string, options: PurgeOptions): Promise<number> {
  const { student: reference, all, yes = false, json } = options;
  if (reference === undefined && !all) throw new InputError('Say what to remove, with --student ID or --all.');
  const unconfirmed = (what: string): InputError =>
    new InputError(`This would remove ${what} from ${folder}, for good. To do it, add --yes.`);
  const elsewhere = 'Backups, downloads, bundles and the cache of builds are elsewhere, and were not touched.';
  if (reference === undefined) {
    gradedFolder(folder);
    if (!yes) throw unconfirmed("every student's name, work and grades");
    await purgeFolder(folder);
    if (json) sayJson({ purged: 'all' });
    else say(`Removed all that Ludus had in ${folder}.`, elsewhere);
    return 0;
  }
  const { student, changes } = await purgeStudentFrom(folder, reference, await openWorkspaceOf(folder, options), yes);
  if (changes.length > 0 && !json)
    sayChanges(changes, yes ? 'This changes other grades' : 'This would change other grades');
  if (!yes) throw unconfirmed(`the name, work and grades of ${printable(who(student))}`);
  if (json) sayJson({ purged: student.id, changes });
  else {
    say(
      `Removed ${printable(who(student))}. The gradebook and the pages went too, and the next run makes them again.`,
      elsewhere,
    );
  }
  return 0;
}
