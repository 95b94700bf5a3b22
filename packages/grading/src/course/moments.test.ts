import { expect, test } from 'vitest';
import { parseMoment } from './moments.js';

test.each([
  ['2027-03-24', '2027-03-24'],
  ['20270324', '2027-03-24'],
  ['2027/3/24 9:05', '2027-03-24T09:05:00'],
  ['2027-03-24T23:59:30.123456-07:00', '2027-03-24T23:59:30-07:00'],
  ['2027-03-24 23:59:00 +0530', '2027-03-24T23:59:00+05:30'],
  ['2027-03-24T23:59Z', '2027-03-24T23:59:00Z'],
  ['2027-03-24 24:00', '2027-03-25T00:00:00'],
  ['3/24/27 11:59\u202fPM', '2027-03-24T23:59:00'],
  ['24/03/2027 12:10 a.m.', '2027-03-24T00:10:00'],
  ['4.3.2027, 23.59', '2027-03-04T23:59:00'],
  ['3/3/2027', '2027-03-03'],
  ['24-Mar-27', '2027-03-24'],
  ['24th of March 2027 at noon', '2027-03-24T12:00:00'],
  ['Sept. 4, 2027 5pm', '2027-09-04T17:00:00'],
  ['Mar 24, 2027 914 PM', '2027-03-24T21:14:00'],
  ['Wednesday, March 24, 2027 11:59:00 PM EDT', '2027-03-24T23:59:00-04:00'],
  ['Wed Mar 24 2027 10:00:00 GMT+0100 (Central European Time)', '2027-03-24T10:00:00+01:00'],
])('%s is %s', (text, value) => {
  expect(parseMoment(text)).toEqual({ ok: true, value });
});

test.each([
  ['3/4/2027', 'could be 3 April or 4 March'],
  ['27-03-24', 'start or end with the year'],
  ['2027-02-29', 'not a day in the calendar'],
  ['March 24 11:59', 'a day, a month and a year'],
  ['2027-03-24 midnight', 'start or the end'],
  ['2027-03-24 25:00', 'time of day'],
  ['2027-03-24 10:00 CST', 'not one certain time zone'],
  ['46470.5', "spreadsheet's number"],
])('%s is refused', (text, cause) => {
  expect(parseMoment(text)).toMatchObject({ ok: false, message: expect.stringContaining(cause) });
});

test('an order settles an ambiguous date', () => {
  expect(parseMoment('3/4/2027', 'dmy')).toMatchObject({ value: '2027-04-03' });
  expect(parseMoment('3/4/2027', 'mdy')).toMatchObject({ value: '2027-03-04' });
  expect(parseMoment('24/4/2027', 'mdy').ok).toBe(false);
});
