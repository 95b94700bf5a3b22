// The grades that an LMS should hold. A row stays until it is known to have arrived, and says so afterwards.
import type { Arena } from '../arena.js';

export interface DeliveryCounts {
  readonly arrived: number;
  readonly waiting: number;
  /** Of those that wait, the ones that have been tried. */
  readonly delayed: number;
  readonly refused: number;
}

const OF_COURSE = 'lms_course_id IN (SELECT id FROM lms_courses WHERE course_id = ?)';
/** Moodle refuses a second score within the same second. */
const ANEW = `state = 'waiting', revision = revision + 1, attempts = 0, problem = NULL, retry_at = coalesce(stamped_at + 1000, 0)`;

/** To be called in the transaction that changes the released grades. */
export function queueDeliveries({ db }: Arena, course: number): void {
  const graded = 'released_grades WHERE score IS NOT NULL AND max_score > 0';
  db.run(
    `INSERT INTO deliveries (lms_course_id, student_id, stage, score, max_score, submitted_at)
     SELECT lms_course_id, student_id, stage, score, max_score, submitted_at
     FROM lms_students JOIN (SELECT * FROM ${graded}) USING (student_id) JOIN students ON id = student_id
     WHERE course_id = ? AND NOT dropped
     ON CONFLICT DO UPDATE SET ${ANEW}, (score, max_score, submitted_at) = (excluded.score, excluded.max_score, excluded.submitted_at)
     WHERE (score, max_score, submitted_at) IS NOT (excluded.score, excluded.max_score, excluded.submitted_at)`,
    course,
  );
  db.run(
    `UPDATE deliveries SET ${ANEW}, score = NULL WHERE ${OF_COURSE} AND score IS NOT NULL
       AND NOT EXISTS (SELECT 1 FROM ${graded} AND student_id = deliveries.student_id AND stage = deliveries.stage)`,
    course,
  );
  const isDropped = 'student_id IN (SELECT id FROM students WHERE dropped)';
  db.run(
    `DELETE FROM deliveries WHERE ${OF_COURSE} AND ((score IS NULL AND stamped_at IS NULL) OR (state != 'arrived' AND ${isDropped}))`,
    course,
  );
}

/** Undefined for a course that no LMS leads to. */
export function deliveryCounts({ db }: Arena, course: number, stage: number | null = null): DeliveryCounts | undefined {
  if (!db.get('SELECT 1 FROM lms_courses WHERE course_id = ?', course)) return undefined;
  const count = (test: string): string => `count(*) FILTER (WHERE ${test})`;
  return db.get(
    `SELECT ${count(`state = 'arrived' AND score IS NOT NULL`)} AS arrived, ${count(`state = 'waiting'`)} AS waiting,
       ${count(`state = 'waiting' AND problem IS NOT NULL`)} AS delayed, ${count(`state = 'refused'`)} AS refused
     FROM deliveries WHERE ${OF_COURSE} AND stage = coalesce(?, stage)`,
    ...[course, stage],
  );
}

export function sendAgain({ db }: Arena, course: number, withArrived: boolean): void {
  db.run(
    `UPDATE deliveries SET ${ANEW} WHERE ${OF_COURSE} AND (state != 'arrived' OR (? AND score IS NOT NULL))`,
    course,
    Number(withArrived),
  );
}

/** A stage keeps its column, unless that is a bare one and this belongs to an assignment. Then its grades go there too. */
export function adoptItem({ db }: Arena, lms: number, stage: number, url: string, isLinked: boolean): void {
  db.transaction(() => {
    const old = db.get<{ url: string; is_linked: number }>(
      'SELECT url, is_linked FROM line_items WHERE lms_course_id = ? AND stage = ?',
      lms,
      stage,
    );
    if (old && (old.is_linked || !isLinked)) return;
    db.run('INSERT OR REPLACE INTO line_items VALUES (?, ?, ?, ?)', lms, stage, url, Number(isLinked));
    if (old && old.url !== url)
      db.run(`UPDATE deliveries SET ${ANEW} WHERE lms_course_id = ? AND stage = ? AND score IS NOT NULL`, lms, stage);
  });
}
