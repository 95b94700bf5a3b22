import { ChangeSet, Text } from '@codemirror/state';
import { expect, it } from 'vitest';
import { diagnosticOf, editsBetween } from './ranges.js';

const textOf = (text: string) => Text.of(text.split('\n'));

it.each([
  ['a\nb\nc\n', 'x\nb\ny\nz'],
  ['', 'a'],
  ['a\nb', ''],
  ['a', 'a\n'],
])('finds the edits from %j to %j', (before, after) => {
  expect(ChangeSet.of(editsBetween(before, after), before.length).apply(textOf(before)).toString()).toBe(after);
});

it.each([
  [{ line: 2 }, 'return'],
  [{ line: 1, from: 3, to: 4 }, 'x'],
  [{ line: 1, from: 4, to: 4 }, 'x'],
  [{ line: 99, from: 2, to: 99 }, 'return'],
])('underlines something for %j', (place, expected) => {
  const text = textOf('if x\n  return');
  const { from, to } = diagnosticOf(text, { file: '', severity: 'error', message: '', ...place });
  expect(text.sliceString(from, to)).toBe(expected);
});
