import { expect, test } from 'vitest';
import { flagLines } from './grade-lists.js';

test("a flag that a whole section shares is one line, after everyone's own", () => {
  const students = [...'abcdefg'].map((id) => ({ id, name: id, flags: id === 'g' ? ['late', 'hidden'] : ['no work'] }));
  expect(flagLines(students, (flag) => flag !== 'hidden')).toEqual([
    expect.stringMatching(/^g.*: late$/),
    'Each of 6 students: no work',
  ]);
});
