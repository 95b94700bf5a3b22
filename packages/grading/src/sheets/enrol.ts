// Whose work is whose.
import { listOf } from '@ludus/core';
import type { Author, Download, Enrolment, Layout, Student, Submission, Unmatched } from '../grade/class.js';
import type { Roster } from './roster.js';
import { describe, findById, findByName, isAlike, nameWords, suggestStudent } from './students.js';

/** Their downloads use numbers of their own, which may equal somebody else's student number by chance. */
const OWN_NUMBERS: readonly Layout[] = ['canvas', 'moodle', 'brightspace'];
/** More suggestions than this mean the wrong roster, and take long to work out. */
const MAX_SUGGESTIONS = 20;

interface Match {
  readonly by: 'id' | 'name' | 'group';
  readonly students: readonly Student[];
}

/** All that matching needs of a submission. */
type Named = Pick<Submission, 'label' | 'authors' | 'submittedAt'>;
type NamedDownload<Work extends Named> = { readonly layout: Layout; readonly submissions: readonly Work[] };
export type Listing = Pick<Roster, 'lms' | 'students' | 'rows'>;

export interface Matches<Work> extends Omit<Enrolment, 'work'> {
  readonly work: ReadonlyMap<string, Work>;
  /** Those whose work one of the unmatched submissions could be. */
  readonly suspects: ReadonlySet<Student>;
}

/** With no roster, the download's authors are the class. */
export function enrol(download: Download, roster?: Roster): Enrolment {
  const { students, work, unmatched } = matchWork(download, roster);
  return { students, work, unmatched };
}

export function matchWork<Work extends Named>(download: NamedDownload<Work>, roster?: Listing): Matches<Work> {
  const students = roster?.students ?? authorsOf(download);
  const match = roster
    ? matcher(download, roster)
    : (author: Author): Match => ({ by: 'id', students: findById(students, author.id) });
  const claims = download.submissions.flatMap((submission) =>
    submission.authors.map((author) => ({ submission, author, ...match(author) })),
  );
  const claimants = new Map<Student, Set<string>>();
  for (const { author, by, students: found } of claims)
    if (by !== 'group' && found.length === 1)
      for (const student of found) claimants.set(student, (claimants.get(student) ?? new Set<string>()).add(author.id));

  const unmatched: Unmatched[] = download.submissions
    .filter(({ authors }) => authors.length === 0)
    .map(({ label }) => ({ file: label, reason: 'The download does not say whose work this is.' }));
  const suspects = new Set<Student>();
  const candidates = new Map<Student, Set<Work>>();
  for (const { submission, author, by, students: found } of claims) {
    const leave = (reason: string): void => {
      unmatched.push({ file: submission.label, reason });
      for (const student of found) suspects.add(student);
    };
    const [first] = found;
    const who = describe(author);
    if (!first) {
      const hint = unmatched.length < MAX_SUGGESTIONS ? suggestStudent(students, [author.name, author.id]) : '';
      leave(`${who} is not on the roster.${hint}`);
    } else if (by !== 'group' && found.length > 1) {
      leave(`${who} could be ${listOf(found.map(describe), 'or')}. Put ${author.id} in the right one's "id" column.`);
    } else if (by === 'name' && (claimants.get(first)?.size ?? 0) > 1) {
      leave(`${who} is not the only author who could be ${describe(first)}. Put the right id in the roster.`);
    } else {
      for (const student of found)
        candidates.set(student, (candidates.get(student) ?? new Set<Work>()).add(submission));
    }
  }

  const work = new Map<string, Work>();
  for (const [student, submissions] of candidates) {
    const [counted, ...others] = [...submissions].sort((a, b) => timeOf(b) - timeOf(a));
    if (!counted) continue;
    work.set(student.id, counted);
    for (const other of others) {
      const why = timeOf(other) < timeOf(counted) ? 'is the latest' : 'comes first in the download';
      const reason = `${describe(student)} has several submissions. ${counted.label} counts for them, as it ${why}.`;
      unmatched.push({ file: other.label, reason });
    }
  }
  return { students, work, unmatched, suspects };
}

function timeOf({ submittedAt }: Named): number {
  return Date.parse(submittedAt ?? '') || 0;
}

function authorsOf({ submissions }: NamedDownload<Named>): Student[] {
  const students = new Map<string, Student>();
  for (const { id, name, email, number } of submissions.flatMap(({ authors }) => authors))
    if (!students.has(id))
      students.set(id, {
        id,
        name,
        aliases: [email, number].filter((alias): alias is string => Boolean(alias) && alias !== id),
      });
  return [...students.values()];
}

function matcher(
  { layout, submissions }: NamedDownload<Named>,
  { lms, students, rows }: Listing,
): (author: Author) => Match {
  // Brightspace's roster lacks its download's numbers, and Moodle's numbers change with the assignment.
  const sharesIds =
    lms === layout &&
    layout !== 'brightspace' &&
    submissions.some(({ authors }) => authors.some(({ id }) => rows.has(id)));
  const groups = new Map<string, Student[]>();
  for (const student of layout === 'moodle' && lms === 'moodle' ? students : []) {
    const group = nameWords(rows.get(student.id)?.get('group') ?? '').join('');
    if (group) groups.set(group, [...(groups.get(group) ?? []), student]);
  }

  return (author) => {
    const named = findByName(students, author.name);
    const members = named.length === 0 ? groups.get(nameWords(author.name).join('')) : undefined;
    if (members) return { by: 'group', students: members };
    const identified = findById(students, author.id).filter((student) => {
      if (!OWN_NUMBERS.includes(layout)) return true;
      const isAnother = layout === 'moodle' && !isAlike(author.name, student);
      return sharesIds
        ? student.id === author.id && !isAnother
        : named.includes(student) || (!named[0] && isAlike(author.name, student));
    });
    const mailed = findById(students, author.email ?? author.number ?? '');
    // Students type their own SID into Gradescope, so one that contradicts the email settles nothing.
    const both = identified.filter((student) => mailed.includes(student));
    const found = both.length > 0 ? both : [...identified, ...mailed];
    return found.length > 0 || sharesIds ? { by: 'id', students: found } : { by: 'name', students: named };
  };
}
