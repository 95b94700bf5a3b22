import { plural, shorten, type Similarity } from '@ludus/core';
import type { ClassResults, Failure, StageGrade, StudentGrade } from '@ludus/grading';
import { html, type Content, type Html } from '../html.js';
import { page } from '../page.js';
import { histogram, mean, median } from './histogram.js';
import { conditionsList, percent, points, REPORT_CSS, table } from './parts.js';
import { SIMILAR_CSS, similarCode } from './similar-code.js';

const COMMONEST = 12;
/** A list that is longer than this starts folded. */
const OPEN_ROWS = 12;
const { compare } = new Intl.Collator('en', { numeric: true });

/** The instructor's page. It has no script, and links to the feedback pages beside it. */
export function classReport(results: ClassResults, similarity?: Similarity): string {
  const course = results.title ?? results.game.title;
  const students = [...results.students].sort((a, b) => compare(a.name, b.name) || compare(a.id, b.id));
  const withStatus = (status: StudentGrade['status']): StudentGrade[] => students.filter((s) => s.status === status);
  const [graded, missing, notGraded] = [withStatus('graded'), withStatus('missing'), withStatus('not-graded')];
  const tiles = [
    [students.length, students.length === 1 ? 'student' : 'students'],
    [graded.length, 'graded'],
    [graded.length > 0 ? percent(median(graded.map(shareOf))) : '–', 'median score'],
    [students.filter(({ late }) => late).length, 'late'],
    [missing.length, 'no submission'],
    [notGraded.length, 'not graded'],
  ];
  const body = html`<main class="document report">
    <header>
      <p class="muted">${course}</p>
      <h1>Class report</h1>
    </header>
    <div class="tiles">${tiles.map(([figure, label]) => html`<div class="card"><b>${figure}</b> ${label}</div>`)}</div>
    ${
      notGraded.length > 0 &&
      html`<p class="notice bad">
        <b>${plural(notGraded.length, 'student')} could not be graded,</b> through no fault of theirs, and the gradebook
        has no score for them. Put right the cause under <a href="#attention">Needs a look</a>, and grade again.
      </p>`
    }
    ${graded.length > 0 && [distributions(graded), stagesSection(results), commonestFailures(students)]}
    <section class="card" id="attention">
      <h2>Needs a look</h2>
      ${studentList('Not graded', 'Cause', notGraded, causesOf)}
      ${studentList('No submission', 'Section', missing, ({ section }) => [section ?? ''])}
      ${list(
        'Unmatched files',
        ['File', 'Why'],
        results.unmatched.map(({ file, reason }) => [html`<code>${file}</code>`, reason]),
      )}
      ${studentList('Flagged', 'Why', students, ({ flags }) => flags)}
      ${studentList('Files that were tidied', 'What was done', students, ({ tidied }) => tidied)}
    </section>
    ${similarity && similarCode(similarity)} ${studentsSection(results, students)}
    <section class="card">
      <h2>How it was graded</h2>
      ${conditionsList(results)}
    </section>
  </main>`;
  return page({ title: `${course}: class report`, body, css: REPORT_CSS + SIMILAR_CSS });
}

function shareOf({ score, maxScore }: StudentGrade): number {
  return maxScore > 0 ? (score ?? 0) / maxScore : 0;
}

function causesOf({ stages }: StudentGrade): string[] {
  const notes = stages.flatMap(({ status, note }) => (status === 'not-graded' && note ? [note] : []));
  return notes.length > 0 ? [...new Set(notes)] : ['No cause was recorded.'];
}

function link({ name, feedback }: StudentGrade): Content {
  if (feedback === undefined) return name;
  return html`<a href="${feedback.split('/').map(encodeURIComponent).join('/')}">${name}</a>`;
}

function distributions(graded: readonly StudentGrade[]): Html {
  const sections = new Map<string, StudentGrade[]>();
  for (const student of graded) {
    const name = student.section || 'No section';
    if (!sections.get(name)?.push(student)) sections.set(name, [student]);
  }
  const chart = ([name, students]: readonly [string, readonly StudentGrade[]]): Html => {
    const shares = students.map(shareOf);
    return html`<figure class="card">
      <figcaption>
        <b>${name}</b> <span class="muted">· ${plural(shares.length, 'student')}</span><br />
        <span class="muted">Median ${percent(median(shares))}, mean ${percent(mean(shares))}</span>
      </figcaption>
      ${histogram(shares)}
    </figure>`;
  };
  return html`<h2>Scores</h2>
    <p class="muted">Students with no submission, and those not graded, are left out.</p>
    <div class="charts">
      ${chart(['Everyone', graded])} ${sections.size > 1 && [...sections].sort(([a], [b]) => compare(a, b)).map(chart)}
    </div>`;
}

