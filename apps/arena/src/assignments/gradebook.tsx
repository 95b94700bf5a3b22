// Students by stages.
import { plural } from '@ludus/core';
import { Card } from '@ludus/viewer';
import type { VNode } from 'preact';
import * as z from 'zod';
import { isStaff, roleIn, teaches, type Role } from '../access.js';
import { Badge } from '../components/badge.js';
import { CourseHeading } from '../components/course-heading.js';
import { Field, Select } from '../components/form.js';
import { Table } from '../components/table.js';
import { courseById } from '../people/records.js';
import { studentsOf, type StudentRow } from '../people/students.js';
import { route } from '../route.js';
import { dateText } from '../times.js';
import { releasesOf } from './class-list.js';
import { assignmentsOf, openAssignments, stagePath, termOf, type Assignments } from './course.js';
import { pointsText, StandingText } from './parts.js';
import { RecordCard } from './record-routes.js';
import { openRequests } from './requests.js';
import { seenBy } from './seeing.js';
import { standingsOf, type Standing } from './settle.js';
import { StudentLink } from './staff-stage-page.js';

const filter = z.object({ find: z.string().trim().max(100).default(''), section: z.string().max(200).default('') });

export const GRADEBOOK_ROUTES = [
  route({
    method: 'GET',
    path: '/courses/:course/gradebook',
    summary: 'Every grade, released or not. An assistant sees those of their sections',
    allows: isStaff,
    input: filter,
    async handle(request) {
      const { arena, input } = request;
      const course = courseById(arena, request.id('course'));
      const assignments = await openAssignments(arena, course.id);
      const [title, role] = [`Gradebook of ${course.name}`, roleIn(request, course.id)];
      if (!assignments) {
        const body = (
          <>
            <CourseHeading course={course} role={role} tab="Gradebook" />
            <p>This course has no assignments yet.</p>
          </>
        );
        return { title, body, json: { students: [] } };
      }
      const isSeen = seenBy(request, course.id);
      const all = standingsOf(assignments).filter(({ row }) => isSeen(row));
      const shown = all.filter(
        ({ row }) =>
          (input.section === '' || row.section === input.section) &&
          `${row.name} ${row.login} ${row.record_id}`.toLowerCase().includes(input.find.toLowerCase()),
      );
      const listed = new Set(all.map(({ row }) => row.id));
      const gone = studentsOf(arena, course.id).filter((row) => !listed.has(row.id) && isSeen(row));
      return {
        title,
        json: { students: shown.map(standingJson) },
        body: <GradebookPage {...{ assignments, role, all, shown, gone }} {...input} />,
      };
    },
  }),
  route({
    method: 'GET',
    path: '/courses/:course/gradebook/sheet',
    summary: 'The gradebook as CSV, as `ludus term` writes it',
    allows: teaches,
    handle: async (request) => ({
      download: 'term.csv',
      content: termOf(await assignmentsOf(request)).sheet(new Date().toISOString()),
    }),
  }),
];

export function standingJson({ row, total, stages }: Standing): object {
  return {
    ...{
      student: row.id,
      id: row.record_id,
      name: row.name,
      section: row.section,
      score: total.score,
      maxScore: total.maxScore,
    },
    stages: [...stages].map(([stage, { grade, note, isWaiting, flags }]) => ({
      ...{ stage, score: note === undefined ? grade.score : null, maxScore: grade.maxScore },
      ...{ note, isWaiting, flags, daysLate: grade.lateness?.days },
    })),
  };
}

interface GradebookPageProps extends z.infer<typeof filter> {
  readonly assignments: Assignments;
  readonly role: Role | undefined;
  readonly all: readonly Standing[];
  readonly shown: readonly Standing[];
  /** Those who have left the class. */
  readonly gone: readonly StudentRow[];
}

function GradebookPage({ assignments, role, all, shown, gone, find, section }: GradebookPageProps): VNode {
  const { arena, course, syllabus } = assignments;
  const sections = [...new Set(all.flatMap(({ row }) => row.section || []))].sort();
  const released = releasesOf(arena, course.id);
  const requests = role === 'instructor' ? openRequests(arena, course.id) : [];
  if (role === 'assistant' && syllabus.course.anonymous)
    return (
      <>
        <CourseHeading course={course} role={role} tab="Gradebook" />
        <p>This course is marked anonymously, so only its instructors see the gradebook.</p>
      </>
    );
  return (
    <>
      <CourseHeading course={course} role={role} tab="Gradebook" />
      {requests.length > 0 && (
        <Card title={plural(requests.length, 'regrade request')} id="requests">
          <Table
            label="Regrade requests"
            rows={requests}
            columns={[
              {
                heading: 'Student',
                cell: ({ student_id: id, stage, name }) => (
                  <a href={`/courses/${course.id}/students/${id}#stage-${stage}`}>{name}</a>
                ),
              },
              { heading: 'Stage', cell: ({ stage }) => stage },
              { heading: 'Asked', cell: ({ asked_at: time }) => dateText(time, course.timezone) },
            ]}
          />
        </Card>
      )}
      <form class="fields filter" role="search">
        <Field label="Find a student" name="find" type="search" value={find} optional />
        {sections.length > 1 && (
          <Select label="Section" name="section" value={section}>
            {['', ...sections].map((name) => (
              <option value={name}>{name || 'All'}</option>
            ))}
          </Select>
        )}
        <button class="plain">Show</button>
      </form>
      <p class="muted">
        {plural(shown.length, 'student')}. Open one for their hand-ins and history, where instructors also give
        extensions, excuses and overrides.{' '}
        {syllabus.stages.map(({ number }) => (
          <>
            <a href={stagePath(course.id, number)}>Stage {number}</a> is{' '}
            {released.has(number) ? 'released' : 'not released'}.{' '}
          </>
        ))}
      </p>
      <Table
        label="Grades"
        rows={shown}
        columns={[
          {
            heading: 'Student',
            cell: ({ row, stages }) => (
              <>
                <StudentLink row={row} />{' '}
                {[...stages.values()].some(({ flags, note }) => flags.length > 0 && note !== 'not marked yet') && (
                  <Badge tone="warn">Needs a look</Badge>
                )}
              </>
            ),
          },
          ...(sections.length > 0 ? [{ heading: 'Section', cell: ({ row }: Standing) => row.section }] : []),
          ...syllabus.stages.map(({ number }) => ({
            heading: `Stage ${number}`,
            figures: true,
            cell: ({ stages }: Standing) => <StandingText standing={stages.get(number)} />,
          })),
          {
            heading: 'So far',
            figures: true,
            cell: ({ total: { score, maxScore } }) =>
              score === null ? (
                '–'
              ) : (
                <>
                  <b>{pointsText(score)}</b>
                  {`\u00a0/\u00a0${pointsText(maxScore)}`}
                </>
              ),
          },
        ]}
      />
      {gone.length > 0 && (
        <details>
          <summary>{gone.length} who left the class</summary>
          <ul>
            {gone.map((row) => (
              <li>
                <StudentLink row={row} />
              </li>
            ))}
          </ul>
        </details>
      )}
      {role === 'instructor' && <RecordCard course={course.id} />}
    </>
  );
}
