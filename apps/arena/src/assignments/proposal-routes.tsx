import { randomBytes } from 'node:crypto';
import { InputError, plural } from '@ludus/core';
import type { GradeChange } from '@ludus/grading';
import type { VNode } from 'preact';
import * as z from 'zod';
import { teaches } from '../access.js';
import { linkTo, type CourseName } from '../components/course-heading.js';
import { Form, Hidden } from '../components/form.js';
import { Heading } from '../components/heading.js';
import { idInput } from '../people/inputs.js';
import { actorOf, found } from '../people/records.js';
import { studentById } from '../people/students.js';
import { HttpError } from '../platform/http-error.js';
import { route } from '../route.js';
import { stageOf, stagePath } from './course.js';
import { Changes } from './parts.js';
import { discardProposal, openProposal, propose, type Proposal } from './proposals.js';
import { standingsOf } from './settle.js';

export const PROPOSAL_ROUTES = [
  route({
    method: 'POST',
    path: '/courses/:course/stages/:stage/regrade',
    summary: "Check a stage's work again, or one student's. No grade changes until that is applied",
    allows: teaches,
    input: z.object({ student: idInput.optional() }),
    async handle(request) {
      const assignments = await stageOf(request);
      const [{ number: stage }, { student: id }] = [assignments.stage, request.input];
      const row = id === undefined ? undefined : studentById(request.arena, id);
      const student =
        id === undefined ? undefined : found(row?.course_id === assignments.course.id ? row : undefined, 'student');
      const works = student && (standingsOf(assignments, [student])[0]?.stages.get(stage)?.works ?? []);
      if (works?.length === 0) throw new InputError(`${student?.name} has handed nothing in at stage ${stage}.`);
      const title = `A regrade of stage ${stage}${student ? ` for ${student.name}` : ''}`;
      const regrade = { id: randomBytes(8).toString('hex'), stage, works };
      return propose(assignments, { title, regrade }, actorOf(request), stagePath(assignments.course.id, stage));
    },
  }),
  route({
    method: 'GET',
    path: '/courses/:course/changes',
    summary: 'The grades that waiting settings, or a waiting regrade, would change',
    allows: teaches,
    async handle(request) {
      const proposal = await openProposal(request.arena, request.id('course'));
      if (!proposal) return { redirect: `/courses/${request.id('course')}`, json: { waiting: false } };
      const { title } = proposal.row;
      const { left, problems } = progressOf(proposal);
      const shown = left === 0 ? proposal.changes() : undefined;
      return {
        ...{ title, json: { waiting: true, title, left, problems, ...shown }, refreshSeconds: shown ? undefined : 3 },
        body: <ChangesPage course={proposal.assignments.course} {...{ title, left, problems }} {...shown} />,
      };
    },
  }),
  route({
    method: 'POST',
    path: '/courses/:course/changes/apply',
    summary: 'Apply them. `seen` comes from the list of changes, which must still be the same',
    allows: teaches,
    input: z.object({ seen: z.string().max(100) }),
    async handle(request) {
      const proposal = found(await openProposal(request.arena, request.id('course')), 'change waiting');
      if (progressOf(proposal).left > 0 || proposal.changes().seen !== request.input.seen)
        throw new HttpError(
          409,
          'The changes are no longer those that you saw, so nothing was applied. Go back, reload the page, and look again.',
        );
      proposal.apply(actorOf(request));
      return { redirect: `/courses/${request.id('course')}/gradebook`, json: { applied: true } };
    },
  }),
  route({
    method: 'POST',
    path: '/courses/:course/changes/discard',
    summary: 'Leave the settings and the grades as they are',
    allows: teaches,
    handle({ arena, id }) {
      arena.db.transaction(() => discardProposal(arena, id('course')));
      return { redirect: `/courses/${id('course')}` };
    },
  }),
];

/** Work that could not be checked is not waited for. It is among the changes, as not graded. */
function progressOf(proposal: Proposal): { left: number; problems: string[] } {
  const { arena, course } = proposal.assignments;
  const sql = 'SELECT problem FROM check_attempts WHERE course_id = ? AND key = ?';
  const problems = proposal
    .lacking()
    .map(({ key }) => arena.db.get<{ problem: string | null }>(sql, course.id, key)?.problem ?? null);
  return {
    left: problems.filter((one) => one === null).length,
    problems: [...new Set(problems.filter((one) => one !== null))],
  };
}

interface ChangesPageProps {
  readonly course: CourseName;
  readonly title: string;
  /** How many checks are still to be made. */
  readonly left: number;
  readonly problems: readonly string[];
  readonly changes?: readonly GradeChange[];
  readonly seen?: string;
}

function ChangesPage({ course, title, left, problems, changes, seen = '' }: ChangesPageProps): VNode {
  const here = `/courses/${course.id}/changes`;
  return (
    <>
      <Heading title={title} trail={[linkTo(course)]}>
        Nothing has changed yet. Once you apply this, students and the LMS get the changes to any grades that are
        released.
      </Heading>
      {problems.map((problem) => (
        <p class="notice bad">Some work could not be checked: {problem}</p>
      ))}
      <p class="notice" role="status">
        {changes
          ? changes.length === 0
            ? 'No grade would change.'
            : `${plural(changes.length, 'grade')} would change.`
          : `The work is being checked: ${left} to go. This page updates itself, and you can come back later.`}
      </p>
      <div class="actions">
        {changes && (
          <Form action={`${here}/apply`} submit="Apply">
            <Hidden name="seen" value={seen} />
          </Form>
        )}
        <Form action={`${here}/discard`} submit="Discard" />
      </div>
      {changes && changes.length > 0 && <Changes changes={changes} />}
    </>
  );
}
