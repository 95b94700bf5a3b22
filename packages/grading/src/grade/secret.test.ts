import { readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { expect, it } from 'vitest';
import { folder } from '../../../../tooling/test/ludus.js';
import { DEFAULT_COURSE } from '../index.js';
import { courseSecret, gradedSeed } from './secret.js';

const courseIn = (files = {}) => ({ ...DEFAULT_COURSE, file: path.join(folder(files), 'ludus.yaml') });

it('a secret is made once, beside the course file, for its owner alone', () => {
  const course = courseIn();
  const made = courseSecret(course);
  expect(made).toEqual({
    text: expect.stringMatching(/^[\da-f]{64}$/),
    file: course.file.replace('ludus.yaml', 'ludus.secret'),
    isNew: true,
  });
  if (process.platform !== 'win32') expect(statSync(made.file).mode & 0o777).toBe(0o600);
  expect(courseSecret(course)).toEqual({ ...made, isNew: false });
  expect(courseSecret(courseIn()).text).not.toBe(made.text);
});

it.each(['abc', 'abc\r\n', '\ufeffabc\n', Buffer.from('\ufeffabc\r\n', 'utf16le')])(
  'a secret is the same however an editor saved it',
  (content) => expect(courseSecret(courseIn({ 'ludus.secret': content })).text).toBe('abc'),
);

it('an empty secret is refused, and not replaced', () => {
  const course = courseIn({ 'ludus.secret': '\n' });
  expect(() => courseSecret(course)).toThrow('is empty');
  expect(readFileSync(course.file.replace('.yaml', '.secret'), 'utf8')).toBe('\n');
});

it('a graded seed is the HMAC of the stage, the case and the code', () => {
  // printf '2:13:code' | openssl dgst -sha256 -hmac secret
  expect(gradedSeed('secret', 2, 13, 'code')).toBe('165a7eaafa4736e0a9b5e6976a79a93a7a325160c2685d8df069dcebccfe48c4');
});
