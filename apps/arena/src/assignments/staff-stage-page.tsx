import { MARK_FLAGS } from '@ludus/grading';
import { plural, shorten } from '@ludus/core';
import { hasTeams, rubricOf } from '@ludus/grading/hosted';
import { Card } from '@ludus/viewer';
import type { VNode } from 'preact';
import { linkTo } from '../components/course-heading.js';
import { Form, Hidden } from '../components/form.js';
import { Heading } from '../components/heading.js';
import { Table } from '../components/table.js';
import type { DeliveryCounts } from '../lms/outbox.js';
import type { StudentRow } from '../people/students.js';
import { dateText, zonedText } from '../times.js';
import { dueTime } from './class-list.js';
import { stagePath, stageTitle, type AtStage } from './course.js';
import { Figures } from './parts.js';
import type { CommonFailure, Progress } from './progress.js';
import type { Standing } from './settle.js';
import { Starters } from './student-stage.js';

interface Props {
  readonly assignments: AtStage;
  readonly progress: Progress;
  /** Those whom the reader may see by name, as are the next two. */
  readonly standings: readonly Standing[];
  readonly idle: readonly { readonly row: StudentRow; readonly typedAt?: number }[];
  readonly failures: readonly CommonFailure[];
  readonly release?: { readonly at: number; readonly by: string };
  readonly deliveries?: DeliveryCounts;
  readonly isInstructor: boolean;
}

export function StudentLink({ row }: { readonly row: StudentRow }): VNode {
  return <a href={`/courses/${row.course_id}/students/${row.id}`}>{row.name}</a>;
}

export function StaffStagePage(props: Props): VNode {
  const { assignments, progress, failures, isInstructor } = props;
  const { course, stage, syllabus } = assignments;
  const here = stagePath(course.id, stage.number);
  const due = dueTime(syllabus.course, stage.number);
  const hasRubric = rubricOf(syllabus.course, stage.number).length > 0;
  return (
    <>
      <Heading title={stageTitle(stage)} trail={[linkTo(course)]}>
        {due === undefined ? 'There is no due date.' : `Due ${zonedText(due, course.timezone)}.`}
      </Heading>
      <Figures
        figures={[
          [`${progress.handedIn} of ${progress.students}`, 'have handed in'],
          [progress.waiting, 'being graded'],
          ...(hasRubric ? [[progress.unmarked, 'to be marked'] as const] : []),
          [progress.notGraded, 'could not be graded'],
        ]}
      />
      <div class="actions">
        {progress.handedIn > 0 && (
          <a class={progress.unmarked > 0 ? 'button' : 'button quiet'} href={`${here}/mark`}>
            {hasRubric ? 'Mark the work' : 'Read and comment on the work'}
          </a>
        )}
        {isInstructor && progress.handedIn > 0 && (
          <a class="button quiet" href={`${here}/report`}>
            Class report
          </a>
        )}
        {isInstructor && progress.notGraded > 0 && <Form action={`${here}/retry`} submit="Try grading again now" />}
      </div>
      {isInstructor && <Release {...props} />}
      <NeedsALook {...props} />
      {failures.length > 0 && (
        <Card title="The commonest failures this week">
          <p class="muted">From the practice checks of the hand-ins of the last seven days.</p>
          <Table
            label="Failures"
            rows={failures}
            columns={[
              { heading: 'Students', figures: true, cell: ({ students }) => students },
              {
                heading: 'For example',
                cell: ({ failure, example }) => <a href={`/hand-ins/${example}`}>{shorten(failure, 200)}</a>,
              },
            ]}
          />
        </Card>
      )}
      <WithoutWork {...props} />
      <div class="cards">
        {isInstructor && progress.handedIn > 0 && (
          <>
            <Card title="Similar code">
              <p>
                Compares everybody's latest work. The pairs appear in the class report, and beside the code when
                marking.
              </p>
              <Form action={`${here}/compare`} submit="Look for similar code" />
            </Card>
            <Card title="Regrade">
              <p>Checks all the work again, and shows you what would change before anything does.</p>
              <Form action={`${here}/regrade`} submit="Regrade the stage" />
            </Card>
          </>
        )}
        {isInstructor &&
          hasTeams(syllabus.course, stage.number) &&
          (props.release || (due ?? Infinity) < Date.now()) && (
            <Card title="Teams">
              <p>
                This stage keeps the teams that it had when it fell due or was released. Changing that changes grades at
                once.
              </p>
              <Form action={`${here}/teams`} submit="Use today's teams for it" />
            </Card>
          )}
        <Starters assignments={assignments} title="What students start from" />
      </div>
    </>
  );
}

