import { readFileSync } from 'node:fs';
import { InputError } from '@ludus/core';
import * as z from 'zod';
import type { Course } from '../course/course.js';
import { latenessOf } from '../course/lateness.js';
import type { Lateness } from '../grade/class.js';

const text = z.union([z.string(), z.number()]).nullish();
const METADATA = z.object({
  created_at: z.iso.datetime({ offset: true }),
  users: z.array(z.object({ email: text, sid: text })).default([]),
});

/** By the time of handing in and never the clock, so a regrade changes nothing. One member's extension is the team's. */
export function readLateness(file: string, course: Course, stage: number): Lateness {
  const { created_at: submittedAt, users } = readMetadata(file);
  const aliases = users.flatMap(({ email, sid }) => [email ?? [], sid ?? []].flat().map(String));
  const lateness = latenessOf(course, stage, { id: '', name: '', aliases }, { submittedAt, markedLate: false });
  const note = 'Nothing is taken off for lateness here. It is settled later, with the rest of your term.';
  return needsWholeTerm(course) && lateness.late ? { ...lateness, penalty: 0, note } : lateness;
}

/** One run on Gradescope knows neither the student's section nor the rest of their term. */
export function needsWholeTerm({ late, sections, winBack }: Course): boolean {
  return Boolean(late.slipDays || sections?.size || winBack);
}

function readMetadata(file: string): z.infer<typeof METADATA> {
  try {
    return METADATA.parse(JSON.parse(readFileSync(file, 'utf8')));
  } catch (error) {
    const cause = error instanceof z.ZodError ? z.prettifyError(error) : (error as Error).message;
    throw new InputError(`${file} does not say who handed this in and when: ${cause}`);
  }
}
