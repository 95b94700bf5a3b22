import { afterEach, expect, test, vi } from 'vitest';
import { parseCourse } from './course.js';
import { latenessOf } from './lateness.js';
import { unmatchedReferences } from '../term/course-references.js';

const parse = (text: string) => parseCourse(text, 'ludus.yaml', []);
// The clocks in New York go back on 7 November 2027.
const DUE = 'timezone: America/New_York\nstages:\n  1: {due: 2027-11-06}\n';
const course = parse(`${DUE}late: {perDay: 10%, maxPenalty: 25%, maxDays: 5, graceMinutes: 10}
extensions:
  007: 2 days
  Wren@example.edu: {1: "Nov 20, 2027 5pm"}`);
const student = (id: string, ...aliases: string[]) => ({ id, name: id, aliases });
const lateness = (submittedAt?: string, who = student('7'), markedLate = false) =>
  latenessOf(course, 1, who, { submittedAt, markedLate });

afterEach(() => vi.unstubAllEnvs());

test.each([
  ['2027-11-06T23:59:59', 0, 0],
  ['2027-11-07T04:09:00Z', 0, 0],
  ['2027-11-07T04:10:00Z', 1, 0.1],
  ['2027-11-07T23:59:00-05:00', 1, 0.1],
  ['2027-11-08T00:00:00', 2, 0.2],
  ['2027-11-08', 2, 0.2],
  ['2027-11-11T12:00:00', 5, 0.25],
  ['2027-11-12T12:00:00', 6, 1],
])("%s is %i days late, whatever the grader's own time zone", (moment, days, penalty) => {
  for (const zone of ['Pacific/Auckland', 'America/Los_Angeles']) {
    vi.stubEnv('TZ', zone);
    expect(lateness(moment)).toMatchObject({ late: days > 0, days, penalty });
  }
});

test('an extension goes by id or alias, and the note tells of it', () => {
  expect(lateness('2027-11-09T08:00:00', student('007')).note).toBe(
    'Due 8 November 2027 at 23:59 (America/New_York), with your extension. Handed in 9 November 2027 at 08:00: 1 day late. That costs 10% of the points earned.',
  );
  expect(lateness('2027-11-20T17:00:00', student('8', 'wren@example.edu'), true).late).toBe(false);
  expect(unmatchedReferences(course, [student('7', 'wren@example.edu')])).toEqual([
    { file: 'ludus.yaml, line 6', reason: expect.stringContaining('"007"') },
  ]);
});

test('work that is only marked late costs nothing', () => {
  expect(lateness(undefined, student('7'), true)).toMatchObject({ late: true, days: null, penalty: 0 });
  expect(lateness(undefined)).toEqual({ late: false, days: 0, penalty: 0 });
});

test.each([
  ['stages:\n  1:\n    due: 2027-11-06', 'line 3: a due date needs a time zone'],
  ['timezone: new york', 'Did you mean America/New_York?'],
  ['timezone: EST', 'line 1: "EST" is not the name of a time zone'],
  [`${DUE}  2: {due: 3/4/2028}`, 'line 4: "3/4/2028" could be'],
  [`${DUE}  stage 1: {}`, 'line 4: stage 1 is given twice'],
  ['late:\n  per_day: 10%', 'line 2: there is no setting "per_day" under late. Did you mean perDay?'],
  ['lateness:\n  perDay: 10%', 'line 1: there is no setting "lateness"'],
  [`${DUE}extensions:\n  a: {2: 1}`, 'line 5: stage 2 has no due date'],
  [`${DUE}extensions:\n  a: 36 hours`, 'line 5: an extension is whole days'],
  [`${DUE}  2: {due: 2027-12-01}\nextensions:\n  a: 2027-12-05`, 'line 6: say which stage'],
])('%j is reported by its line', (text, message) => {
  expect(() => parse(text)).toThrow(message);
});

test.each([
  ['2027-11-06T23:59:00', '', 'Handed in 6 November 2027 at 23:59.'],
  ['2027-11-07T00:00:00', 'late: {graceMinutes: 10}', 'at 00:00, within the 10 minutes of grace.'],
  ['2027-11-07T00:00:00', '', '1 day late. Nothing was taken off.'],
  ['2027-11-07T00:00:00', 'late: {maxDays: 0}', '1 day late. Late work earns no points.'],
  ['2027-11-09T00:00:00', 'late: {maxDays: 2}', 'Work that is more than 2 days late earns no points.'],
])('the note for %s under "%s" says what was decided', (submittedAt, policy, words) => {
  const { note } = latenessOf(parse(DUE + policy), 1, student('7'), { submittedAt, markedLate: false });
  expect(note).toContain(words);
  expect(note).not.toContain('extension');
});

test('a stage with no due date, or work with no time, costs nothing, and says which is missing', () => {
  const marked = { submittedAt: '2040-01-01T00:00:00', markedLate: true };
  expect(latenessOf(course, 2, student('7'), marked)).toMatchObject({
    penalty: 0,
    days: null,
    note: expect.stringContaining('no due date'),
  });
  expect(lateness(undefined, student('7'), true).note).toContain('the time at which it came is not known');
});

test('an extension that fits one student of several is matched', () => {
  expect(unmatchedReferences(course, [student('007'), student('8', 'wren@example.edu')])).toEqual([]);
});
