// What grading a class leaves: the results, the gradebook, the report, and a page for each student.
import { createHash } from 'node:crypto';
import type { Similarity } from '@ludus/core';
import { zipped, type ZipEntry } from '../download/zip.js';
import { gradebook } from '../sheets/gradebook.js';
import type { Roster } from '../sheets/roster.js';
import type { Store } from '../store/store.js';
import type { ClassResults, Enrolment, StudentGrade, Submission } from './class.js';
import type { GradedClass } from './grade-class.js';
import { earlierResults, RESULTS_FILE } from './results-file.js';
import { SIMILARITY_FILE } from './similarity.js';

export const REPORT_FILE = 'report.html';
const FEEDBACK = 'feedback/';
const OTHER_FEEDBACK = 'other-feedback/';

/** The viewer draws these. It imports this package, so they are handed in. */
export interface GradePages {
  classReport(results: ClassResults, similarity?: Similarity): string;
  feedbackPage(results: ClassResults, student: StudentGrade): string;
}

/** Gives the results with the keys of their feedback pages. */
export async function writeGrades(
  store: Store,
  graded: GradedClass,
  { work, roster }: Pick<Enrolment, 'work'> & { readonly roster?: Roster },
  pages: GradePages,
): Promise<ClassResults> {
  removeFeedback(store);
  const results = { ...graded.results, students: writeFeedback(store, graded, work, pages) };
  await store.putStream('feedback.zip', zipped(feedbackForLms(store, results)));
  store.put(RESULTS_FILE, `${JSON.stringify(results)}\n`);
  store.delete(SIMILARITY_FILE);
  store.put(REPORT_FILE, pages.classReport(results));
  store.put('gradebook.csv', gradebook(results, roster));
  return results;
}

/** Only the pages of the last run go, and no file that someone has put beside them. */
function removeFeedback(store: Store): void {
  const earlier = new Set(earlierResults(store)?.students.map(({ feedback }) => feedback));
  for (const key of [...store.list(FEEDBACK), ...store.list(OTHER_FEEDBACK)]) if (earlier.has(key)) store.delete(key);
}

/**
 * Only the page of someone who handed in work of their own goes into the batch for the LMS: any other would be refused,
 * or shown to a whole team.
 */
function writeFeedback(
  store: Store,
  { results, whole }: GradedClass,
  work: Enrolment['work'],
  pages: GradePages,
): StudentGrade[] {
  const authors = new Map<Submission, number>();
  for (const submission of work.values()) authors.set(submission, (authors.get(submission) ?? 0) + 1);
  return results.students.map((student) => {
    if (student.status === 'not-graded') return student;
    const own = work.get(student.id);
    const feedback =
      own && authors.get(own) === 1 ? FEEDBACK + own.feedbackName : `${OTHER_FEEDBACK}${fileNameOf(student.id)}.html`;
    store.put(feedback, pages.feedbackPage(results, whole(student)), { canBeRemade: true });
    return { ...student, feedback };
  });
}

function* feedbackForLms(store: Store, { students }: ClassResults): Generator<ZipEntry> {
  for (const { feedback } of students) {
    if (!feedback?.startsWith(FEEDBACK)) continue;
    const content = store.get(feedback);
    if (!content) throw new Error(`${store.nameOf(feedback)} has just been removed.`);
    yield { name: feedback.slice(FEEDBACK.length), content };
  }
}

/** Two ids never share a name, even where file names ignore letter case. */
function fileNameOf(id: string): string {
  if (/^[a-z\d][a-z\d_-]{0,60}$/.test(id)) return id;
  return `${id.replace(/[^\w-]+/g, '_').slice(0, 60)}.${createHash('sha256').update(id).digest('hex').slice(0, 8)}`;
}
