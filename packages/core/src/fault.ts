import * as z from 'zod';

const frameSchema = z.object({
  /** Relative to the player's folder. */
  file: z.string(),
  line: z.int(),
  function: z.string().optional(),
  /** The line itself. */
  source: z.string().optional(),
});

export const faultSchema = z.object({
  kind: z.enum(['illegal-move', 'crash', 'timeout', 'memory', 'no-start']),
  /** Finer than the kind, and as stable. */
  code: z.string(),
  message: z.string(),
  /** The rule or limit that was broken. */
  rule: z.string().optional(),
  /** What to try. */
  hint: z.string().optional(),
  /** The player's own lines, innermost first. */
  trace: z.array(frameSchema).optional(),
  /** The signal that ended the player, if it is one that could have come from outside. */
  signal: z.string().optional(),
  /** The refused move in notation, if it could be read at all. */
  attempted: z.string().optional(),
  /** What the player printed on the way to the fault. */
  output: z.string().optional(),
});

export type TraceFrame = z.infer<typeof frameSchema>;

/** The beginning of one of a player's values, in the same form for every language. */
export type Snapshot =
  | number
  | string
  | boolean
  | null
  | { kind: 'undefined' | 'function' }
  /** What JSON cannot hold, as its language writes it: `NaN`, `4.0`, a character, a constant of an enum. */
  | { kind: 'literal'; text: string }
  | { kind: 'list' | 'tuple' | 'set' | 'queue'; length: number; items: Snapshot[] }
  | { kind: 'map'; size: number; entries: [Snapshot, Snapshot][] }
  /** With `ofGame`, the fields are in TypeScript's spelling. With `partial`, some or all are left out. */
  | { kind: 'object'; class: string; fields: Record<string, Snapshot>; ofGame?: boolean; partial?: boolean };

/** Something that a player did wrong. A failure of ours is never a fault: it throws. */
export type Fault = z.infer<typeof faultSchema> & {
  /** The variables of each frame of `trace`. Only an inspected run has them, so they are no part of a stored replay. */
  locals?: { name: string; value: Snapshot }[][];
};
