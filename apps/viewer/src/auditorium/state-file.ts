// What the auditorium keeps from one start to the next.
import { existsSync, readFileSync } from 'node:fs';
import { InputError, readVersioned } from '@ludus/core';
import { writeWhole } from '@ludus/grading';
import * as z from 'zod';
import { bookmarkSchema } from './presentation.js';
import { ROLES } from './wire.js';

const HEADER = { format: 'ludus-auditorium', version: 1 } as const;

const schema = z.object({
  tokens: z.record(z.enum(ROLES), z.string().regex(/^[\w-]{16,}$/)),
  bookmark: bookmarkSchema.optional(),
});
/** The first release wrote a version, but no format. */
const unnamedSchema = schema.extend({ version: z.literal(1) });

export type AuditoriumState = z.infer<typeof schema>;

export function writeState(file: string, state: AuditoriumState): void {
  writeWhole(file, `${JSON.stringify({ ...HEADER, ...state })}\n`);
}

/** Nothing, if there is no such file. */
export function readState(file: string): AuditoriumState | undefined {
  if (!existsSync(file)) return undefined;
  const text = readFileSync(file, 'utf8').trim();
  const read = readVersioned(text, { ...HEADER, schema });
  if (read.ok) return read.value;
  const unnamed = read.problem === 'other-format' ? unnamedSchema.safeParse(JSON.parse(text)).data : undefined;
  if (unnamed) return { tokens: unnamed.tokens, bookmark: unnamed.bookmark };
  const cause =
    read.problem === 'newer' ? 'is from a newer Ludus. Update Ludus, or delete it' : 'is damaged. Delete it';
  throw new InputError(`${file} ${cause} to start the show from the beginning, with new links. No result is lost.`);
}
