// Each student's page, and the batch of them that goes back to the LMS.
import { decodeText } from '@ludus/runner';
import { isZip } from '../download/item.js';
import { zipped, type ZipEntry } from '../download/zip.js';
import { groupBy } from '../group-by.js';
import { zipBytes } from '../pack/zip-file.js';
import { attemptsIn, ofKind } from '../record/facts.js';
import { readWorkIfWhole } from '../record/work.js';
import type { Store } from '../store/store.js';
import type { Attempt } from '../term/entry.js';
import type { Term } from '../term/term.js';
import type { ClassResults, GradingConditions, LineComment, StageGrade, StudentGrade } from './class.js';
import { feedbackText } from './feedback-text.js';
import { fileNameOf } from './file-names.js';
import { earlierResults } from './results-file.js';
import { withoutOwn } from './run-results.js';

export const FEEDBACK_ZIP = 'feedback.zip';
export const FEEDBACK = 'feedback/';
export const OTHER_FEEDBACK = 'other-feedback/';

interface Pages {
  feedbackPage(conditions: GradingConditions, student: StudentGrade): string;
}

/** Only the pages of the last run go, and no file that someone has put beside them. */
export function removeFeedback(store: Store): void {
  const earlier = new Set(earlierResults(store)?.students.map(({ feedback }) => feedback));
  for (const key of [...store.list(FEEDBACK), ...store.list(OTHER_FEEDBACK)]) if (earlier.has(key)) store.delete(key);
}

/**
 * Only the page of someone who handed in work of their own goes into the batch for the LMS: any other would be refused,
 * or shown to a whole team. A Canvas group gets a page with nothing of any one member's on it.
 */
export async function writeFeedback(term: Term, results: ClassResults, pages: Pages): Promise<StudentGrade[]> {
  const { store } = term.record;
  const stages = results.stages.map(({ stage }) => stage);
  // An LMS takes feedback only for the hand-in that it has now, whichever one counts.
  const latestOf = (student: StudentGrade): Attempt | undefined =>
    term
      .settledOf(student, stages)
      .flatMap(({ entry }) => entry.attempts)
      .at(-1);
  const sharing = groupBy(results.students, (student) => latestOf(student)?.feedbackName ?? '');
  const students: StudentGrade[] = [];

  async function* batch(): AsyncGenerator<ZipEntry> {
    for (const student of results.students) {
      if (student.status === 'not-graded') {
        students.push(student);
        continue;
      }
      const { feedbackName: name, upload, isGroups } = latestOf(student) ?? {};
      // Canvas can attach nothing to an entry that was typed in, and so has no file.
      const isTaken =
        name !== undefined && name !== '' && sharing.get(name)?.length === 1 && (!upload || upload.name !== undefined);
      const feedback = isTaken && !isGroups ? FEEDBACK + name : `${OTHER_FEEDBACK}${fileNameOf(student.id)}.html`;
      const whole = wholeGrade(term, student, results);
      const page = pages.feedbackPage(results, whole);
      store.put(feedback, page, { canBeRemade: true });
      students.push({ ...student, feedback });
      if (!isTaken) continue;
      const shown = isGroups ? ofGroup(whole) : whole;
      const content = isGroups ? pages.feedbackPage(results, shown) : page;
      yield upload?.name === undefined ? { name, content } : await forCanvas(name, upload.name, content, shown);
    }
  }
  await store.putStream(FEEDBACK_ZIP, zipped(batch()));
  return students;
}

/** Canvas shows a comment's file under the name of the student's own, so it has to make sense as a file of that kind. */
async function forCanvas(name: string, shownAs: string, page: string, student: StudentGrade): Promise<ZipEntry> {
  if (isZip(shownAs))
    return {
      name: name.replace(/\.html$/, '.zip'),
      content: await zipBytes([{ name: 'feedback.html', content: page }]),
    };
  const advice =
    'This file is your feedback, and not your code. Rename it to feedback.html and open it in a browser to see the boards.';
  const text = `${advice}\n\n${feedbackText(student)}`.replace(/--(?=!?>)/g, '- -');
  // The byte order mark stands in for the page's charset, which is now too far down for a browser to find.
  return {
    name,
    content: `\ufeff<!--\n${text}\n\nThe rest of this file is for the browser.${'\n'.repeat(30)}-->\n${page}`,
  };
}

function ofGroup({ stages, tidied }: StudentGrade): StudentGrade {
  const note =
    "These are the points that the group's work earned in the checks. Lateness and marks are each member's own, and are in the gradebook.";
  const shared = stages.map(
    ({ stage, title, status, result, evidence, team, comments, track, maxScore }): StageGrade => ({
      ...{ stage, title, status, result, evidence, team, comments, track, note },
      score: result?.score ?? 0,
      maxScore: result?.maxScore ?? maxScore,
    }),
  );
  const sum = (key: 'score' | 'maxScore'): number => shared.reduce((total, grade) => total + (grade[key] ?? 0), 0);
  const name = stages.find(({ team }) => team)?.team ?? 'your group';
  return {
    id: name,
    name,
    aliases: [],
    status: 'graded',
    score: sum('score'),
    maxScore: sum('maxScore'),
    late: false,
    stages: shared,
    marks: [],
    tidied,
    flags: [],
  };
}

/** With its replays, pictures and seeds, which are too much to hold for everyone, and the lines that were commented on. */
export function wholeGrade(term: Term, student: StudentGrade, conditions: GradingConditions): StudentGrade {
  const stages = student.stages.map((grade): StageGrade => {
    const { counted } = term.settledOf(student, [grade.stage])[0] ?? {};
    const whole = counted && grade.result && term.checks.whole(term.placeOf(grade.stage, counted.attempt).key);
    return {
      ...grade,
      ...(whole && { result: whole.result, evidence: withoutOwn(whole.evidence, conditions) }),
      ...(grade.comments && { comments: withCode(term, grade.comments, counted?.attempt.work) }),
    };
  });
  return { ...student, stages };
}

/** Each line is taken from the work that the marker read. */
function withCode({ record }: Term, comments: readonly LineComment[], counted = ''): LineComment[] {
  const hashOf = (start: string): string | undefined =>
    counted.startsWith(start)
      ? counted
      : attemptsIn(ofKind(record.facts, 'download').flatMap(({ handIns }) => handIns)).find(({ work }) =>
          work.startsWith(start),
        )?.work;
  return [...groupBy(comments, ({ work = '', file }) => `${work} ${file}`).values()].flatMap((same) => {
    const [{ work = '', file }] = same;
    const hash = hashOf(work);
    const content = hash && readWorkIfWhole(record.store, hash)?.get(file);
    const lines = content ? decodeText(content).split(/\r\n?|\n/) : [];
    return same.map((comment) => ({ ...comment, code: lines[comment.line - 1]?.trim().slice(0, 200) }));
  });
}
