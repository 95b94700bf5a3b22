// Times on the clock of a course's own zone.
import { unwrap } from '@ludus/core';
import { parseMoment } from '@ludus/grading';
import { Temporal } from 'temporal-polyfill';

export const MINUTE_MS = 60_000;
export const DAY_MS = 24 * 60 * MINUTE_MS;
export const HAS_OFFSET = /(Z|[-+]\d\d:\d\d)$/;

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

export function zonedText(time: number, zone: string): string {
  return `${dateText(time, zone)} (${zone})`;
}

export const ZONES: readonly string[] = [...new Set(['UTC', ...Intl.supportedValuesOf('timeZone')])];

/** A region and a city, or UTC, as in a course file. */
export function isZone(name: string): boolean {
  try {
    return /^(UTC|.+\/.+)$/.test(name) && dateText(0, name) !== '';
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    return false;
  }
}
