// Two players say "R" in turn, for a number of rounds. It has only what a match between two programs needs.
import { createRequire } from 'node:module';
import { pathToFileURL } from 'node:url';
import {
  accept,
  integerOption,
  rankScores,
  refuse,
  setupSchema,
  updateSchema,
} from '../../../packages/core/dist/index.js';

const fromCore = createRequire(new URL('../../../packages/core/package.json', import.meta.url));
const z = await import(new URL('index.js', pathToFileURL(fromCore.resolve('zod/package.json'))).href);

const move = z.object({ sign: z.literal('R') });

export const game = {
  name: 'rounds',
  rulesVersion: 1,
  playerCounts: [2],
  notation: 'the letter R',
  options: { rounds: integerOption('How many times each player moves.', 1, 100_000, 5) },
  schemas: { setup: setupSchema({}), move, update: updateSchema(move), questions: {} },
  start: ({ options }) => accept({ played: 0, length: 2 * options.rounds }),
  setup: () => ({}),
  maxMoves: ({ length }) => length,
  turn: ({ played, length }) => (played < length ? played % 2 : null),
  play: ({ played, length }, move) =>
    accept({ state: { played: played + 1, length }, updates: [{ seat: played % 2, move, text: move.sign }] }),
  standings: () => rankScores([0, 0]),
  parseMove: (text) => (text === 'R' ? accept({ sign: text }) : refuse('bad-sign', 'The only move is R.')),
  formatMove: ({ sign }) => sign,
};
