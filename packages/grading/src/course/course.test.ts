import { describe, expect, test } from 'vitest';
import { DEFAULT_COURSE, parseCourse } from './course.js';

const parse = (text: string) => parseCourse(text, 'ludus.yaml', ['quoridor']);

test('an empty file, or one with empty groups, gives the defaults', () => {
  for (const text of ['', '# nothing\n', 'limits:\n  # moveMs: 5\nstages:\n'])
    expect(parse(text).limits).toEqual(DEFAULT_COURSE.limits);
});

test('reads every setting, in any letter case', () => {
  const course = parse(
    'Game: Quoridor\nlimits:\n  movems: 500\nimports: lodash\nstages:\n  4: {points: 12.5, fullCredit: 80%, opponent: Basic}\nquoridor:\n  opening: varied\nothergame:\n  mix: [90, 10]\n',
  );
  expect(course).toMatchObject({ game: 'quoridor', limits: { moveMs: 500, matchMs: 30_000 }, imports: ['lodash'] });
  expect(course.stages.get(4)).toEqual({ points: 12.5, fullCredit: 0.8, opponent: 'basic' });
  expect(Object.fromEntries(course.options)).toEqual({ quoridor: { opening: 'varied' }, othergame: { mix: '90/10' } });
});

test('a version of Python keeps its last zero, with or without quotes', () => {
  expect(parse('runtimes: { python: 3.10, java: 21 }').runtimes).toEqual({ python: '3.10', java: 21 });
});

describe('a mistake is reported by its line', () => {
  test.each([
    ['runtimes:\n  python: 3.11.7', 'line 2: python should be a version with two numbers'],
    ['runtimes:\n  python: 3.8', 'line 2: Python 3.8 is too old'],
    ['runtimes:\n  java: 11', 'line 2: Java 11 is too old'],
    ['runtimes:\n  pyton: 3.11', 'Did you mean python?'],
    ['\nlimts:\n  moveMs: 5', 'line 2: there is no setting "limts". Did you mean limits?'],
    ['quorridor:\n  opening: varied', 'line 1: there is no setting "quorridor". Did you mean quoridor?'],
    ['limits:\n  move_ms: 5', 'line 2: there is no setting "move_ms" under limits. Did you mean moveMs?'],
    ['limits:\n  moveMs: 2s', 'line 2: moveMs should be a whole number'],
    ['limits:\n\tmoveMs: 5', 'line 2: it is indented with a tab'],
    ['game: a\ngame: b', 'line 2: "game" is already on line 1'],
    ['stages:\n  1:\n    # cases: 3\n\nstages: { 1: { cases: 2 } }', 'line 5: "stages" is already on line 1'],
    ['stages:\n  4:\n    fullCredit: 90', 'line 3: fullCredit should be a share'],
    ['stages:\n  4:\n    points: 12,5', 'decimal point'],
    ['stages:\n  last: {}', 'line 2: "last" is not a stage'],
    ['version: 3', 'from a newer Ludus'],
  ])('%j', (text, message) => {
    expect(() => parse(text)).toThrow(message);
  });
});
