// How the class report lists students.
import type { ClassResults, StudentGrade } from '@ludus/grading';
import type { VNode } from 'preact';
import { Card } from '../components/card.js';
import { DataTable, type Column } from '../components/data-table.js';
import { points } from './figures.js';

/** The name, as a link to the feedback page if there is one. */
export function StudentLink({ student: { name, feedback } }: { readonly student: StudentGrade }): VNode {
  if (feedback === undefined) return <>{name}</>;
  return <a href={feedback.split('/').map(encodeURIComponent).join('/')}>{name}</a>;
}

export const NAME_COLUMNS: readonly Column<StudentGrade>[] = [
  { heading: 'Student', cell: (student) => <StudentLink student={student} /> },
  { heading: 'Id', cell: ({ id }) => id },
];

export function StudentScores({ stages, students }: Pick<ClassResults, 'stages' | 'students'>): VNode {
  const hasSections = students.some(({ section }) => section);
  const columns: Column<StudentGrade>[] = [
    ...NAME_COLUMNS,
    ...(hasSections ? [{ heading: 'Section', cell: ({ section }: StudentGrade) => section }] : []),
    ...stages.map(({ stage }) => stageColumn(stage)),
    {
      heading: 'Total',
      figures: true,
      cell: ({ score, maxScore }) => (
        <>
          <b>{scoreText(score)}</b> / {points(maxScore)}
        </>
      ),
    },
    { heading: 'Notes', cell: notesOn },
  ];
  return (
    <Card title="Students">
      <DataTable label="Students" rows={students} columns={columns} />
    </Card>
  );
}

function stageColumn(stage: number): Column<StudentGrade> {
  return {
    heading: `Stage ${stage}`,
    figures: true,
    cell: ({ stages }) => scoreText(stages.find((grade) => grade.stage === stage)?.score),
  };
}

function scoreText(score: number | null | undefined): string {
  return typeof score === 'number' ? points(score) : '–';
}

function notesOn({ status, late, flags, excused, stages }: StudentGrade): string {
  const notes = [
    stages.some((grade) => grade.excused) && 'excused',
    stages.find(({ withheld }) => withheld)?.withheld,
    status === 'missing' && !excused && 'no submission',
    status === 'not-graded' && 'not graded',
    late && 'late',
    flags.length > 0 && 'flagged',
  ];
  return notes.filter(Boolean).join(', ');
}
