// Sending one grade, by Assignment and Grade Services.
import { InputError } from '@ludus/core';
import { stageNumbered } from '@ludus/grading';
import * as z from 'zod';
import type { Arena } from '../arena.js';
import { mostPoints, openAssignments, stageTitle } from '../assignments/course.js';
import { found } from '../people/records.js';
import { HAS_OFFSET } from '../times.js';
import { loose } from './launch-token.js';
import { resourceOf, SCOPES } from './names.js';
import { adoptItem } from './outbox.js';
import type { LmsCourse, Platform } from './platforms.js';
import { callService, readPages } from './services.js';

const MEDIA = 'application/vnd.ims.lis.';
const ITEM = z.object({ id: z.string(), resourceId: loose, resourceLinkId: loose });

export interface Score {
  readonly stage: number;
  /** The student's. */
  readonly subject: string;
  /** Null erases the one that was sent. */
  readonly score: number | null;
  readonly max_score: number;
  readonly submitted_at: string | null;
}

/** The address of a stage's column, which is made if the LMS has none. */
export async function itemFor(arena: Arena, platform: Platform, lms: LmsCourse, stage: number): Promise<string> {
  const kept = (): string | undefined =>
    arena.db.get<{ url: string }>('SELECT url FROM line_items WHERE lms_course_id = ? AND stage = ?', lms.id, stage)
      ?.url;
  const known = kept();
  if (known !== undefined) return known;
  if (lms.items_url === null)
    throw new InputError(
      'The LMS offers no column for this stage. Link the stage as a graded assignment there, and open that link once.',
    );

  const resourceId = resourceOf(stage);
  const search = new URL(lms.items_url);
  search.searchParams.set('resource_id', resourceId);
  const scope = (JSON.parse(lms.scopes) as string[]).includes(SCOPES.readItems) ? SCOPES.readItems : SCOPES.items;
  const pages = await readPages(
    arena,
    platform,
    scope,
    search.href,
    `${MEDIA}v2.lineitemcontainer+json`,
    z.array(ITEM),
  );
  const items = pages.flat().filter((item) => item.resourceId === resourceId);
  let item = items.find(({ resourceLinkId }) => resourceLinkId) ?? items[0];
  if (!item) {
    const { syllabus } = found(await openAssignments(arena, lms.course_id), 'course');
    const own = stageNumbered(syllabus, stage);
    const type = `${MEDIA}v2.lineitem+json`;
    const body = JSON.stringify({ label: stageTitle(own), scoreMaximum: mostPoints(syllabus, own), resourceId });
    const reply = await callService(arena, platform, SCOPES.items, lms.items_url, {
      method: 'POST',
      headers: { 'content-type': type, accept: type },
      body,
    });
    item = reply.read(ITEM);
  }
  adoptItem(arena, lms.id, stage, item.id, Boolean(item.resourceLinkId));
  return kept() ?? item.id;
}

export async function sendScore(
  arena: Arena,
  platform: Platform,
  item: string,
  grade: Score,
  timestamp: number,
): Promise<void> {
  const { subject: userId, score, max_score: scoreMaximum, submitted_at: time } = grade;
  const url = new URL(item);
  url.pathname = `${url.pathname.replace(/\/$/, '')}/scores`;
  // A time from an uploaded record may be on the course's clock, which an LMS cannot place.
  const submittedAt =
    time !== null && HAS_OFFSET.test(time) && score !== null ? new Date(time).toISOString() : undefined;
  const body = JSON.stringify({
    ...{ userId, timestamp: new Date(timestamp).toISOString() },
    ...(score === null
      ? { activityProgress: 'Initialized', gradingProgress: 'NotReady' }
      : {
          activityProgress: 'Completed',
          gradingProgress: 'FullyGraded',
          scoreGiven: Math.round(score * 100) / 100,
          scoreMaximum,
        }),
    // Without these, Canvas takes each score for new work that has come just now, and so a regrade for late work.
    submission: submittedAt && { submittedAt },
    'https://canvas.instructure.com/lti/submission': { new_submission: false, submitted_at: submittedAt },
  });
  await callService(arena, platform, SCOPES.scores, url.href, {
    method: 'POST',
    headers: { 'content-type': `${MEDIA}v1.score+json` },
    body,
  });
}
