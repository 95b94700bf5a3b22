// What the auditorium keeps from one start to the next.
import { existsSync, readFileSync } from 'node:fs';
import { InputError, readVersioned } from '@ludus/core';
import { writeWhole } from '@ludus/grading';
import * as z from 'zod';
import { bookmarkSchema } from './presentation.js';
import { ROLES } from './wire.js';

const VERSION = 1;

const schema = z.object({
  tokens: z.record(z.enum(ROLES), z.string().regex(/^[\w-]{16,}$/)),
  bookmark: bookmarkSchema.optional(),
});

export type AuditoriumState = z.infer<typeof schema>;

export function writeState(file: string, state: AuditoriumState): void {
  writeWhole(file, `${JSON.stringify({ version: VERSION, ...state })}\n`);
}

/** Nothing, if there is no such file. */
export function readState(file: string): AuditoriumState | undefined {
  if (!existsSync(file)) return undefined;
  const read = readVersioned(readFileSync(file, 'utf8'), { version: VERSION, schema });
  if (read.ok) return read.value;
  const cause =
    read.problem === 'newer' ? 'is from a newer Ludus. Update Ludus, or delete it' : 'is damaged. Delete it';
  throw new InputError(`${file} ${cause} to start the show from the beginning, with new links. No result is lost.`);
}
