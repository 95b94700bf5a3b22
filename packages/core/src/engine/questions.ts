// The three questions put to a referee. Each answer is a list, with an item for each position of a game.
import * as z from 'zod';
import { at } from '../checked.js';
import type { Game } from '../game.js';
import type { Signature } from '../schemas.js';
import { listOf, quote, shorten } from '../words.js';
import { verdictOn } from './near-misses.js';

export interface Difference {
  readonly code: string;
  /** To follow "After move 3 (e2), ". */
  readonly message: string;
  readonly rule?: string;
  /** The part of the answer that is wrong, and what it should be. */
  readonly yours: string;
  readonly right: string;
  /** The move that was misjudged. */
  readonly tried?: unknown;
}

export interface EngineQuestion {
  readonly name: 'positions' | 'verdicts' | 'statuses';
  expected(game: Game, state: unknown, tries: readonly unknown[]): unknown;
  compare(game: Game, claimed: unknown, state: unknown, tries: readonly unknown[]): Difference | undefined;
}

interface Status {
  readonly turn: number | null;
  readonly scores: readonly number[];
  readonly ranks: readonly number[];
}

export function engineQuestions({ schemas, engine }: Game): Record<EngineQuestion['name'], Signature> {
  const fields = Object.entries((schemas.setup as z.ZodObject).shape).filter(([key]) => !/^(seat|seed)$/.test(key));
  const start = z
    .object({ ...Object.fromEntries(fields), ...(engine?.given && { [engine.given.name]: engine.given.schema }) })
    .meta({ title: 'Start', description: 'All that a referee knows before the first move.' });
  const status = z
    .object({
      turn: z.int().nullable().describe('The seat that moves next, or null if the game is over.'),
      scores: z.array(z.int()).describe('By seat, the score as it is now.'),
      ranks: z
        .array(z.int())
        .describe('By seat, 1 plus the number of seats that did better. It is checked only once the game is over.'),
    })
    .meta({ title: 'Status', description: 'How a game stands.' });
  const params = { start, moves: z.array(schemas.move).describe('The moves of the game, in order.') };
  return {
    positions: {
      description: 'The position at the start, and after each move.',
      params,
      returns: z.array(schemas.position),
    },
    verdicts: {
      description: 'At the start and after each move, whether each of the moves to try there is legal.',
      params: { ...params, tries: z.array(z.array(schemas.move)).describe('tries[n] are judged after n moves.') },
      returns: z.array(z.array(z.boolean())),
    },
    statuses: { description: 'The status at the start, and after each move.', params, returns: z.array(status) },
  };
}

export const positions: EngineQuestion = {
  name: 'positions',
  expected: (game, state) => game.position(state),
  compare(game, claimed, state) {
    const difference = game.comparePosition(claimed, state);
    if (difference === undefined) return undefined;
    const [yours, right] = [quote(claimed, 400), quote(game.position(state), 400)];
    return { code: 'wrong-position', message: `your position ${difference}`, yours, right };
  },
};

export const verdicts: EngineQuestion = {
  name: 'verdicts',
  expected: (game, state, tries) => tries.map((move) => verdictOn(game, state, move).ok),
  compare(game, claimed, state, tries) {
    const said = claimed as readonly boolean[];
    if (said.length !== tries.length) {
      const [yours, right] = [quote(said), quote(verdicts.expected(game, state, tries))];
      const message = `you need one verdict for each move to try: ${tries.length}, not ${said.length}.`;
      return { code: 'wrong-count', message, yours, right };
    }
    for (const [index, tried] of tries.entries()) {
      const verdict = verdictOn(game, state, tried);
      if (verdict.ok === at(said, index)) continue;
      const move = `seat ${game.turn(state)} to play ${shorten(game.formatMove(tried), 80)}`;
      const shown = { tried, yours: `${!verdict.ok} for ${quote(tried, 200)}`, right: String(verdict.ok) };
      if (verdict.ok) return { ...shown, code: 'refused-legal', message: `you do not allow ${move}, but it is legal.` };
      const message = `you allow ${move}, but it is illegal.\nThe rules tell that player: ${verdict.message}`;
      return { ...shown, code: `allowed-${verdict.code}`, message, rule: verdict.rule };
    }
    return undefined;
  },
};

function statusOf(game: Game, state: unknown): Status {
  const standings = game.standings(state);
  return {
    turn: game.turn(state),
    scores: standings.map(({ score }) => score),
    ranks: standings.map(({ rank }) => rank),
  };
}

export const statuses: EngineQuestion = {
  name: 'statuses',
  expected: statusOf,
  compare(game, claimed, state) {
    const [said, real] = [claimed as Status, statusOf(game, state)];
    const differ = (code: string, message: string): Difference => ({
      code,
      message,
      yours: quote(said, 200),
      right: quote(real, 200),
    });
    const whose = ({ turn }: Status): string => (turn === null ? 'the game is over' : `it is the turn of seat ${turn}`);
    if (said.turn !== real.turn) return differ('wrong-turn', `you say that ${whose(said)}, but ${whose(real)}.`);
    for (const key of real.turn === null ? (['scores', 'ranks'] as const) : (['scores'] as const)) {
      if (said[key].join() === real[key].join()) continue;
      const yours = said[key].length === 0 ? 'an empty list' : shorten(listOf(said[key], 'and'), 80);
      return differ(`wrong-${key}`, `your ${key} by seat are ${yours}, but should be ${listOf(real[key], 'and')}.`);
    }
    return undefined;
  },
};
