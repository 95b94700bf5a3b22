import { expect, test } from 'vitest';
import { dateField, readDate } from './times.js';

test.for([
  ['2030-01-14 09:30', 'UTC', '2030-01-14T09:30Z'],
  ['2030-01-14 09:30:59', 'Asia/Kolkata', '2030-01-14T04:00Z'],
  ['2030-07-01', 'America/New_York', '2030-07-02T03:59Z'],
  ['2030-07-01 12:00 +02:00', 'America/New_York', '2030-07-01T10:00Z'],
  // The clocks skip 02:30, and later show 01:30 or 02:30 twice.
  ['2030-03-10 02:30', 'America/New_York', '2030-03-10T07:30Z'],
  ['2030-11-03 01:30', 'America/New_York', '2030-11-03T05:30Z'],
  ['2030-11-03 01:30 EST', 'America/New_York', '2030-11-03T06:30Z'],
  ['2030-10-27 02:30', 'Europe/Berlin', '2030-10-27T00:30Z'],
] as const)('%s in %s is %s', ([text, zone, instant]) => {
  expect(readDate(text, zone, 'Closes', '23:59')).toBe(Date.parse(instant));
});

test("a field shows the zone's clock, and an empty one means no date", () => {
  expect(dateField(Date.parse('2030-07-02T03:59:30Z'), 'America/New_York')).toBe('2030-07-01T23:59');
  expect([dateField(null, 'UTC'), readDate(' ', 'UTC', 'Closes')]).toEqual(['', null]);
  expect(() => readDate('soon', 'UTC', 'Closes')).toThrow(/Closes.*not a date/);
});
