import { at, plural, quote } from '@ludus/core';
import { Temporal } from '#temporal';
import type { Lateness, Student, Unmatched } from '../grade/class.js';
import type { Course } from './course.js';
import type { LatePolicy } from './deadlines.js';
import { MONTHS } from './moments.js';

const DAY = 24 * 60;
const ON_TIME: Lateness = { late: false, days: 0, penalty: 0 };

/** Times are compared to the minute on the course's own clock, so a day on which the clocks change is still one day. */
export function latenessOf(
  course: Course,
  stage: number,
  student: Student,
  { submittedAt, markedLate }: { readonly submittedAt?: string; readonly markedLate: boolean },
): Lateness {
  const { timezone = 'UTC', late: policy } = course;
  const classDue = course.due.get(stage);
  if (classDue === undefined || submittedAt === undefined) {
    const unknown = submittedAt === undefined ? 'the time at which it came is not known' : 'no due date is set';
    const note = `This work was marked late, but ${unknown}, so nothing was taken off.`;
    return markedLate ? { late: true, days: null, penalty: 0, note } : ON_TIME;
  }

  const endOf = (moment: string): number => clockMinutes(moment, timezone) + (hasTime(moment) ? 0 : DAY - 1);
  const extended = [...course.extensions]
    .filter(([id]) => isKnownAs(student, id))
    .flatMap(([, stages]) => stages.get(stage) ?? [])
    .map((extension) => ('due' in extension ? endOf(extension.due) : endOf(classDue) + extension.days * DAY));
  const due = Math.max(endOf(classDue), ...extended);
  // A date alone counts from its first minute, which gives the days that are certain.
  const came = clockMinutes(submittedAt, timezone);
  const facts =
    `Due ${dateOf(due)} at ${timeOf(due)} (${timezone})${due > endOf(classDue) ? ', with your extension' : ''}. ` +
    `Handed in ${dateOf(came)}${hasTime(submittedAt) ? ` at ${timeOf(came)}` : ''}`;
  if (came <= due + policy.graceMinutes) {
    const grace = came > due ? `, within the ${plural(policy.graceMinutes, 'minute')} of grace` : '';
    return { ...ON_TIME, note: `${facts}${grace}.` };
  }
  const days = Math.ceil((came - due) / DAY);
  const { penalty, cost } = costOf(days, policy);
  return { late: true, days, penalty, note: `${facts}: ${plural(days, 'day')} late. ${cost}` };
}

/** Extensions for ids that nobody in the class has. A slip in one would otherwise cost a student points unseen. */
export function unmatchedExtensions(course: Course, students: readonly Student[]): Unmatched[] {
  return [...course.extensions.keys()]
    .filter((id) => !students.some((student) => isKnownAs(student, id)))
    .map((id) => ({
      file: course.placeOf('extensions', id),
      reason: `There is an extension for ${quote(id)}, but no student has that id.`,
    }));
}

function isKnownAs({ id, aliases }: Student, reference: string): boolean {
  return [id, ...aliases].some((name) => name.toLowerCase() === reference.toLowerCase());
}

function costOf(days: number, { perDay, maxPenalty, maxDays }: LatePolicy): { penalty: number; cost: string } {
  if (maxDays !== undefined && days > maxDays) {
    const work = maxDays === 0 ? 'Late work' : `Work that is more than ${plural(maxDays, 'day')} late`;
    return { penalty: 1, cost: `${work} earns no points.` };
  }
  const penalty = Number(Math.min(days * perDay, maxPenalty).toFixed(6));
  const percent = Number((penalty * 100).toFixed(2));
  return { penalty, cost: penalty === 0 ? 'Nothing was taken off.' : `That costs ${percent}% of the points earned.` };
}

const hasTime = (moment: string): boolean => moment.length > 'YYYY-MM-DD'.length;
const START = new Temporal.PlainDateTime(1970, 1, 1);

/** What the zone's calendar and clock show at this moment, as minutes since they showed the start of 1970. */
export function clockMinutes(moment: string, timeZone: string): number {
  const shown =
    hasTime(moment) && /(Z|[-+]\d\d:?\d\d)$/.test(moment)
      ? Temporal.Instant.from(moment).toZonedDateTimeISO(timeZone).toPlainDateTime()
      : Temporal.PlainDateTime.from(moment);
  return START.until(shown, { smallestUnit: 'minute', largestUnit: 'minute', roundingMode: 'floor' }).minutes;
}

function dateOf(minutes: number): string {
  const { day, month, year } = START.add({ minutes });
  return `${day} ${at(MONTHS, month - 1)} ${year}`;
}

function timeOf(minutes: number): string {
  return START.add({ minutes }).toPlainTime().toString({ smallestUnit: 'minute' });
}
