// What a run leaves beside the record: the results, the gradebook, the report, and a page for each student.
import type { Similarity } from '@ludus/core';
import { gradebook } from '../sheets/gradebook.js';
import type { Store } from '../store/store.js';
import { booksOf } from '../term/rosters.js';
import type { Term } from '../term/term.js';
import type { ClassResults, GradingConditions, StudentGrade } from './class.js';
import { FEEDBACK_ZIP, removeFeedback, writeFeedback } from './feedback-files.js';
import { fileNameOf } from './file-names.js';
import { RESULTS_FILE } from './results-file.js';
import { SIMILARITY_FILE } from './similarity.js';
import { writeWorkCopies } from './work-copies.js';

export const REPORT_FILE = 'report.html';
const GRADEBOOK = 'gradebook.csv';
const OTHER_GRADEBOOKS = 'other-gradebooks/';

/** The viewer draws these. It imports this package, so they are handed in. */
export interface GradePages {
  classReport(results: ClassResults, similarity?: Similarity): string;
  feedbackPage(conditions: GradingConditions, student: StudentGrade): string;
}

/** Gives the results with the keys of their feedback pages. With no stages in them, it only clears the last run's away. */
export async function writeGrades(term: Term, bare: ClassResults, pages: GradePages): Promise<ClassResults> {
  const { store } = term.record;
  const stages = bare.stages.map(({ stage }) => stage);
  // No gradebook is better than one that the record has overtaken.
  removeGrades(store);
  writeWorkCopies(term, stages);
  if (stages.length === 0) return bare;
  const results = { ...bare, students: await writeFeedback(term, bare, pages) };
  store.put(RESULTS_FILE, `${JSON.stringify(results)}\n`);
  store.put(REPORT_FILE, pages.classReport(results));
  for (const [index, { source = '', roster, has }] of booksOf(term, stages).entries()) {
    const key = index === 0 ? GRADEBOOK : `${OTHER_GRADEBOOKS}${fileNameOf(source.replace(/\.\w+$/, ''))}.csv`;
    store.put(
      key,
      gradebook({ ...results, students: results.students.filter(({ id }) => has(id)) }, roster, term.syllabus.course),
    );
  }
  return results;
}

export function removeGrades(store: Store): void {
  for (const key of [GRADEBOOK, ...store.list(OTHER_GRADEBOOKS), FEEDBACK_ZIP, REPORT_FILE, SIMILARITY_FILE])
    store.delete(key);
  removeFeedback(store);
  store.delete(RESULTS_FILE);
}