function Release({ assignments: { course, stage }, progress, release, deliveries }: Props): VNode {
  const { ready, students, missing } = progress;
  const rest = students - ready;
  return (
    <Card title={release ? 'The grades are released' : 'Release the grades'}>
      {release && (
        <p class="muted">
          By {release.by}, on {dateText(release.at, course.timezone)}.
        </p>
      )}
      <p>
        {plural(ready, 'student')} {release ? (ready === 1 ? 'has' : 'have') : 'would get'} a grade and feedback
        {missing > 0 && `; for ${missing} of them it is 0, for having no work`}.{' '}
        {rest > 0 && `${plural(rest, 'other')} will get theirs once it is graded, marked and due. `}
        Later changes reach students{deliveries && ' and the LMS'} at once.
      </p>
      {release && deliveries && (
        <p class={deliveries.refused > 0 ? 'notice bad' : 'notice'}>
          In the LMS: {deliveries.arrived} arrived, {deliveries.waiting} on the way, {deliveries.refused} refused.{' '}
          <a href={`/courses/${course.id}/lms`}>See which</a>
        </p>
      )}
      <Form
        action={`${stagePath(course.id, stage.number)}/release`}
        submit={release ? 'Take the grades back' : 'Release the grades'}
        look={release ? 'plain' : 'primary'}
      >
        <Hidden name="released" value={release ? 'off' : 'on'} />
      </Form>
    </Card>
  );
}

function NeedsALook({ assignments: { stage }, standings }: Props): VNode | null {
  const rows = standings.flatMap(({ row, stages }) => {
    const { flags = [], note, grade, isWaiting } = stages.get(stage.number) ?? {};
    const own = flags
      .filter((flag) => !flag.includes(MARK_FLAGS.unmarked))
      .map((flag) => flag.replace(/^Stage \d+: (.)/, (_, first: string) => first.toUpperCase()));
    const reasons = note === 'not graded' && !isWaiting ? [grade?.note ?? ''] : own;
    return reasons.length > 0 ? { row, reasons } : [];
  });
  if (rows.length === 0) return null;
  return (
    <Card title="Needs a look">
      <details open={rows.length <= 10}>
        <summary>{plural(rows.length, 'student')}</summary>
        <Table
          label="Needs a look"
          rows={rows}
          columns={[
            { heading: 'Student', cell: ({ row }) => <StudentLink row={row} /> },
            { heading: 'Why', cell: ({ reasons }) => reasons.join(' ') },
          ]}
        />
      </details>
    </Card>
  );
}

function WithoutWork({ assignments: { course }, idle }: Props): VNode | null {
  if (idle.length === 0) return null;
  const never = idle.filter(({ typedAt }) => typedAt === undefined).length;
  return (
    <Card title="Who has not started">
      <details open={idle.length <= 10}>
        <summary>
          {idle.length} with nothing handed in, of whom {never} never typed in the studio
        </summary>
        <Table
          label="Students with no hand-in"
          rows={idle.toSorted((a, b) => (a.typedAt ?? 0) - (b.typedAt ?? 0))}
          columns={[
            { heading: 'Student', cell: ({ row }) => <StudentLink row={row} /> },
            { heading: 'Email or login', cell: ({ row }) => row.login },
            { heading: 'Section', cell: ({ row }) => row.section },
            {
              heading: 'Last typed in the studio',
              cell: ({ typedAt }) => (typedAt === undefined ? 'Never' : dateText(typedAt, course.timezone)),
            },
          ]}
        />
        <p class="muted">Work on a student's own computer cannot be seen from here.</p>
      </details>
    </Card>
  );
}
