// The record, on its way to the command line and back.
import { InputError, listOf, plural } from '@ludus/core';
import type { GradeChange } from '@ludus/grading';
import { readRecordZip, type SentRecord } from '@ludus/grading/hosted';
import { decodeText } from '@ludus/runner';
import { Card } from '@ludus/viewer';
import type { VNode } from 'preact';
import * as z from 'zod';
import { refuseIfClosed, teaches } from '../access.js';
import { linkTo } from '../components/course-heading.js';
import { Checkbox, Field, Form } from '../components/form.js';
import { Heading } from '../components/heading.js';
import { tickInput } from '../people/inputs.js';
import { actorOf } from '../people/records.js';
import { addStudent, studentsOf } from '../people/students.js';
import { route } from '../route.js';
import { releasesOf } from './class-list.js';
import { assignmentsOf, folderFiles, termOf, type Assignments } from './course.js';
import { Changes } from './parts.js';
import { settle } from './settle.js';

const MAX_RECORD_BYTES = 300_000_000;

/** Undoes an upload whose changes have to be agreed to first. */
class NeedsAgreement extends Error {
  constructor(readonly changes: readonly GradeChange[]) {
    super('The upload would change released grades.');
  }
}

export const RECORD_ROUTES = [
  route({
    method: 'GET',
    path: '/courses/:course/record',
    summary: "A zip of the course's folder, its secret and its record, for `ludus term`",
    allows: teaches,
    async handle(request) {
      const assignments = await assignmentsOf(request);
      const { arena, course, row } = assignments;
      settle(assignments);
      return {
        download: `course-${course.id}.zip`,
        content: termOf(assignments).zip(folderFiles(arena, course.id, row.folder_hash), row.secret),
      };
    },
  }),
  route({
    method: 'POST',
    path: '/courses/:course/record',
    summary:
      'Add what a zip of a record has and the arena lacks. If released grades would change, it lists them unless `agree` is set',
    allows: teaches,
    files: true,
    maxBytes: MAX_RECORD_BYTES,
    input: z.object({ agree: tickInput }),
    async handle(request) {
      const [secret, [zip, other]] = [
        request.files.find(({ name }) => /secret/i.test(name) && !/\.zip$/i.test(name)),
        request.files.filter(({ name }) => /\.zip$/i.test(name)),
      ];
      if (!zip || other) throw new InputError('Choose one zip. Make it with: ludus record backup FOLDER record.zip');
      const read = await readRecordZip(zip.content, zip.name);
      const sent = { ...read, secret: secret ? decodeText(secret.content).trim() : read.secret };
      const assignments = await assignmentsOf(request);
      const { arena, course } = assignments;
      refuseIfClosed(arena, course.id);
      try {
        const { added, changes } = arena.db.transaction(() =>
          merge(assignments, sent, actorOf(request), request.input.agree),
        );
        const lead = `${zip.name} had ${plural(added, 'new entry', 'new entries')}, and ${plural(changes.length, 'grade')} changed.`;
        return {
          title: 'The record is uploaded',
          json: { added, changes },
          body: <Outcome {...{ assignments, lead, changes }} isDone />,
        };
      } catch (error) {
        if (!(error instanceof NeedsAgreement)) throw error;
        const lead = `Nothing has changed yet. ${zip.name} would change grades that are released. To go on, upload it again with the box ticked.`;
        return {
          ...{ title: 'Grades would change', status: 409, json: { error: { message: lead }, changes: error.changes } },
          body: <Outcome {...{ assignments, lead }} changes={error.changes} isDone={false} />,
        };
      }
    },
  }),
];

function merge(
  assignments: Assignments,
  sent: SentRecord,
  by: string,
  isAgreed: boolean,
): { added: number; changes: GradeChange[] } {
  const { arena, course, record, syllabus, row } = assignments;
  settle(assignments);
  const before = termOf(assignments);
  const known = new Set(
    studentsOf(arena, course.id).flatMap(({ record_id: id, login }) =>
      [id, login ?? id].map((name) => name.toLowerCase()),
    ),
  );
  for (const { id, name, section, aliases, isDropped } of sent.students) {
    if ([id, ...aliases.filter((alias) => alias.includes('@'))].some((one) => known.has(one.toLowerCase()))) continue;
    const added = addStudent(
      arena,
      course.id,
      { id, name, section, login: aliases.find((alias) => alias.includes('@')) },
      null,
    );
    if (isDropped) arena.db.run('UPDATE students SET dropped = 1 WHERE id = ?', added.id);
  }
  const { secret, added } = record.merge(sent, syllabus, row.secret, by);
  arena.db.run('UPDATE assignments SET secret = ? WHERE course_id = ?', secret, course.id);

  const after = termOf(assignments);
  const ids = new Set(studentsOf(arena, course.id).map(({ record_id: id }) => id));
  const strangers = after.everyone.filter(({ id }) => !ids.delete(id)).map(({ name, id }) => `${name} (${id})`);
  if (strangers.length + ids.size > 0)
    throw new InputError(
      `Nothing was changed, since it is not certain who in the class ${listOf([...strangers, ...ids].slice(0, 5))} is. Give the record a roster with the ids or the emails that the gradebook here has.`,
    );
  const changes = after.changesFrom(before);
  const released = releasesOf(arena, course.id);
  if (!isAgreed && changes.some(({ stage }) => released.has(stage ?? 0))) throw new NeedsAgreement(changes);
  settle(assignments);
  return { added, changes };
}

interface OutcomeProps {
  readonly assignments: Assignments;
  readonly lead: string;
  readonly changes: readonly GradeChange[];
  readonly isDone: boolean;
}

function Outcome({ assignments: { course }, lead, changes, isDone }: OutcomeProps): VNode {
  return (
    <>
      <Heading
        title={isDone ? 'The record is uploaded' : 'Grades would change'}
        trail={[linkTo(course), { href: `/courses/${course.id}/gradebook`, label: 'Gradebook' }]}
      >
        {lead}
      </Heading>
      {!isDone && (
        <div class="card">
          <UploadForm course={course.id} needsAgreement />
        </div>
      )}
      {changes.length > 0 && <Changes changes={changes} />}
    </>
  );
}

function UploadForm({ course, needsAgreement }: { readonly course: number; readonly needsAgreement?: boolean }): VNode {
  return (
    <Form action={`/courses/${course}/record`} submit="Upload the record" look="plain" files>
      <Field
        label="The zip, and its ludus.secret"
        name="files"
        type="file"
        multiple
        hint="The secret is needed only if the record was not downloaded from here."
      />
      {needsAgreement && <Checkbox label="Change these grades" name="agree" />}
    </Form>
  );
}

export function RecordCard({ course }: { readonly course: number }): VNode {
  return (
    <div class="cards">
      <Card title="Download">
        <div class="actions">
          <a class="button quiet" href={`/courses/${course}/gradebook/sheet`}>
            The grades, as a sheet
          </a>
          <a class="button quiet" href={`/courses/${course}/record`}>
            The whole record
          </a>
        </div>
        <p class="muted">
          The record has every hand-in, the hidden cases and the secret, so keep it private. Unzip it, and run{' '}
          <code>ludus term term</code> there.
        </p>
      </Card>
      <Card title="Upload a record">
        <p>
          It adds what <code>ludus grade</code> has added. Make the zip with{' '}
          <code>ludus record backup term record.zip</code>.
        </p>
        <UploadForm course={course} />
      </Card>
    </div>
  );
}
