import { InputError } from '@ludus/core';
import { tidyUpload, type TidiedWork } from '@ludus/grading';
import { HostedRecord } from '@ludus/grading/hosted';
import { viewable } from '@ludus/viewer';
import * as z from 'zod';
import { studies } from '../access.js';
import { CodePage, shownFiles } from '../components/code-page.js';
import { linkTo } from '../components/course-heading.js';
import type { Link } from '../components/heading.js';
import { idInput } from '../people/inputs.js';
import { found } from '../people/records.js';
import { studentById } from '../people/students.js';
import { waitingBefore } from '../platform/check-queue.js';
import { wake } from '../platform/worker.js';
import { MAX_UPLOAD_BYTES, route, type Requester, type RouteRequest } from '../route.js';
import { stagesJson } from '../stored-report.js';
import { zonedText } from '../times.js';
import { assignmentsOf, stageOf, stagePath, type Assignments } from './course.js';
import { addHandIn, handInById, practiceOf, receiptOf, type HandIn } from './hand-ins.js';
import { ReceiptPage } from './receipt-page.js';
import { ownRow, seesHandIn } from './seeing.js';
import { termsOf, whyRefused } from './terms.js';

export const HAND_IN_ROUTES = [
  route({
    method: 'POST',
    path: '/courses/:course/stages/:stage/hand-ins',
    summary: 'Hand work in for a grade. It is stored, with the time that it came, before this answers',
    allows: studies,
    files: true,
    limit: 'upload',
    input: z.object({
      user: idInput.optional().describe('Whose work it is. It is refused if somebody else is signed in.'),
    }),
    async handle(request) {
      const { arena, arrivedAt, input, user } = request;
      if (input.user !== undefined && input.user !== user?.id)
        throw new InputError('This was not handed in, because somebody else has signed in on this browser.');
      const work = await workIn(request);
      const assignments = await stageOf(request);
      const { course } = assignments;
      const stage = assignments.stage.number;
      const student = found(ownRow(request, course.id), 'student');
      const terms = termsOf(assignments, student, stage);
      const hash = HostedRecord.hashOf(work);
      // The same files again cost no try, and cannot make work late that was on time.
      const last = terms.handIns.find(({ student_id: id }) => id === student.id);
      const isRepeat = last?.work === hash;
      const refusal = isRepeat ? undefined : whyRefused(assignments, student, terms, arrivedAt);
      if (refusal !== undefined) throw new InputError(`This was not handed in. ${refusal}`);
      const handIn = isRepeat ? last : addHandIn(assignments, student, stage, work, arrivedAt);
      wake(arena);
      return { redirect: `/hand-ins/${handIn.id}`, json: { ...receipt(assignments, handIn), isRepeat } };
    },
  }),
  route({
    method: 'GET',
    path: '/hand-ins/:handIn',
    summary: "A hand-in's receipt, and its practice check",
    allows: seesHandIn,
    async handle(request) {
      const { assignments, handIn, trail } = await open(request);
      const { arena, syllabus } = assignments;
      const { status, id } = handIn;
      const report = practiceOf(arena, id);
      const ahead = waitingBefore(arena, 'hand_ins', id);
      const shown = receipt(assignments, handIn);
      return {
        title: `Receipt ${shown.receipt}`,
        gamePackage: report.stages.some(({ failures }) => failures.length > 0) ? syllabus.gamePackage : undefined,
        refreshSeconds:
          status === 'waiting' || status === 'checking' ? Math.min(2 + Math.floor(ahead / 10), 30) : undefined,
        json: { ...shown, status, stages: stagesJson(report) },
        body: <ReceiptPage game={viewable(syllabus)} {...{ trail, handIn, report, ahead }} {...shown} />,
      };
    },
  }),
  route({
    method: 'GET',
    path: '/hand-ins/:handIn/code',
    summary: "A hand-in's files",
    allows: seesHandIn,
    async handle(request) {
      const { assignments, handIn, trail } = await open(request);
      const files = shownFiles(assignments.record.filesOf(handIn.work));
      const back = { href: `/hand-ins/${handIn.id}`, label: 'Receipt' };
      const title = `The code of hand-in ${receiptOf(handIn)}`;
      return { title, json: { files }, body: <CodePage title={title} trail={[...trail, back]} files={files} /> };
    },
  }),
];

/** What cannot be opened is turned down at once, while there is still time to send it again. */
async function workIn({ files }: RouteRequest<unknown>): Promise<TidiedWork> {
  if (files.length === 0) throw new InputError("No file came with that. Choose your player's files, or a zip of them.");
  const work = await tidyUpload(files);
  if (work.refused) throw new InputError(`This was not handed in. ${work.refused.message}`);
  if ([...work.files.values()].reduce((sum, { length }) => sum + length, 0) > MAX_UPLOAD_BYTES)
    throw new InputError(
      `This was not handed in, since it unpacks to more than ${MAX_UPLOAD_BYTES / 1e6} MB. Send only your own files.`,
    );
  return work;
}

async function open(requester: Requester): Promise<{ assignments: Assignments; handIn: HandIn; trail: Link[] }> {
  const handIn = found(handInById(requester.arena, requester.id('handIn')), 'hand-in');
  const assignments = await assignmentsOf(requester, handIn.course_id);
  const stage = { href: stagePath(handIn.course_id, handIn.stage), label: `Stage ${handIn.stage}` };
  return { assignments, handIn, trail: [linkTo(assignments.course), stage] };
}

function receipt(
  assignments: Assignments,
  handIn: HandIn,
): { handInId: number; url: string; receipt: string; arrivedAt: string; arrived: string; daysLate: number } {
  const { arena, course } = assignments;
  const { id, stage, arrived_at: time } = handIn;
  const terms = termsOf(assignments, found(studentById(arena, handIn.student_id), 'student'), stage);
  return {
    ...{ handInId: id, url: `${arena.origin}/hand-ins/${id}`, receipt: receiptOf(handIn) },
    ...{ arrivedAt: new Date(time).toISOString(), arrived: zonedText(time, course.timezone) },
    daysLate: terms.latenessAt(time).days ?? 0,
  };
}
