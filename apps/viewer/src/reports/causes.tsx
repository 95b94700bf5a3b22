// The class's mistakes by their causes, which is what next week's lecture is about.
import type { StudentGrade } from '@ludus/grading';
import type { VNode } from 'preact';
import { Card } from '../components/card.js';
import { DataTable } from '../components/data-table.js';
import { StudentLink } from './students.js';

/** Up to so many students are listed without being asked for. */
const FEW = 5;

interface Cause {
  readonly stage: number;
  readonly title: string;
  readonly students: StudentGrade[];
}

export function Causes({ students }: { readonly students: readonly StudentGrade[] }): VNode | null {
  const causes = new Map<string, Cause>();
  const unexplained = new Set<string>();
  for (const student of students) {
    for (const { stage, result } of student.stages) {
      // Work that never started is listed with its reason, under "Needs a look".
      const codes = result?.failures.map(({ code }) => code) ?? [];
      const neverStarted = codes.length > 0 && codes.every((code) => code.startsWith('no-start/'));
      if (result && !neverStarted && !result.passed && !result.causes) unexplained.add(student.id);
      for (const { cause, title } of result?.causes ?? []) {
        const found = causes.get(`${stage} ${cause}`) ?? { stage, title, students: [] };
        causes.set(`${stage} ${cause}`, found);
        found.students.push(student);
      }
    }
  }
  if (causes.size === 0) return null;
  return (
    <Card title="Mistakes, by their cause">
      <p class="muted">
        A cause is listed only where it fits all that a player did. Some of these cost no points.
        {unexplained.size > 0 && ` For ${unexplained.size} of the students, a stage failed and no cause was found.`}
      </p>
      <DataTable
        label="Causes"
        rows={[...causes.values()].sort((a, b) => b.students.length - a.students.length || a.stage - b.stage)}
        columns={[
          { heading: 'Students', figures: true, cell: (cause) => cause.students.length },
          { heading: 'Stage', figures: true, cell: ({ stage }) => stage },
          { heading: 'Cause', cell: ({ title }) => title },
          { heading: 'Who', cell: (cause) => <Who students={cause.students} /> },
        ]}
      />
    </Card>
  );
}

function Who({ students }: Pick<Cause, 'students'>): VNode {
  const links = students.map((student, index) => [index > 0 && ', ', <StudentLink student={student} />]);
  if (students.length <= FEW) return <>{links}</>;
  return (
    <details>
      <summary>Show all {students.length}</summary>
      {links}
    </details>
  );
}
