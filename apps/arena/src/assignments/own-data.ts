import { HostedRecord } from '@ludus/grading/hosted';
import type { Arena } from '../arena.js';
import { recordStore } from '../record-store.js';
import { practiceOf, receiptOf, type HandIn } from './hand-ins.js';

/** All that one person has handed in, typed in the studio, asked, and been told of their grades. */
export function exportHandIns(arena: Arena, user: number): object {
  const { db } = arena;
  const own = (columns: string, table: string): string =>
    `SELECT courses.name AS course, ${columns} FROM ${table} JOIN students ON students.id = student_id
     JOIN assignments USING (course_id) JOIN courses ON courses.id = course_id WHERE user_id = ?`;
  const handIns = db.all<HandIn & { course: string; game: string }>(
    own('hand_ins.*, course_id, game', 'hand_ins'),
    user,
  );
  const drafts = db.all<{ course: string; language: string; work: string }>(
    'SELECT name AS course, language, work FROM drafts JOIN courses ON id = course_id WHERE user_id = ?',
    user,
  );
  return {
    handIns: handIns.map((handIn) => ({
      ...{ course: handIn.course, stage: handIn.stage, receipt: receiptOf(handIn) },
      ...{ arrivedAt: new Date(handIn.arrived_at).toISOString(), check: practiceOf(arena, handIn.id) },
      files: [...new HostedRecord(recordStore(db, handIn.course_id), handIn.game).filesOf(handIn.work)].map(
        ([name, content]) => ({ name, base64: Buffer.from(content).toString('base64') }),
      ),
    })),
    grades: db.all(own('stage, score, max_score AS maxScore', 'released_grades'), user),
    regradeRequests: db.all(own('stage, question, answer', 'regrade_requests'), user),
    studio: drafts.map(({ work, ...rest }) => ({ ...rest, files: (JSON.parse(work) as { files: unknown }).files })),
  };
}
