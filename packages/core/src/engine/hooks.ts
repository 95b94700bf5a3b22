import * as z from 'zod';
import type { Refusal } from '../checked.js';
import type { GameTypes } from '../game.js';
import type { Random } from '../random.js';

/** What the student writes: a player, or a referee. */
export const TRACKS = ['player', 'engine'] as const;
export type Track = (typeof TRACKS)[number];

/** Whether this is one of the questions that the engine track adds to a game's own. */
export function isEngineQuestion(name: string): boolean {
  return ['positions', 'verdicts', 'statuses'].includes(name);
}

/** What a game may add to the engine track, which is otherwise derived from its rules and schemas. */
export interface EngineHooks<T extends GameTypes = GameTypes> {
  /** Sentences for the handouts, on what the rules for players leave unsaid. */
  readonly notes?: { readonly play?: string; readonly verdicts?: string; readonly status?: string };
  /** What a referee cannot work out from the setup and the moves. */
  readonly given?: Given<T>;
  /** Moves that are only just legal or only just illegal, in place of those made by changing legal moves. */
  nearMisses?(state: T['state'], random: Random): T['move'][];
  /** For a game that plays a faulty move and only ignores its faulty parts: what is wrong with it. */
  objection?(state: T['state'], move: T['move']): Refusal | undefined;
  /** A position that tests a rule which play seldom reaches. Some cases search for a game that has one. */
  isRare?(state: T['state']): boolean;
}

/** A further field of the referee's `Start`. */
export interface Given<T extends GameTypes = GameTypes> {
  readonly name: string;
  readonly schema: z.ZodType;
  /** `moves` has every move that is played or tried. */
  of(game: {
    readonly start: T['state'];
    readonly players: number;
    readonly moves: readonly T['move'][];
    readonly updates: readonly T['update'][];
  }): unknown;
}

/** Gives the referee the one field of the updates that chance decides. It is by seat, to keep turn order secret. */
export function drawsBySeat<T extends GameTypes>(
  field: keyof T['update'],
  item: z.ZodType,
  description: string,
): Given<T> {
  return {
    name: 'draws',
    schema: z.array(z.array(item)).describe(description),
    of: ({ players, updates }) =>
      Array.from({ length: players }, (_, seat) =>
        updates.filter((update) => update.seat === seat).map((update: T['update']) => update[field]),
      ),
  };
}
