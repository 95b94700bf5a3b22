// A competition's dates, on the clock of its own time zone.
import { InputError, unwrap } from '@ludus/core';
import { clockMinutes, parseMoment, type Course } from '@ludus/grading';
import type { Competition } from './shared.js';

const MINUTE_MS = 60_000;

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

/** What the zone's clock shows, as if it were in UTC. */
function onClock(time: number, zone: string): number {
  return clockMinutes(new Date(time).toISOString(), zone) * MINUTE_MS;
}

/** The value of a `datetime-local` input. */
export function dateField(time: number | null, zone: string): string {
  return time === null ? '' : new Date(onClock(time, zone)).toISOString().slice(0, 16);
}

/** To the minute. A date alone means `timeOfDay` on that date. */
export function readDate(text: string, zone: string, label: string, timeOfDay = '00:00'): number | null {
  if (text.trim() === '') return null;
  const moment = unwrap(parseMoment(text), label);
  const shown = clockMinutes(moment.includes('T') ? moment : `${moment}T${timeOfDay}:00`, zone) * MINUTE_MS;
  // The zone's offset depends on the answer, so the first guess is corrected once more.
  const guess = 2 * shown - onClock(shown, zone);
  return guess + shown - onClock(guess, zone);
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
