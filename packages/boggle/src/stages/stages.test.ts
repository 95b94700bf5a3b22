import { loadResources, playBack, playMatch, textsOf, unwrap } from '@ludus/core';
import type { MatchCase, OptionText, QuestionCase } from '@ludus/core';
import { expect, test } from 'vitest';
import { findPath, type Board } from '../board.js';
import { listingBot } from '../bots/bot.js';
import type { Boggle } from '../game-types.js';
import { game } from '../game.js';
import { boardDriven, stringDriven } from '../searches.js';
import type { Cell, Setup } from '../types.js';

const resources = textsOf(await loadResources(game));
const caseOf = (stage: number, index: number): unknown => {
  const { makeCase, defaults } = game.stages[stage - 1]!;
  return makeCase({ index, seed: `test-${index}`, settings: defaults, resources });
};
const questions = Array.from({ length: 40 }, (_, index) => caseOf(1, index) as QuestionCase);

test.each<[string, (board: Board, word: string) => Cell[]]>([
  ['reused', (board, word) => findPath(board, word, true)],
  ['reversed', (board, word) => findPath(board, word).toReversed()],
  ['swapped', (board, word) => findPath(board, word).map(({ row, column }) => ({ row: column, column: row }))],
  ['wrong-letters', (board, word) => findPath(board, word).slice(1)],
  ['path-exists', (board, word) => (word.includes('q') ? [] : findPath(board, word))],
])('stage 1 catches the mistake %s', (code, findWord) => {
  const verdicts = questions.map((made) => made.judge(findWord(...(made.args as [Board, string]))));
  expect(verdicts).toContainEqual(expect.objectContaining({ code }));
});

async function outcome(stage: number, index: number, search: (setup: Setup) => string[]): Promise<string> {
  const made = caseOf(stage, index) as MatchCase<Boggle>;
  const players = Array.from({ length: made.players }, (_, seat) =>
    seat === made.seat ? listingBot(search) : 'random',
  );
  const options = { ...game.stages[stage - 1]!.defaults.options, ...made.options };
  const replay = await playMatch(game, { players, seed: 'test', options });
  const playback = unwrap(playBack(game, replay));
  const { fault } = replay.seats[made.seat]!;
  return fault ? `${fault.message} ${made.explainFault?.(playback)}` : JSON.stringify(made.judge(playback));
}

const pruned = ({ board, lexicon }: Setup): string[] => boardDriven(board, 3, lexicon).words;
const unpruned = ({ board, lexicon }: Setup): string[] => boardDriven(board, 3, { contains: lexicon.contains }).words;
const byFile = ({ board, lexicon }: Setup): string[] => stringDriven(board, lexicon.words(), true).words;

test.each<[number, string, (setup: Setup) => string[]]>([
  [2, '"passed":true', pruned],
  [2, 'does not prune: it never calls isPrefix', unpruned],
  [2, 'word file is withheld', byFile],
  [2, 'missed-words', (setup) => pruned(setup).filter((word) => word.length > 3 || word.includes('qu'))],
  [2, 'at least setup.minLength letters', (setup) => [...pruned(setup), 'at']],
  [3, '"passed":true', byFile],
  [3, 'allows no look-ups', pruned],
])('stage %i says %s', async (stage, text, search) => {
  expect(await outcome(stage, 5, search)).toContain(text);
});

test.each<[OptionText, number]>([
  [{}, 3],
  [{ lookups: '0', wordFile: 'given' }, 4],
  [{ scoring: 'stanford' }, 2],
  [{ minLength: '6' }, 1],
  [{ lookups: '500' }, 0],
  [{ size: '3x3' }, 0],
])('a stage with the options %o has %i set boards', (options, count) => {
  expect(game.stages[1]!.ruleCases!(options)).toHaveLength(count);
});
