import { mean, median, plural, shorten, type Similarity } from '@ludus/core';
import type { ClassResults, Failure, StudentGrade } from '@ludus/grading';
import type { VNode } from 'preact';
import { Card } from '../components/card.js';
import { DataTable } from '../components/data-table.js';
import { Causes } from './causes.js';
import { Changes } from './changes.js';
import { ConditionsList } from './conditions-list.js';
import { percent, points } from './figures.js';
import { Histogram } from './histogram.js';
import { NeedsALook, Tidied } from './needs-a-look.js';
import { courseTitle, ReportFrame } from './report-frame.js';
import { SimilarCode } from './similar-code.js';
import { StudentLink, StudentScores } from './students.js';

const COMMONEST = 12;
const { compare } = new Intl.Collator('en', { numeric: true });

interface ClassReportProps {
  readonly results: ClassResults;
  readonly similarity?: Similarity;
}

type Students = Pick<ClassResults, 'students'>;

/** What the instructor is told. It links to the feedback pages beside it. */
export function ClassReport({ results, similarity }: ClassReportProps): VNode {
  const students = results.students.toSorted((a, b) => compare(a.name, b.name) || compare(a.id, b.id));
  const withStatus = (status: StudentGrade['status']): StudentGrade[] =>
    students.filter((s) => s.status === status && !s.excused);
  const [graded, missing, notGraded] = [withStatus('graded'), withStatus('missing'), withStatus('not-graded')];
  return (
    <ReportFrame course={courseTitle(results)} title="Class report">
      <div class="tiles">
        <Tile figure={students.length} label={students.length === 1 ? 'student' : 'students'} />
        <Tile figure={graded.length} label="graded" />
        <Tile figure={graded.length > 0 ? percent(median(graded.map(shareOf))) : '–'} label="median score" />
        <Tile figure={students.filter(({ late }) => late).length} label="late" />
        <Tile figure={missing.length} label="no submission" />
        <Tile figure={notGraded.length} label="not graded" />
      </div>
      {notGraded.length > 0 && (
        <p class="notice bad">
          <b>{plural(notGraded.length, 'student')} could not be graded,</b> through no fault of theirs, and the
          gradebook has no score for them. Put right the cause under <a href="#attention">Needs a look</a>, and grade
          again.
        </p>
      )}
      {results.notices?.map((notice) => (
        <p class="notice">{notice}</p>
      ))}
      {graded.length > 0 && (
        <>
          <Distributions students={graded} />
          <StageAverages stages={results.stages} students={results.students} />
          <Causes students={students} />
          <CommonestFailures students={students} />
        </>
      )}
      {results.changes && <Changes changes={results.changes} />}
      <NeedsALook students={students} unmatched={results.unmatched} />
      {similarity && <SimilarCode similarity={similarity} />}
      <StudentScores stages={results.stages} students={students} />
      <Tidied students={students} />
      <Card title="How it was graded">
        <ConditionsList conditions={results} />
      </Card>
    </ReportFrame>
  );
}

function Tile({ figure, label }: { readonly figure: number | string; readonly label: string }): VNode {
  return (
    <div class="card">
      <b>{figure}</b> {label}
    </div>
  );
}

function Distributions({ students }: Students): VNode {
  const sectionOf = ({ section }: StudentGrade): string => section || 'No section';
  const sections = [...new Set(students.map(sectionOf))].sort(compare);
  return (
    <>
      <h2>Scores</h2>
      <p class="muted">Students with no submission, and those not graded, are left out.</p>
      <div class="charts">
        <Distribution name="Everyone" students={students} />
        {sections.length > 1 &&
          sections.map((name) => (
            <Distribution name={name} students={students.filter((student) => sectionOf(student) === name)} />
          ))}
      </div>
    </>
  );
}

function Distribution({ name, students }: Students & { readonly name: string }): VNode {
  const shares = students.map(shareOf);
  return (
    <figure class="card">
      <figcaption>
        <b>{name}</b> <span class="muted">· {plural(shares.length, 'student')}</span>
        <br />
        <span class="muted">
          Median {percent(median(shares))}, mean {percent(mean(shares))}
        </span>
      </figcaption>
      <Histogram shares={shares} />
    </figure>
  );
}

