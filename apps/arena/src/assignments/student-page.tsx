import { listOf } from '@ludus/core';
import type { CourseStage } from '@ludus/grading';
import type { HostedTerm } from '@ludus/grading/hosted';
import { Card } from '@ludus/viewer';
import type { VNode } from 'preact';
import { linkTo } from '../components/course-heading.js';
import { Checkbox, Field, Form, Hidden } from '../components/form.js';
import { Heading } from '../components/heading.js';
import { Table } from '../components/table.js';
import { dateText } from '../times.js';
import { releasesOf } from './class-list.js';
import { mostPoints, stagePath, stageTitle, type Assignments } from './course.js';
import { capital, HandIns, pointsText, scoreText, StandingText } from './parts.js';
import { Requests, requestsOf } from './requests.js';
import { releasedGrades, whyHeld, type Standing } from './settle.js';
import { termsOf } from './terms.js';

interface Props {
  readonly assignments: Assignments;
  readonly standing: Standing;
  readonly history: ReturnType<HostedTerm['historyOf']>;
  readonly mayChange: boolean;
}

export function StudentPage(props: Props): VNode {
  const { assignments, standing, history, mayChange } = props;
  const { course, syllabus } = assignments;
  const { name, record_id: id, login, section, dropped, to_erase: isDeleted, user_id: user } = standing.row;
  return (
    <>
      <Heading title={name} trail={[linkTo(course), { href: `/courses/${course.id}/gradebook`, label: 'Gradebook' }]}>
        {[...new Set([id, login, section && `section ${section}`])].filter(Boolean).join(' · ')}
      </Heading>
      {dropped === 1 && (
        <p class="notice">
          They have left the class, and are in no gradebook. A roster or the LMS can bring them back.
        </p>
      )}
      {isDeleted === 1 && (
        <p class="notice">They have deleted their account. All of this is erased when you close the course.</p>
      )}
      {syllabus.stages.map((stage) => (
        <StageCard {...props} stage={stage} />
      ))}
      <Card title="History">
        {history.length === 0 ? (
          <p class="muted">They have had no grade yet.</p>
        ) : (
          <Table
            label="Changes to their grades"
            rows={history.toReversed()}
            columns={[
              { heading: 'When', cell: ({ at }) => dateText(Date.parse(at), course.timezone) },
              { heading: 'Stage', cell: ({ stage }) => stage ?? 'Total' },
              { heading: 'Grade', cell: ({ score, maxScore, note }) => scoreText(score, maxScore, note) },
              { heading: 'Why', cell: ({ why }) => why },
              { heading: 'By', cell: ({ by }) => by ?? 'the command line' },
            ]}
          />
        )}
      </Card>
      {mayChange && user !== null && !dropped && (
        <details class="card">
          <summary>Change their section</summary>
          <Form action={`/courses/${course.id}/people/${user}/sections`} submit="Save the section" look="plain">
            <Field label="Section" name="sections" value={section ?? ''} optional />
          </Form>
        </details>
      )}
    </>
  );
}

function StageCard({
  assignments,
  standing: { row, stages },
  mayChange,
  stage,
}: Props & { readonly stage: CourseStage }): VNode {
  const { arena, course, record } = assignments;
  const { number } = stage;
  const own = stages.get(number);
  const terms = termsOf(assignments, row, number);
  const { handIns, team, due, isExtended } = terms;
  const { override, reason, isExcused } = record.adjustmentOf(number, { id: row.record_id, name: row.name });
  const sql = 'SELECT due, given_by AS by FROM extensions WHERE student_id = ? AND stage = ?';
  const extension = arena.db.get<{ due: string; by: string }>(sql, row.id, number);
  const requests = requestsOf(arena, row.id, number);
  const isReleased = own && releasesOf(arena, course.id).has(number);
  const held = isReleased ? (own.isWaiting ? 'it is being graded' : whyHeld(assignments, own)) : undefined;
  const counted = handIns.findLast(
    ({ work, arrived_at: time }) => work === own?.work && time >= Date.parse(own.submittedAt ?? ''),
  );
  const most = mostPoints(assignments.syllabus, stage);
  const here = `/courses/${course.id}/students/${row.id}`;
  return (
    <Card id={`stage-${number}`} title={stageTitle(stage)}>
      <dl class="facts">
        <dt>Grade</dt>
        <dd>
          <b>
            <StandingText standing={own} />
          </b>
          {own && own.note === undefined && ` out of ${pointsText(own.grade.maxScore)}`}
          {override !== undefined && ', by an override'}
          {own && own.note !== 'not due yet' && !own.isWaiting && (
            <>
              {' '}
              · <a href={`${here}/feedback/${number}`}>Feedback</a>
            </>
          )}
        </dd>
        <dt>They see it</dt>
        <dd>{releasedGrades(assignments, row.id).has(number) ? 'Yes' : `Not yet: ${held ?? 'it is not released'}`}</dd>
        {due !== undefined && (
          <>
            <dt>Due</dt>
            <dd>
              {dateText(due, course.timezone)}
              {isExtended &&
                (extension ? `, as extended by ${extension.by}` : ", which is later than the class's date")}
            </dd>
          </>
        )}
        {team.length > 1 && (
          <>
            <dt>Team</dt>
            <dd>{listOf(team.map(({ name }) => name))}</dd>
          </>
        )}
      </dl>
      {own?.note === 'not graded' && !own.isWaiting && <p class="notice bad">{own.grade.note}</p>}
      {own?.flags.map((flag) => (
        <p class="notice">{capital(flag.replace(/^Stage \d+: /, ''))}</p>
      ))}
      {handIns.length > 0 && <HandIns terms={terms} zone={course.timezone} counted={counted} />}
      <Requests requests={requests} zone={course.timezone} mayAnswer={mayChange} />
      {mayChange && (
        <details open={requests.some(({ answer }) => answer === null)}>
          <summary>Extend, override, excuse or regrade stage {number}</summary>
          <Form action={`${here}/stages/${number}`} submit={`Save stage ${number}`}>
            <div class="fields">
              {due !== undefined && (
                <Field
                  label="Their own due date"
                  name="due"
                  type="datetime-local"
                  value={extension?.due}
                  optional
                  hint={`In ${course.timezone} time. They and the LMS have no grade until it has passed. To forgive lateness, give the time that the work came.`}
                />
              )}
              <Field
                label="Override"
                name="override"
                type="number"
                min={0}
                step="any"
                value={override}
                optional
                hint="The final score, in place of checks, marks and lateness."
              />
              <Field
                label="Reason for the override"
                name="reason"
                value={reason}
                maxLength={1000}
                optional
                hint="They see this."
              />
            </div>
            <Checkbox
              label={`Extra credit: the override may be more than ${pointsText(most)}`}
              name="extraCredit"
              checked={(override ?? 0) > most}
            />
            <Checkbox label="Excused: the stage does not count" name="excused" checked={isExcused} />
          </Form>
          {own && own.works.length > 0 && (
            <Form action={`${stagePath(course.id, number)}/regrade`} submit="Check their work again" look="plain">
              <Hidden name="student" value={row.id} />
            </Form>
          )}
        </details>
      )}
    </Card>
  );
}
