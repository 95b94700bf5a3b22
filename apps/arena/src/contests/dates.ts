// A competition's dates, on the clock of its own time zone.
import { InputError, unwrap } from '@ludus/core';
import { parseMoment, type Course } from '@ludus/grading';
import { Temporal } from 'temporal-polyfill';
import type { Competition } from './shared.js';

const MINUTE_MS = 60_000;
const HAS_OFFSET = /(Z|[-+]\d\d:\d\d)$/;

type Dates = Pick<Competition, 'opens_at' | 'closes_at'>;

export function zoneOf({ timezone = 'UTC' }: Course): string {
  return timezone;
}

const formats = new Map<string, Intl.DateTimeFormat>();

export function dateText(time: number, timeZone: string): string {
  const format =
    formats.get(timeZone) ?? new Intl.DateTimeFormat('en-GB', { timeZone, dateStyle: 'medium', timeStyle: 'short' });
  formats.set(timeZone, format);
  return format.format(time);
}

/** The value of a `datetime-local` input. */
export function dateField(time: number | null, zone: string): string {
  if (time === null) return '';
  const onClock = Temporal.Instant.fromEpochMilliseconds(time).toZonedDateTimeISO(zone).toPlainDateTime();
  return onClock.toString({ smallestUnit: 'minute' });
}

/**
 * To the minute. A date alone means `timeOfDay` on that date. On a night when the clocks change, a time that comes twice
 * means the first, and one that is skipped moves on with the clocks.
 */
export function readDate(text: string, zone: string, label: string, timeOfDay = '00:00'): number | null {
  if (text.trim() === '') return null;
  const moment = unwrap(parseMoment(text), label);
  const instant = HAS_OFFSET.test(moment)
    ? Temporal.Instant.from(moment)
    : Temporal.PlainDateTime.from(moment.includes('T') ? moment : `${moment}T${timeOfDay}`)
        .toZonedDateTime(zone)
        .toInstant();
  return instant.round({ smallestUnit: 'minute', roundingMode: 'floor' }).epochMilliseconds;
}

/** The closing minute itself is still in time. */
function isClosed({ closes_at: closes }: Dates): boolean {
  return closes !== null && Date.now() >= closes + MINUTE_MS;
}

export function datesText(dates: Dates, zone: string): string {
  const { opens_at: opens, closes_at: closes } = dates;
  const when = (time: number): string => `${dateText(time, zone)} (${zone})`;
  if (opens !== null && Date.now() < opens) return `Uploads open on ${when(opens)}.`;
  if (closes === null) return 'Uploads are open.';
  return `Uploads ${isClosed(dates) ? 'closed' : 'close'} on ${when(closes)}.`;
}

export function whyShut(dates: Dates): string | undefined {
  if (isClosed(dates)) return 'This competition has closed, so players can no longer be uploaded or changed.';
  return dates.opens_at !== null && Date.now() < dates.opens_at ? 'This competition has not opened yet.' : undefined;
}

export function refuseIfShut(dates: Dates): void {
  const reason = whyShut(dates);
  if (reason !== undefined) throw new InputError(reason);
}
