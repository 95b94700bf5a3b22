// What travels through Redis. An order names no path of the host's, and says nothing about the sandbox.
import { isBotChoice, TRACKS, type BotChoice, type Fault } from '@ludus/core';
import { typeModelSchema } from '@ludus/core/codegen';
import { SOURCE_RULES, type MatchOutcome, type QuestionOutcome } from '@ludus/runner';
import { z } from 'zod';

export const QUEUE_PREFIX = 'ludus:queue';
/** How long code, resources and unread replies stay in Redis. */
export const KEEP_SECONDS = 900;

export const KEYS = {
  members: (role: string): string => `ludus:${role}s`,
  presence: (role: string, id: string): string => `ludus:${role}:${id}`,
  replies: (host: string): string => `ludus:replies:${host}`,
  content: (hash: string): string => `ludus:content:${hash}`,
};

/** Whether a path stays within the folder that it is joined to. */
function staysInside(file: string): boolean {
  const special = process.platform === 'win32' ? /[\\:]|[. ]$|^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i : undefined;
  return file
    .split('/')
    .every((part) => !['', '.', '..'].includes(part) && !part.includes('\0') && !special?.test(part));
}

const hash = z.string().regex(/^[0-9a-f]{64}$/);
const file = z.string().max(4096).refine(staysInside, "a path leads out of the player's folder");
const limit = z.number().positive();
const limits = z.object({ moveMs: limit, matchMs: limit, startMs: limit, memoryMb: limit, processes: limit });

const programSchema = z
  .object({
    name: z.string(),
    hash,
    entry: file,
    files: z.array(file).max(SOURCE_RULES.maxFiles),
    imports: z.array(z.string()).optional(),
    runtimes: z
      .object({
        python: z
          .string()
          .regex(/^3\.\d+$/)
          .optional(),
        java: z.int().min(17).optional(),
      })
      .optional(),
    foreign: z.object({ allowCommands: z.boolean() }).optional(),
    whole: z
      .string()
      .regex(/^[a-z]+$/)
      .optional(),
  })
  .refine(({ entry, files }) => files.includes(entry), "the entry is not among the player's files");
export type SentProgram = z.infer<typeof programSchema>;

const brokenSchema = z.object({
  name: z.string(),
  hash: z.string(),
  fault: z.custom<Fault>((fault) => typeof (fault as Partial<Fault> | null)?.message === 'string'),
});

const questionSchema = z.object({ name: z.string(), args: z.array(z.unknown()) });

export const orderSchema = z.object({
  kind: z.enum(['play', 'ask']),
  track: z.enum(TRACKS).optional(),
  types: typeModelSchema.optional(),
  limits,
  seatLimits: z.array(limits.nullable()).optional(),
  fresh: z.boolean().optional(),
  apart: z.boolean().optional(),
  inspect: z.boolean().optional(),
  players: z.array(
    z.union([
      z.custom<BotChoice>((name) => typeof name === 'string' && isBotChoice(name)),
      brokenSchema,
      programSchema,
    ]),
  ),
  seed: z.string(),
  options: z.record(z.string(), z.string()).optional(),
  /** By name, the hash of each one's text. */
  resources: z.record(z.string(), hash).optional(),
  probe: z.object({ seat: z.int(), required: z.boolean(), afterChoice: z.boolean().optional() }).optional(),
  question: questionSchema.optional(),
  further: z.array(questionSchema).optional(),
});
export type Order = z.infer<typeof orderSchema>;

export interface Envelope {
  readonly host: string;
  /** The host takes one answer to each ticket, however often it is played. */
  readonly ticket: number;
  readonly order: Order;
}

export type Answer =
  | { readonly outcome: MatchOutcome | QuestionOutcome }
  /** The hashes of content that the host has to put into Redis first. */
  | { readonly missing: readonly string[] }
  | { readonly error: string; readonly isInput: boolean };

export type Reply = Answer & { readonly ticket: number; readonly worker: string };

export function parseJson(text: string | null): unknown {
  try {
    return JSON.parse(text ?? '');
  } catch {
    return undefined;
  }
}
