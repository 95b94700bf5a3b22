// The class report's lists of what an instructor should see to.
import { shorten } from '@ludus/core';
import type { ClassResults, StudentGrade } from '@ludus/grading';
import type { VNode } from 'preact';
import { Card } from '../components/card.js';
import { DataTable, type DataTableProps } from '../components/data-table.js';
import { NAME_COLUMNS } from './students.js';

/** A list that is longer than this starts folded. */
const OPEN_ROWS = 12;

export function NeedsALook({ students, unmatched }: Pick<ClassResults, 'students' | 'unmatched'>): VNode {
  const notGraded = students.filter(({ status }) => status === 'not-graded');
  const missing = students.filter(({ status, excused }) => status === 'missing' && !excused);
  return (
    <Card title="Needs a look" id="attention">
      <StudentList label="Not graded" heading="Cause" students={notGraded} about={causesOf} />
      <StudentList label="Could not be opened or started" heading="Why" students={students} about={startFailures} />
      <StudentList
        label="No submission"
        heading="Section"
        students={missing}
        about={({ section }) => [section ?? '']}
      />
      <FoldingList
        label="Unmatched files"
        rows={unmatched}
        columns={[
          { heading: 'File', cell: ({ file }) => <code>{file}</code> },
          { heading: 'Why', cell: ({ reason }) => reason },
        ]}
      />
      <StudentList label="Flagged" heading="Why" students={students} about={({ flags }) => flags} />
    </Card>
  );
}

/** Most of it is routine, such as a zip that was opened. */
export function Tidied({ students }: Pick<ClassResults, 'students'>): VNode {
  return (
    <Card title="What was done to the files">
      <StudentList
        label="Files that were tidied"
        heading="What was done"
        students={students}
        about={({ tidied }) => tidied}
      />
    </Card>
  );
}

interface StudentListProps {
  readonly label: string;
  /** Over what `about` says. */
  readonly heading: string;
  readonly students: readonly StudentGrade[];
  about(student: StudentGrade): readonly string[];
}

/** Those of the students about whom there is something to say. */
function StudentList({ label, heading, students, about }: StudentListProps): VNode {
  return (
    <FoldingList
      label={label}
      rows={students.filter((student) => about(student).length > 0)}
      columns={[...NAME_COLUMNS, { heading, cell: (student) => about(student).map((text) => <div>{text}</div>) }]}
    />
  );
}

function FoldingList<Row>(props: DataTableProps<Row>): VNode {
  const { label, rows } = props;
  if (rows.length === 0) return <p class="muted">{label}: none</p>;
  return (
    <details open={rows.length <= OPEN_ROWS}>
      <summary>
        <b>
          {label}: {rows.length}
        </b>
      </summary>
      <DataTable {...props} />
    </details>
  );
}

function causesOf({ stages, flags }: StudentGrade): string[] {
  const notes = stages.flatMap(({ status, note }) => (status === 'not-graded' && note ? [note] : []));
  return notes.length > 0 ? [...new Set(notes)] : [flags.at(-1) ?? 'No cause was recorded.'];
}

/** Such work gets no points, often for one small slip. */
function startFailures({ stages }: StudentGrade): string[] {
  const failures = stages.flatMap(({ result, excused }) =>
    result?.cases.passed === 0 && !excused ? result.failures : [],
  );
  return [
    ...new Set(failures.filter(({ code }) => code.startsWith('no-start/')).map(({ message }) => shorten(message, 300))),
  ].slice(0, 3);
}
