// From lines and whole texts to CodeMirror's offsets.
import type { Diagnostic } from '@codemirror/lint';
import type { ChangeSpec, Line, Text } from '@codemirror/state';
import { diffLines } from 'diff';
import type { Problem } from '../../src/project.js';

const DIFF_MS = 100;

/** The text may have changed since the number was given. */
export function lineOf(text: Text, number: number): Line {
  return text.line(Math.min(Math.max(1, number || 1), text.lines));
}

export function indentOf(line: Line): number {
  return line.length - line.text.trimStart().length;
}

export function diagnosticOf(text: Text, { line: number, from, to, severity, message }: Problem): Diagnostic {
  const line = lineOf(text, number);
  const start = Math.min(from ?? indentOf(line), Math.max(0, line.length - 1));
  const end = Math.min(Math.max(to ?? line.length, start + 1), line.length);
  return { from: line.from + start, to: line.from + end, severity, message };
}

/** Touches only the lines that differ, so that the cursor and the marks on the others stay. */
export function editsBetween(before: string, after: string): ChangeSpec[] {
  const parts = diffLines(before, after, { timeout: DIFF_MS });
  if (!parts) return [{ from: 0, to: before.length, insert: after }];
  const edits: ChangeSpec[] = [];
  let at = 0;
  for (const { added, removed, value } of parts) {
    if (added) edits.push({ from: at, insert: value });
    else if (removed) edits.push({ from: at, to: (at += value.length) });
    else at += value.length;
  }
  return edits;
}
