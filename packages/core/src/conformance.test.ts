import { describe, expect, test } from 'vitest';
import { sealedBids } from '../test/sealed-bids.js';
import { ticTacToe as sound, type TicTacToe } from '../test/tic-tac-toe.js';
import { conformanceChecks } from './conformance.js';
import { accept, refuse, unwrap, type Game, type QuestionCase } from './index.js';

describe('tic-tac-toe', () => {
  for (const check of conformanceChecks(sound)) test(check.name, check.run);
});

describe('sealed bids', () => {
  for (const check of conformanceChecks(sealedBids, { variants: [{}, { rounds: '1' }] })) test(check.name, check.run);
});

type Flaw = Partial<Game<TicTacToe>>;
let calls = 0;

function withCase(change: () => Partial<QuestionCase>): Flaw {
  const stage = sound.stages[0]!;
  return {
    stages: [{ ...stage, makeCase: (context) => ({ ...(stage.makeCase(context) as QuestionCase), ...change() }) }],
  };
}

const forgetful = (): ReturnType<typeof sound.bots.basic> => ({ ...sound.bots.basic({}), move: () => '0' });
const unseeded = (): ReturnType<typeof sound.bots.basic> => {
  const bot = sound.bots.basic({});
  return { ...bot, init: (setup) => bot.init({ ...setup, seed: calls++ }) };
};

test.each<[string, Flaw]>([
  ['the name has to be', { name: 'Tic Tac' }],
  ['there has to be a stage', { stages: [] }],
  ['two stages have the id "same"', { stages: sound.stages.map((stage) => ({ ...stage, id: 'same' })) }],
  ['"Get started" has to be kebab-case', { stages: [{ ...sound.stages[0]!, id: 'Get started' }] }],
  ['"2" has to be kebab-case', { stages: [{ ...sound.stages[0]!, id: '2' }] }],
  ['at most one stage can be the contest', { stages: sound.stages.map((stage) => ({ ...stage, contest: true })) }],
  ['go together', { openServices: () => ({}) }],
  ['the same seed gave another start', { start: () => accept({ cells: '.........', played: calls++, winner: null }) }],
  ['the setup of seat 0 does not fit', { setup: () => ({ secret: 1 }) }],
  ['longer than maxMoves', { maxMoves: () => 4 }],
  ['a move is listed twice', { moves: (state) => [...sound.moves(state), ...sound.moves(state)] }],
  ['listed exactly while the game runs', { moves: () => [] }],
  ['is listed, but refused', { moves: () => [{ cell: 0 }] }],
  ['is refused as text', { parseMove: () => refuse('no', 'No.') }],
  ['has a space', { formatMove: ({ cell }) => `cell ${cell}` }],
  [
    'refused without a reason',
    { parseMove: (text) => (/^[0-8]$/.test(text) ? sound.parseMove(text) : refuse('', '')) },
  ],
  [
    'changed the old state',
    {
      play: (state, move) => (
        (state as { played: number }).played++,
        accept({ state, updates: [{ seat: 0, move, text: '' }] })
      ),
    },
  ],
  [
    'gave two results',
    {
      play: (state, move) =>
        accept({ ...unwrap(sound.play(state, move)), updates: [{ seat: calls++, move, text: '' }] }),
    },
  ],
  [
    'an update does not fit',
    { play: (state, move) => accept({ ...unwrap(sound.play(state, move)), updates: [{ seat: 0.5, move, text: '' }] }) },
  ],
  ['one standing for each seat', { standings: () => [] }],
  ['ranks have to go', { standings: () => [2, 2].map((rank) => ({ rank, score: 0 })) }],
  ['finds fault with its own position', { comparePosition: () => 'is wrong.' }],
  ['there is no picture', { draw: () => '' }],
  ['a view is not JSON', { observe: ({ cells }) => ({ cells, seen: new Set() }) }],
  ['A reference bot of tictactoe failed', { bots: { ...sound.bots, strong: forgetful } }],
  ['a second match went differently', { bots: { ...sound.bots, basic: unseeded } }],
  ['the same seed made another case', withCase(() => ({ size: calls++ }))],
  ['is not among the questions', withCase(() => ({ question: 'other' }))],
  ['the arguments do not fit', withCase(() => ({ args: [1] }))],
  ['the checker refuses its own answer', withCase(() => ({ expected: -1 }))],
])('the suite catches a planted fault: %s', async (complaint, flaw) => {
  const runAll = async (): Promise<void> => {
    for (const check of conformanceChecks({ ...sound, ...flaw }, { playouts: 2 })) await check.run();
  };
  await expect(runAll()).rejects.toThrow(complaint);
});