function StageAverages({ stages, students }: Pick<ClassResults, 'stages' | 'students'>): VNode {
  const grades = students
    .flatMap((student) => student.stages)
    .filter(({ status, excused }) => status === 'graded' && !excused);
  const rows = stages.map(({ stage, title, maxScore }) => {
    const own = grades.filter((grade) => grade.stage === stage);
    const passed = own.filter(({ result }) => result?.passed).length;
    return {
      stage,
      title,
      maxScore: Math.max(maxScore, ...own.map((grade) => grade.maxScore)),
      passed,
      scores: own.map(({ score }) => score ?? 0),
    };
  });
  return (
    <Card title="Stages">
      <DataTable
        label="Stages"
        rows={rows}
        columns={[
          { heading: 'Stage', cell: ({ stage, title }) => `${stage}. ${title}` },
          { heading: 'Passed', figures: true, cell: ({ passed, scores }) => `${passed} of ${scores.length}` },
          {
            heading: 'Median',
            figures: true,
            cell: ({ scores }) => (scores.length > 0 ? points(median(scores)) : '–'),
          },
          { heading: 'Mean', figures: true, cell: ({ scores }) => (scores.length > 0 ? points(mean(scores)) : '–') },
          { heading: 'Out of', figures: true, cell: ({ maxScore }) => points(maxScore) },
        ]}
      />
    </Card>
  );
}

function CommonestFailures({ students }: Students): VNode {
  const kinds = failureKinds(students).filter(
    ({ example }, place) => place < COMMONEST || example.code.startsWith('no-start/'),
  );
  return (
    <Card title="The commonest failures">
      {kinds.length === 0 ? (
        <p>No stage was failed.</p>
      ) : (
        <DataTable
          label="Failures"
          rows={kinds}
          columns={[
            { heading: 'Students', figures: true, cell: ({ ids }) => ids.size },
            { heading: 'Stage', figures: true, cell: ({ stage }) => stage },
            { heading: 'Kind', cell: ({ example }) => example.code.replaceAll('-', ' ').replace('/', ': ') },
            {
              heading: 'For example',
              cell: ({ owner, stage, example }) => (
                <>
                  <StudentLink student={owner} />: {shorten(example.message, 200)}
                  {example.seed !== '' && !example.code.startsWith('no-start/') && (
                    <details>
                      <summary>Keep this case in your course</summary>
                      <pre class="command">{`ludus keep --stage ${stage} --case ${example.case} --seed ${example.seed}`}</pre>
                    </details>
                  )}
                </>
              ),
            },
          ]}
        />
      )}
    </Card>
  );
}

interface FailureKind {
  readonly stage: number;
  readonly example: Failure;
  /** Whose the example is. */
  readonly owner: StudentGrade;
  /** Of all the students who failed in this way. */
  readonly ids: Set<string>;
}

/** The commonest first. */
function failureKinds(students: readonly StudentGrade[]): FailureKind[] {
  const kinds = new Map<string, FailureKind>();
  for (const owner of students) {
    for (const { stage, result } of owner.stages) {
      const failures = result && !result.passed ? result.failures : [];
      // A hidden case says something only of those who passed all that they could see.
      const shown = failures.filter(({ code }) => !code.startsWith('hidden-case-'));
      for (const example of shown.length > 0 ? shown : failures) {
        // Code that does not start fails every stage alike.
        const key = example.code.startsWith('no-start/') ? example.code : `${stage} ${example.code}`;
        const kind = kinds.get(key) ?? { stage, example, owner, ids: new Set() };
        kinds.set(key, kind);
        kind.ids.add(owner.id);
      }
    }
  }
  return [...kinds.values()].sort((a, b) => b.ids.size - a.ids.size || a.stage - b.stage);
}

function shareOf({ score, maxScore }: StudentGrade): number {
  return maxScore > 0 ? (score ?? 0) / maxScore : 0;
}
