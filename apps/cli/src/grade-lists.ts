// The lists that the grading commands print.
import { plural } from '@ludus/core';
import { changeText, printable, type GradeChange, type Student } from '@ludus/grading';
import { colors, say } from './terminal.js';

const LISTED = 15;

export const who = ({ id, name }: Pick<Student, 'id' | 'name'>): string => (id === name ? id : `${name} (${id})`);

/** `rest` says where the lines are that do not fit. Without it, all are printed. */
export function sayList(heading: string, lines: readonly string[], rest?: string): void {
  if (lines.length === 0) return;
  const { bold, dim } = colors();
  const shown = rest === undefined || lines.length <= LISTED + 1 ? lines : lines.slice(0, LISTED);
  say('', bold(`${heading} (${lines.length})`), ...shown.map((line) => `  ${printable(line)}`));
  if (shown.length < lines.length) say(dim(`  and ${lines.length - shown.length} more, ${rest}`));
}

/** A change to a grade that stood is always printed. A whole class's first grades are only counted. */
export function sayChanges(changes: readonly GradeChange[], heading = 'Changed'): void {
  const firsts = changes.filter(({ fromMaxScore }) => fromMaxScore === undefined);
  const counted = firsts.length > LISTED;
  const shown = counted ? changes.filter(({ fromMaxScore }) => fromMaxScore !== undefined) : changes;
  sayList(
    heading,
    shown.map(
      (change) =>
        `${who(change)}, ${change.stage === null ? 'the total' : `stage ${change.stage}`}: ${changeText(change)}; ${change.why}`,
    ),
  );
  if (counted) say('', `${plural(firsts.length, 'grade')} are new.`);
  if (changes.length === 0) say('', 'No grade has changed.');
}

/** So many students may each have a line for the same flag. */
const MOST_ALIKE = 5;

/** A line for each flag. One that many share is said once, and last, so that it buries no other. */
export function flagLines<Student extends Parameters<typeof who>[0] & { readonly flags: readonly string[] }>(
  students: readonly Student[],
  isShown: (flag: string, student: Student) => boolean,
): string[] {
  const all = students.flatMap((student) =>
    student.flags.filter((flag) => isShown(flag, student)).map((flag) => ({ student, flag })),
  );
  const counts = new Map<string, number>();
  for (const { flag } of all) counts.set(flag, (counts.get(flag) ?? 0) + 1);
  const common = new Map([...counts].filter(([, count]) => count > MOST_ALIKE));
  return [
    ...all.filter(({ flag }) => !common.has(flag)).map(({ student, flag }) => `${who(student)}: ${flag}`),
    ...[...common].map(([flag, count]) => `Each of ${count} students: ${flag}`),
  ];
}
