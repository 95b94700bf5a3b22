// The failures that `ludus check` saves, so that they can be looked at: a replay for a game, a case file for a question.
import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { InputError, readVersioned } from '@ludus/core';
import type { Failure, StageResult } from '@ludus/grading';
import type { ShownFailure } from '@ludus/viewer';
import * as z from 'zod';

const FOLDER = 'ludus-replays';
const FORMAT = { format: 'ludus-case', version: 1 } as const;

const text = z.string().optional();
const explainedSchema = z.object({
  message: z.string(),
  rule: text,
  hint: text,
  clue: text,
  trace: z.array(z.object({ file: z.string(), line: z.int(), function: text, source: text })).optional(),
  variables: z.array(z.object({ name: z.string(), value: z.string() })).optional(),
  facts: z.array(z.string()).optional(),
  boards: z.object({ yours: z.string(), real: z.string() }).optional(),
  diagnosis: z
    .object({
      cause: z.string(),
      title: z.string(),
      message: z.string(),
      evidence: text,
      file: text,
      line: z.int().optional(),
      source: text,
    })
    .optional(),
  review: z
    .object({
      scale: z.string(),
      curve: z.array(z.number()),
      turn: z.object({ number: z.int(), message: z.string() }).optional(),
    })
    .optional(),
});
/** A further field of a replay, which all else that reads replays passes over. */
const matchFailureSchema = z.object({
  failure: explainedSchema.extend({ seat: z.int(), afterMoves: z.int() }).optional(),
});
const caseSchema = z.object({
  game: z.string(),
  failure: explainedSchema.extend({
    title: z.string(),
    output: text,
    picture: text,
    question: z.object({
      name: z.string(),
      args: z.array(z.unknown()),
      answer: z.unknown().optional(),
      answerText: text,
      expected: z.unknown(),
      expectedText: z.string(),
      size: z.number(),
    }),
  }),
});

/** Replaces the files of the stage's last whole run. Gives each failure's file; none where nothing can be written. */
export function saveFailures(
  game: string,
  { stage, failures, cases }: StageResult,
  isOwn: boolean,
): Map<Failure, string> {
  const saved = new Map<Failure, string>();
  const worthSeeing = failures.filter(({ code }) => !/^(no-start|rule)\//.test(code));
  const prefix = `stage-${stage}-${isOwn ? 'own-' : ''}case-`;
  try {
    if (worthSeeing.length > 0) mkdirSync(FOLDER, { recursive: true });
    const earlier = new RegExp(`^${prefix}\\d+\\.json$`);
    for (const name of cases.total > 1 ? readdirSync(FOLDER) : [])
      if (earlier.test(name)) rmSync(path.join(FOLDER, name));
    for (const failure of worthSeeing) {
      const file = path.join(FOLDER, `${prefix}${failure.case}.json`);
      const { replay, ...place } = failure.match ?? {};
      const content = replay
        ? { ...replay, failure: { ...explainedSchema.parse(failure), ...place } }
        : { ...FORMAT, game, failure };
      writeFileSync(file, `${JSON.stringify(content)}\n`);
      saved.set(failure, file);
    }
  } catch (error) {
    // A check in a folder that cannot be written is still a check.
    if (!(error instanceof Error && 'syscall' in error)) throw error;
  }
  return saved;
}

/** Undefined if this is some other kind of file. */
export function parseCase(content: string, file: string): { game: string; failure: ShownFailure } | undefined {
  if (!/^\s*\{\s*"format":\s*"ludus-case"/.test(content)) return undefined;
  const read = readVersioned(content, { ...FORMAT, schema: caseSchema });
  if (read.ok) return read.value;
  if (read.problem === 'newer') throw new InputError(`${file} is from a newer Ludus. Update Ludus to open it.`);
  throw new InputError(`${file} is damaged: ${read.detail}. Run the check again to get a new one.`);
}

/** Why the match in a replay failed a check, if `ludus check` saved it. The replay itself has been read already. */
export function parseMatchFailure(content: string, file: string): z.infer<typeof matchFailureSchema>['failure'] {
  const read = matchFailureSchema.safeParse(JSON.parse(content));
  if (read.success) return read.data.failure;
  throw new InputError(`${file} is damaged: its "failure" cannot be read. Run the check again to get a new one.`);
}
