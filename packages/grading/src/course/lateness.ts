import { at, plural } from '@ludus/core';
import { Temporal } from '#temporal';
import type { Lateness, Student } from '../grade/class.js';
import type { Course } from './course.js';
import type { Extension, LatePolicy } from './deadlines.js';
import { MONTHS } from './moments.js';

export const DAY_MINUTES = 24 * 60;
const ON_TIME: Lateness = { late: false, days: 0, penalty: 0 };

/** All that is known of when some work came. */
export interface Timing {
  readonly submittedAt?: string;
  /** The download says "late", and no more. */
  readonly markedLate: boolean;
  /** As an LMS or a sheet states it. It beats `submittedAt`, since an LMS allows for extensions of its own. */
  readonly lateMinutes?: number;
}

/** In `clockMinutes`. */
interface DueDate {
  readonly own: number;
  /** Without the student's extension. */
  readonly usual: number;
}

/**
 * Times are compared to the minute on the course's own clock, so a day on which the clocks change is still one day.
 * `slipDays` are those that the student has left.
 */
export function latenessOf(course: Course, stage: number, student: Student, timing: Timing, slipDays = 0): Lateness {
  const { late: policy } = course;
  const found = minutesLate(course, dueDateOf(course, stage, student), timing);
  if (!found) {
    const unknown = timing.submittedAt === undefined ? 'the time at which it came is not known' : 'no due date is set';
    const note = `This work was marked late${policy.by === 'lms' ? `. ${LEFT_TO_LMS}` : `, but ${unknown}, so nothing was taken off.`}`;
    return timing.markedLate ? { late: true, days: null, penalty: 0, note } : ON_TIME;
  }
  const { minutes, facts } = found;
  if (minutes <= policy.graceMinutes) {
    const grace = minutes > 0 ? `, within the ${plural(policy.graceMinutes, 'minute')} of grace` : '';
    return { ...ON_TIME, note: `${facts}${grace}.` };
  }
  const days = Math.ceil(minutes / DAY_MINUTES);
  // Slip days are kept where they would save nothing.
  const usable = Math.min(days, slipDays);
  const spent = costOf(days - usable, policy).penalty < costOf(days, policy).penalty ? usable : 0;
  const { penalty, cost } = costOf(days - spent, policy);
  const slip =
    spent === 0
      ? ''
      : ` You used ${plural(spent, 'slip day')}${spent < days ? `, so ${plural(days - spent, 'day counts', 'days count')}` : ''}.`;
  const note = `${facts}: ${plural(days, 'day')} late.${slip} ${cost}`;
  return { late: true, days, penalty, ...(spent > 0 && { slipDays: spent }), note };
}

function minutesLate(
  course: Course,
  due: DueDate | undefined,
  { submittedAt, lateMinutes }: Timing,
): { minutes: number; facts: string } | undefined {
  const { timezone = 'UTC' } = course;
  const extra = due ? due.own - due.usual : 0;
  const extended = extra > 0 ? ', with your extension' : '';
  const dueText = due ? `Due ${dateOf(due.own)} at ${timeOf(due.own)} (${timezone})${extended}. ` : '';
  // A date alone counts from its first minute, which gives the days that are certain.
  const came = submittedAt === undefined ? undefined : clockMinutes(submittedAt, timezone);
  const byClock = due && came !== undefined ? came - due.own : undefined;
  if (lateMinutes !== undefined) {
    // The stated lateness may already allow for the extension, which must not then count twice.
    const minutes = extra > 0 && byClock !== undefined ? Math.min(lateMinutes, byClock) : lateMinutes - extra;
    // An LMS rounds down to the hour, so a clock that agrees with it that far is the more exact.
    const agrees = byClock !== undefined && (minutes > 0 ? byClock >= minutes && byClock < minutes + 60 : byClock <= 0);
    if (!agrees) return { minutes, facts: `${dueText}Handed in ${minutes > 0 ? 'after the due date' : 'on time'}` };
  }
  if (byClock === undefined || came === undefined) return undefined;
  return {
    minutes: byClock,
    facts: `${dueText}Handed in ${dateOf(came)}${hasTime(submittedAt ?? '') ? ` at ${timeOf(came)}` : ''}`,
  };
}

/** Whether the student's time for this stage has run out. Undefined for a stage with no due date. */
export function isPastDue(course: Course, stage: number, student: Student, now: string): boolean | undefined {
  const due = dueDateOf(course, stage, student);
  return due && clockMinutes(now, course.timezone ?? 'UTC') > due.own + course.late.graceMinutes;
}

