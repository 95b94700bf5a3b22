// Dates and times as people and spreadsheets write them.
import { accept, quote, refuse, type Checked, type Refusal } from '@ludus/core';

export const MONTHS = 'January February March April May June July August September October November December'.split(
  ' ',
);

/** Hours east of UTC. Names with several meanings, such as CST, IST and BST, are left out. */
const ZONES = new Map(
  Object.entries({
    ...{ z: 0, utc: 0, gmt: 0, cet: 1, cest: 2, eet: 2, eest: 3, jst: 9, aest: 10, aedt: 11, nzst: 12, nzdt: 13 },
    ...{ est: -5, edt: -4, cdt: -5, mst: -7, mdt: -6, pst: -8, pdt: -7, akst: -9, akdt: -8, hst: -10 },
  }),
);

const MAX_LENGTH = 100;
const WEEKDAY = /^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? /;
const DATE =
  /^(\d{1,4}|[a-z]{3,9})(?:st|nd|rd|th)?([-/., ]+)(?:of )?(\d{1,2}|[a-z]{3,9})(?:st|nd|rd|th)?[-/., ]+(\d{4}|\d{1,2})(?![\d:])\.?/;
const TIME = /^(\d{1,2})(?:[:.h]?(\d\d)(?:[:.](\d\d)(?:[.,]\d+)?)?)?(?!\d) ?(?:([ap])\.? ?m\b\.?)? ?(.*)$/;

/**
 * The same moment in ISO 8601: `2027-03-04` for a date alone, `2027-03-04T23:59:00` with a time, and with an offset
 * only if one was given. `order` says how to read a date such as 3/4/2027, which is refused without it with the code
 * `ambiguous-date`.
 */
export function parseMoment(text: string, order?: 'dmy' | 'mdy'): Checked<string> {
  const refusal = (cause: string, code = 'bad-date'): Refusal =>
    refuse(code, `${quote(text.trim())} ${cause} Write it like 2027-03-24 23:59.`);
  if (text.length > MAX_LENGTH) return refusal('is too long to be a date.');
  const tidy = text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\u2010-\u2015\u2212]/g, '-')
    .replace(/\s+/g, ' ')
    .trim()
    .replace(WEEKDAY, '')
    .replace(/^(20\d\d)(\d\d)(\d\d)(?!\d)/, '$1-$2-$3');
  if (/^\d{5}([.,]\d+)?$/.test(tidy))
    return refusal("is a spreadsheet's number for a date, and spreadsheets count from different days.");
  const [whole, first = '', separator = '', second = '', third = ''] = DATE.exec(tidy) ?? [];
  if (whole === undefined) return refusal('is not a date with a day, a month and a year.');

  let [year, month, day] = [third, second, first];
  if (/^\d{4}$/.test(first)) [year, day] = [first, third];
  else if (/^[a-z]/.test(first)) [month, day] = [first, second];
  else if (/^\d/.test(second)) {
    if (third.length < 4 && separator === '-' && order === undefined)
      return refusal('could start or end with the year.', 'ambiguous-date');
    // Nobody puts the month first between dots.
    const isDayFirst = Number(first) > 12 || Number(first) === Number(second) || separator.startsWith('.');
    const reading = order ?? (isDayFirst ? 'dmy' : Number(second) > 12 ? 'mdy' : undefined);
    if (reading === undefined) {
      const named = (d: string, m: string): string => `${Number(d)} ${MONTHS[Number(m) - 1] ?? m}`;
      return refusal(`could be ${named(first, second)} or ${named(second, first)}.`, 'ambiguous-date');
    }
    if (reading === 'mdy') [month, day] = [first, second];
  }
  const monthNumber = /^\d/.test(month)
    ? Number(month)
    : MONTHS.findIndex((name) => name.toLowerCase().startsWith(month)) + 1;
  if (monthNumber === 0 && !/^\d/.test(month)) return refusal('does not have the English name of a month.');
  const date = `${year.length === 2 ? `20${year}` : year}-${twoDigits(monthNumber)}-${twoDigits(day)}`;
  const start = Date.parse(`${date}T00:00:00Z`);
  if (!/^\d{4}-\d\d-\d\d$/.test(date) || !(start >= 0) || !new Date(start).toISOString().startsWith(date))
    return refusal('is not a day in the calendar.');

  const rest = tidy.slice(whole.length).replace(/^(?:t(?=\d)|[-,@_ ]+(?:at )?)/, '');
  if (rest === '') return accept(date);
  if (rest.startsWith('midnight')) return refusal('could be the start or the end of that day.', 'ambiguous-time');
  const [, hours, minutes, seconds = '00', half, zone = ''] = TIME.exec(rest.replace(/^(12 )?noon/, '12:00')) ?? [];
  const isEndOfDay = hours === '24' && minutes === '00' && seconds === '00' && !half;
  const isTime =
    (minutes ?? half) !== undefined &&
    (Number(hours) <= (half ? 12 : 23) || isEndOfDay) &&
    Number(minutes ?? 0) < 60 &&
    Number(seconds) < 60;
  if (!isTime) return refusal('does not end with a time of day.');
  const offset = readOffset(zone);
  if (offset === undefined)
    return refusal(`ends with ${quote(zone.toUpperCase())}, which is not one certain time zone, as -06:00 would be.`);
  const hour = half ? (Number(hours) % 12) + (half === 'p' ? 12 : 0) : Number(hours);
  const moment = new Date(start + ((hour * 60 + Number(minutes ?? 0)) * 60 + Number(seconds)) * 1000);
  return accept(moment.toISOString().slice(0, 19) + offset);
}

function readOffset(zone: string): string | undefined {
  if (zone === '') return '';
  const named = ZONES.get(zone.replace(/^\((.*)\)$/, '$1'));
  if (named !== undefined) return named === 0 ? 'Z' : `${named < 0 ? '-' : '+'}${twoDigits(Math.abs(named))}:00`;
  const [, sign, hours = '', minutes = '00'] =
    /^(?:utc|gmt)? ?([-+])(\d{1,2})(?::?([0-5]\d))?(?: \(.*\))?$/.exec(zone) ?? [];
  return sign && Number(hours) <= 14 ? `${sign}${twoDigits(hours)}:${minutes}` : undefined;
}

function twoDigits(value: string | number): string {
  return String(value).padStart(2, '0');
}