function stagesSection({ stages, students }: ClassResults): Html {
  const rows = stages.map(({ stage, title, maxScore }) => {
    const grades = students.flatMap((s) => s.stages.filter((g) => g.stage === stage && g.status === 'graded'));
    const scores = grades.map(({ score }) => score ?? 0);
    return [
      `${stage}. ${title}`,
      `${grades.filter(({ result }) => result?.passed).length} of ${grades.length}`,
      ...[median, mean].map((average) => (scores.length > 0 ? points(average(scores)) : '–')),
      points(maxScore),
    ];
  });
  return html`<section class="card">
    <h2>Stages</h2>
    ${table('Stages', ['Stage', '#Passed', '#Median', '#Mean', '#Out of'], rows)}
  </section>`;
}

function commonestFailures(students: readonly StudentGrade[]): Html {
  const kinds = new Map<string, { stage: number; example: Failure; owner: StudentGrade; ids: Set<string> }>();
  for (const owner of students) {
    for (const { stage, result } of owner.stages) {
      for (const example of result && !result.passed ? result.failures : []) {
        const key = `${stage} ${example.code}`;
        const kind = kinds.get(key) ?? { stage, example, owner, ids: new Set() };
        kinds.set(key, kind);
        kind.ids.add(owner.id);
      }
    }
  }
  const rows = [...kinds.values()]
    .sort((a, b) => b.ids.size - a.ids.size || a.stage - b.stage)
    .slice(0, COMMONEST)
    .map(({ stage, example, owner, ids }) => [
      ids.size,
      stage,
      example.code.replaceAll('-', ' ').replace('/', ': '),
      html`${link(owner)}: ${shorten(example.message, 200)}`,
    ]);
  return html`<section class="card">
    <h2>The commonest failures</h2>
    ${
      rows.length > 0
        ? table('Failures', ['#Students', '#Stage', 'Kind', 'For example'], rows)
        : html`<p>No stage was failed.</p>`
    }
  </section>`;
}

function list(title: string, headings: readonly string[], rows: readonly (readonly Content[])[]): Html {
  if (rows.length === 0) return html`<p class="muted">${title}: none</p>`;
  return html`<details ${rows.length <= OPEN_ROWS && 'open'}>
    <summary><b>${title}: ${rows.length}</b></summary>
    ${table(title, headings, rows)}
  </details>`;
}

/** Those of the students about whom there is something to say. */
function studentList(
  title: string,
  heading: string,
  students: readonly StudentGrade[],
  about: (student: StudentGrade) => readonly string[],
): Html {
  const rows = students
    .filter((student) => about(student).length > 0)
    .map((student) => [link(student), student.id, about(student).map((text) => html`<div>${text}</div>`)]);
  return list(title, ['Student', 'Id', heading], rows);
}

function studentsSection({ stages }: ClassResults, students: readonly StudentGrade[]): Html {
  const hasSections = students.some(({ section }) => section);
  const scoreOf = (grade?: Pick<StageGrade, 'score'>): string =>
    typeof grade?.score === 'number' ? points(grade.score) : '–';
  const rows = students.map((student) => [
    link(student),
    student.id,
    ...(hasSections ? [student.section] : []),
    ...stages.map(({ stage }) => scoreOf(student.stages.find((grade) => grade.stage === stage))),
    html`<b>${scoreOf(student)}</b> / ${points(student.maxScore)}`,
    [
      student.status === 'missing' && 'no submission',
      student.status === 'not-graded' && 'not graded',
      student.late && 'late',
      student.flags.length > 0 && 'flagged',
    ]
      .filter(Boolean)
      .join(', '),
  ]);
  const headings = ['Student', 'Id', ...(hasSections ? ['Section'] : []), ...stages.map((s) => `#Stage ${s.stage}`)];
  return html`<section class="card">
    <h2>Students</h2>
    ${table('Students', [...headings, '#Total', 'Notes'], rows)}
  </section>`;
}