/** A student's own due date on the course's clock, as in 2030-04-12T23:59. */
export function dueMomentOf(course: Course, stage: number, student: Student): string | undefined {
  const due = dueDateOf(course, stage, student);
  return due && onClock(due.own).toISOString().slice(0, 'YYYY-MM-DDTHH:MM'.length);
}

function dueDateOf(course: Course, stage: number, student: Student): DueDate | undefined {
  const classDue = course.due.get(stage);
  if (classDue === undefined) return undefined;
  const endOf = (moment: string): number =>
    clockMinutes(moment, course.timezone ?? 'UTC') + (hasTime(moment) ? 0 : DAY_MINUTES - 1);
  const datesIn = (all: Course['sections'], isTheirs: (name: string) => boolean, from: number): number[] =>
    [...(all ?? [])]
      .filter(([name]) => isTheirs(name))
      .flatMap(([, stages]): Extension | [] => stages.get(stage) ?? [])
      .map((extension) => ('due' in extension ? endOf(extension.due) : from + extension.days * DAY_MINUTES));
  const ofSections = datesIn(course.sections, (name) => isInSection(student, name), endOf(classDue));
  const usual = ofSections.length > 0 ? Math.max(...ofSections) : endOf(classDue);
  return { usual, own: Math.max(usual, ...datesIn(course.extensions, (id) => isKnownAs(student, id), usual)) };
}

export function isKnownAs({ id, aliases }: Student, reference: string): boolean {
  return [id, ...aliases].some((name) => name.toLowerCase() === reference.toLowerCase());
}

/** Canvas puts all of a student's sections in one cell: "A, B, and C". */
export function isInSection({ section = '' }: Pick<Student, 'section'>, name: string): boolean {
  return [section, ...section.split(/,? and |, /)].some((own) => own.toLowerCase() === name.toLowerCase());
}

/** Whether Ludus can take anything off for lateness in this course. */
export function chargesLateness({ perDay, maxPenalty, maxDays }: LatePolicy): boolean {
  return (perDay > 0 && maxPenalty > 0) || maxDays !== undefined;
}

const LEFT_TO_LMS = "Nothing was taken off here: your course's gradebook applies the late policy.";

function costOf(days: number, { perDay, maxPenalty, maxDays, by }: LatePolicy): { penalty: number; cost: string } {
  if (by === 'lms') return { penalty: 0, cost: LEFT_TO_LMS };
  if (maxDays !== undefined && days > maxDays) {
    const work = maxDays === 0 ? 'Late work' : `Work that is more than ${plural(maxDays, 'day')} late`;
    return { penalty: 1, cost: `${work} earns no points.` };
  }
  const penalty = Number(Math.min(days * perDay, maxPenalty).toFixed(6));
  const percent = Number((penalty * 100).toFixed(2));
  return { penalty, cost: penalty === 0 ? 'Nothing was taken off.' : `That costs ${percent}% of the points earned.` };
}

export const hasTime = (moment: string): boolean => moment.length > 'YYYY-MM-DD'.length;
const START = new Temporal.PlainDateTime(1970, 1, 1);
/** A term's grades ask for the same few thousand moments again and again, and Temporal is slow. */
const known = new Map<string, number>();
const MOST_KNOWN = 100_000;

/** What the zone's calendar and clock show at this moment, as minutes since they showed the start of 1970. */
export function clockMinutes(moment: string, timeZone: string): number {
  const key = `${moment} ${timeZone}`;
  const minutes = known.get(key) ?? readClock(moment, timeZone);
  if (known.size >= MOST_KNOWN) known.clear();
  known.set(key, minutes);
  return minutes;
}

function readClock(moment: string, timeZone: string): number {
  const shown =
    hasTime(moment) && /(Z|[-+]\d\d:?\d\d)$/.test(moment)
      ? Temporal.Instant.from(moment).toZonedDateTimeISO(timeZone).toPlainDateTime()
      : Temporal.PlainDateTime.from(moment);
  return START.until(shown, { smallestUnit: 'minute', largestUnit: 'minute', roundingMode: 'floor' }).minutes;
}

/** "4 March 2027 at 21:14", on the course's clock. */
export function momentText(moment: string, { timezone = 'UTC' }: Course): string {
  const minutes = clockMinutes(moment, timezone);
  return `${dateOf(minutes)} at ${timeOf(minutes)}`;
}

function dateOf(minutes: number): string {
  const date = onClock(minutes);
  return `${date.getUTCDate()} ${at(MONTHS, date.getUTCMonth())} ${date.getUTCFullYear()}`;
}

function timeOf(minutes: number): string {
  return onClock(minutes).toISOString().slice(-'HH:MM:SS.000Z'.length, -':SS.000Z'.length);
}

/** Its fields in UTC are what the course's clock shows. */
function onClock(minutes: number): Date {
  return new Date(minutes * 60_000);
}
