// When a competition takes uploads.
import { InputError } from '@ludus/core';
import type { Arena } from '../arena.js';
import { settingsIn } from '../stored-course.js';
import { MINUTE_MS, zonedText } from '../times.js';
import type { Competition } from './shared.js';

type Dates = Pick<Competition, 'opens_at' | 'closes_at' | 'archived'>;

/** That of its own settings, or else its course's. */
export function zoneOf(
  { db }: Arena,
  { settings, course_id: course }: Pick<Competition, 'settings' | 'course_id'>,
): string {
  const sql = 'SELECT timezone FROM courses WHERE id = ?';
  return settingsIn(settings).timezone ?? db.get<{ timezone: string }>(sql, course)?.timezone ?? 'UTC';
}

/** The closing minute itself is still in time. */
function isClosed({ closes_at: closes }: Dates): boolean {
  return closes !== null && Date.now() >= closes + MINUTE_MS;
}

export function datesText(dates: Dates, zone: string): string {
  const { opens_at: opens, closes_at: closes } = dates;
  const when = (time: number): string => zonedText(time, zone);
  if (dates.archived) return 'This competition is archived.';
  if (opens !== null && Date.now() < opens) return `Uploads open on ${when(opens)}.`;
  if (closes === null) return 'Uploads are open.';
  return `Uploads ${isClosed(dates) ? 'closed' : 'close'} on ${when(closes)}.`;
}

export function whyShut(dates: Dates): string | undefined {
  if (dates.archived || isClosed(dates))
    return 'This competition has closed, so players can no longer be uploaded or changed.';
  return dates.opens_at !== null && Date.now() < dates.opens_at ? 'This competition has not opened yet.' : undefined;
}

export function refuseIfShut(dates: Dates): void {
  const reason = whyShut(dates);
  if (reason !== undefined) throw new InputError(reason);
}
