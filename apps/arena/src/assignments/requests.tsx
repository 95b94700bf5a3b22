// A student asks for a grade to be looked at again, and an instructor answers.
import { InputError } from '@ludus/core';
import type { VNode } from 'preact';
import * as z from 'zod';
import { refuseIfClosed, studies, teaches } from '../access.js';
import type { Arena } from '../arena.js';
import { Form, TextArea } from '../components/form.js';
import { found, me } from '../people/records.js';
import { route } from '../route.js';
import { dateText } from '../times.js';
import { stagePath } from './course.js';
import { ownRow } from './seeing.js';
import { releasedGrades } from './settle.js';

const MAX_TEXT = 4000;
const textInput = z.string().trim().min(1, 'Write something first.').max(MAX_TEXT);

export interface RegradeRequest {
  readonly id: number;
  readonly student_id: number;
  readonly course_id: number;
  /** The student's. */
  readonly name: string;
  readonly stage: number;
  readonly asked_at: number;
  readonly question: string;
  readonly answer: string | null;
  readonly answered_by: string | null;
}

const REQUESTS =
  'SELECT regrade_requests.*, course_id, name FROM regrade_requests JOIN students ON students.id = student_id';

export const requestsOf = ({ db }: Arena, student: number, stage: number): RegradeRequest[] =>
  db.all(`${REQUESTS} WHERE student_id = ? AND stage = ? ORDER BY asked_at`, student, stage);
export const openRequests = ({ db }: Arena, course: number): RegradeRequest[] =>
  db.all(`${REQUESTS} WHERE course_id = ? AND answer IS NULL ORDER BY asked_at`, course);

export const REQUEST_ROUTES = [
  route({
    method: 'POST',
    path: '/courses/:course/stages/:stage/requests',
    summary: 'Ask for your released grade to be looked at again',
    allows: studies,
    input: z.object({ question: textInput }),
    handle(request) {
      const { arena } = request;
      const [course, stage] = [request.id('course'), request.id('stage')];
      const student = found(ownRow(request, course), 'student');
      refuseIfClosed(arena, course);
      if (!releasedGrades(request, student.id).has(stage))
        throw new InputError('You have no grade for this stage yet.');
      if (requestsOf(arena, student.id, stage).some(({ answer }) => answer === null))
        throw new InputError('Your last request is still waiting for its answer.');
      const sql = 'INSERT INTO regrade_requests (student_id, stage, asked_at, question) VALUES (?, ?, ?, ?)';
      const { id } = arena.db.run(sql, student.id, stage, Date.now(), request.input.question);
      return { redirect: stagePath(course, stage), json: { request: id } };
    },
  }),
  route({
    method: 'POST',
    path: '/courses/:course/requests/:request',
    summary: 'Answer a request for a regrade. That alone changes no grade',
    allows: teaches,
    input: z.object({ answer: textInput }),
    handle(request) {
      const { arena } = request;
      const asked = openRequests(arena, request.id('course')).find(({ id }) => id === request.id('request'));
      const { id, student_id: student, course_id: course } = found(asked, 'request waiting for an answer');
      arena.db.run(
        'UPDATE regrade_requests SET answer = ?, answered_by = ? WHERE id = ?',
        request.input.answer,
        me(request).name,
        id,
      );
      return { redirect: `/courses/${course}/students/${student}` };
    },
  }),
];

interface RequestsProps {
  readonly requests: readonly RegradeRequest[];
  readonly zone: string;
  readonly mayAnswer: boolean;
}

export function Requests({ requests, zone, mayAnswer }: RequestsProps): VNode {
  return (
    <>
      {requests.map(({ id, course_id: course, asked_at: time, question, answer, answered_by: by }) => (
        <div class="notice">
          <p>
            <b>A regrade was asked for</b> on {dateText(time, zone)}:
          </p>
          <blockquote class="lines">{question}</blockquote>
          {answer !== null ? (
            <>
              <p>
                <b>{by} answered:</b>
              </p>
              <blockquote class="lines">{answer}</blockquote>
            </>
          ) : mayAnswer ? (
            <Form action={`/courses/${course}/requests/${id}`} submit="Send the answer">
              <TextArea
                label="Your answer"
                name="answer"
                rows={3}
                required
                maxLength={MAX_TEXT}
                hint="To change the grade, use the boxes below too."
              />
            </Form>
          ) : (
            <p>It is waiting for an answer, which will appear here.</p>
          )}
        </div>
      ))}
    </>
  );
}

export function RequestForm({ here }: { readonly here: string }): VNode {
  return (
    <details>
      <summary>Ask for a regrade</summary>
      <Form action={`${here}/requests`} submit="Send the request">
        <TextArea
          label="What do you think is wrong?"
          name="question"
          rows={4}
          required
          maxLength={MAX_TEXT}
          hint="Read your feedback first, and name the case or the mark."
        />
      </Form>
    </details>
  );
}
