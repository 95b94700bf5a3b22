// Our solver against pf-boggle's, on the same list and boards. Each has built its trie before the clock starts.
import { deepStrictEqual } from 'node:assert';
import { createRequire } from 'node:module';
import { game } from '../../packages/boggle/dist/game.js';
import { loadResources, startGame, textsOf, unwrap } from '../../packages/core/dist/index.js';
import { compareRates } from './measure.mjs';

const baseSolve = createRequire(import.meta.url)('pf-boggle/src/base-solve');

export default async function bench() {
  const resources = textsOf(await loadResources(game));
  const words = resources.words.split('\n');
  const states = Array.from({ length: 500 }, (_, i) =>
    unwrap(startGame(game, { players: 1, seed: `b${i}`, resources })),
  );
  const boards = states.map(({ table }) => table.board);
  const { solver } = states[0].dictionary;
  const ours = (board) => solver.solve(board, 3);
  const theirs = (board) => new Set(baseSolve(board.flat(), words).map(({ word }) => word));
  for (const board of boards) deepStrictEqual(ours(board), [...theirs(board)].map((word) => word.toLowerCase()).sort());

  const all = (solve) => () => boards.map(solve).length;
  const rates = await compareRates(all(ours), all(theirs));
  return [
    {
      name: 'Boggle 4x4 boards solved, against pf-boggle 1.3.0',
      value: rates.ratio,
      unit: 'times as many',
      atLeast: 20,
      detail: `${Math.round(rates.ours)} against ${Math.round(rates.theirs)} a second; ${rates.detail}`,
    },
  ];
}
