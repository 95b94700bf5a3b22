// The graded checks. What is still to be checked follows from the record, so no queue can lose it.
import { openCourseGame, type CourseGame } from '@ludus/grading';
import type { LackingCheck } from '@ludus/grading/hosted';
import { VERSION } from '../platform/version.js';
import type { Bench, TaskSource } from '../platform/worker.js';
import { conditionsOf } from '../stored-course.js';
import { MINUTE_MS } from '../times.js';
import { openAssignments, termOf, type Assignments } from './course.js';
import { eraseLeavers } from './leavers.js';
import { openProposal } from './proposals.js';
import { settle } from './settle.js';

/** After each failure of ours in turn, and then after every one. */
const RETRY_MS = [5000, MINUTE_MS, 10 * MINUTE_MS, 60 * MINUTE_MS];

interface Job {
  readonly assignments: Assignments;
  readonly syllabus: CourseGame;
  readonly check: LackingCheck;
}

export class Grading implements TaskSource {
  /** By course: the stamp that it was last looked at under, and what it then lacked. */
  private readonly plans = new Map<
    number,
    { readonly stamp: string; readonly jobs: Job[]; readonly retryAt?: number }
  >();
  /** By course and key. */
  private readonly running = new Set<string>();

  constructor(private readonly bench: Bench) {}

  async sumUp(): Promise<void> {
    const { arena } = this.bench;
    for (const { id, stamp } of this.changed()) {
      try {
        await this.plan(id);
      } catch (err) {
        // One course's trouble, such as a game that is no longer installed, must not hold up the others.
        arena.log.error({ err, course: id }, 'grades could not be worked out');
        this.plans.set(id, { stamp, jobs: [], retryAt: Date.now() + MINUTE_MS });
      }
    }
  }

  /** Courses take turns. */
  next(): Promise<void> | 'wait' | undefined {
    const { db } = this.bench.arena;
    for (const [course, plan] of [...this.plans].filter(([, { jobs }]) => jobs.length > 0)) {
      const sql = 'SELECT key FROM check_attempts WHERE course_id = ? AND retry_at > ?';
      const resting = new Set(db.all<{ key: string }>(sql, course, Date.now()).map(({ key }) => key));
      const job = plan.jobs.find(({ check: { key } }) => !resting.has(key) && !this.running.has(`${course} ${key}`));
      if (!job) continue;
      plan.jobs.splice(plan.jobs.indexOf(job), 1);
      this.plans.delete(course);
      this.plans.set(course, plan);
      return this.run(job, plan.jobs.length > 0 ? 1 : this.bench.pool.capacity);
    }
    return this.changed().length > 0 ? 'wait' : undefined;
  }

  private changed(): { id: number; stamp: string }[] {
    const rows = this.bench.arena.db.all<{ id: number; stamp: string; settle_at: number | null }>(
      'SELECT id, stamp, settle_at FROM assignments JOIN courses ON id = course_id WHERE NOT closed OR settled IS NOT stamp OR settle_at <= ?',
      Date.now(),
    );
    return rows.filter(({ id, stamp, settle_at: due }) => {
      const plan = this.plans.get(id);
      return plan?.stamp !== stamp || Date.now() >= (plan.retryAt ?? due ?? Infinity);
    });
  }

  private async plan(id: number): Promise<void> {
    const { arena } = this.bench;
    const proposal = await openProposal(arena, id);
    const assignments = proposal?.assignments ?? (await openAssignments(arena, id));
    if (!assignments || this.bench.isStopping) return;
    const { syllabus, row } = assignments;
    const jobs = termOf(assignments)
      .lacking()
      .map((check) => ({ assignments, syllabus, check }));
    settle(assignments);
    if (proposal)
      jobs.push(...proposal.lacking().map((check) => ({ assignments, syllabus: proposal.syllabus, check })));
    this.plans.set(id, { stamp: row.stamp, jobs });
    const isIdle = jobs.length === 0 && ![...this.running].some((name) => name.startsWith(`${id} `));
    if (isIdle || assignments.course.closed) eraseLeavers(assignments);
  }

  private async run({ assignments, syllabus, check }: Job, width: number): Promise<void> {
    const { arena, pool } = this.bench;
    const { db, log } = arena;
    const [course, { key }] = [assignments.course.id, check];
    // It may have been finished since the plan was made, or its course deleted.
    if (check.isMade() || !db.get('SELECT 1 FROM courses WHERE id = ?', course)) return;
    // Attempts are counted when they begin, so that work which brings the arena down does so ever more rarely.
    const { attempts = 0 } =
      db.get<{ attempts: number }>(
        'SELECT attempts FROM check_attempts WHERE course_id = ? AND key = ?',
        course,
        key,
      ) ?? {};
    const retryAt = (): number => Date.now() + (RETRY_MS[Math.min(attempts, RETRY_MS.length - 1)] ?? 0);
    db.run(
      `INSERT INTO check_attempts VALUES (?, ?, 1, ?, NULL) ON CONFLICT DO UPDATE SET attempts = attempts + 1, retry_at = excluded.retry_at`,
      ...[course, key, retryAt()],
    );
    this.running.add(`${course} ${key}`);
    try {
      const problem = await onTrack(syllabus, check)
        .then((own) =>
          check.make(
            { syllabus: own, conditions: conditionsOf(own), pool },
            { secret: assignments.row.secret, width, ludusVersion: VERSION },
          ),
        )
        .catch((error: Error) => error.message);
      if (problem === undefined || this.bench.isStopping)
        db.run('DELETE FROM check_attempts WHERE course_id = ? AND key = ?', course, key);
      else
        db.run(
          'UPDATE check_attempts SET problem = ?, retry_at = ? WHERE course_id = ? AND key = ?',
          problem,
          retryAt(),
          course,
          key,
        );
      if (problem === undefined) log.info({ course, key }, 'work graded');
      else if (!this.bench.isStopping) log.error({ course, key, problem }, 'work could not be graded');
    } finally {
      this.running.delete(`${course} ${key}`);
    }
  }
}

/** Work that came in an uploaded record may be on another track than the course. */
async function onTrack(syllabus: CourseGame, { track = 'player' }: LackingCheck): Promise<CourseGame> {
  const { course, gamePackage, folder } = syllabus;
  return track === (gamePackage.track ?? 'player')
    ? syllabus
    : openCourseGame(course, { ...gamePackage, track }, {}, folder);
}
