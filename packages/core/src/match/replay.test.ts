import { expect, test } from 'vitest';
import { scripted } from '../../test/players.js';
import { sealedBids } from '../../test/sealed-bids.js';
import { ticTacToe } from '../../test/tic-tac-toe.js';
import { parseReplay, playBack, playMatch, stateAfter, unwrap, type Replay } from '../index.js';

const won = await playMatch(ticTacToe, { players: [scripted('0', '1', '2'), scripted('3', '4')], seed: 's' });
const forfeited = await playMatch(sealedBids, {
  players: [scripted('1', 'x'), 'random', 'random'],
  seed: 's',
  options: { rounds: '4' },
});

test('a replay loads back as it was, also after an editor has added a byte order mark', () => {
  for (const replay of [won, forfeited])
    expect(unwrap(parseReplay(`\uFEFF${JSON.stringify(replay)}\r\n`))).toStrictEqual(replay);
  expect(unwrap(playBack(sealedBids, forfeited)).end.bids).toHaveLength(12);
});

test('playback gives the state after each move', () => {
  const playback = unwrap(playBack(ticTacToe, won));
  expect([0, 1, 5].map((moves) => stateAfter(playback, moves).cells)).toEqual(['.........', 'X........', 'XXXOO....']);
});

test.each([
  ['', 'not-a-replay', 'it is empty'],
  [JSON.stringify(won).slice(0, 90), 'not-a-replay', 'it is not whole JSON'],
  ['null', 'not-a-replay', 'not a Ludus replay'],
  ['{"name":"a package"}', 'not-a-replay', 'not a Ludus replay'],
  [JSON.stringify({ ...won, version: 2 }), 'newer-replay', 'Update Ludus'],
  [JSON.stringify({ ...won, moves: [{ seat: 0, text: 4, ms: 0 }] }), 'damaged-replay', 'at moves.0.text'],
])('text that is no replay is refused (%#)', (text, code, message) => {
  expect(parseReplay(text)).toMatchObject({ ok: false, code, message: expect.stringContaining(message) });
});

test.each<[string, (replay: Replay) => unknown]>([
  ['a replay of "chess"', (replay) => (replay.game = 'chess')],
  ['version 7 of the Tic-tac-toe rules', (replay) => (replay.rulesVersion = 7)],
  ['There is no option "size"', (replay) => (replay.options.size = '4')],
  ['is for 2 players, not 1', (replay) => replay.seats.pop()],
  ['move 2 is illegal. Cell 0 is taken.', (replay) => (replay.moves[1]!.text = '0')],
  ['move 2 is by seat 0, on the turn of seat 1', (replay) => (replay.moves[1]!.seat = 0)],
  ['it stops after move 4', (replay) => replay.moves.pop()],
  ['comes after the end of the game', (replay) => replay.moves.push({ seat: 1, text: '8', ms: 0 })],
  ['it gives seat 1 rank 1 and score 0, but its moves give 2 and 0', (replay) => (replay.seats[1]!.rank = 1)],
  ['it gives seat 0 rank 1 and score 9', (replay) => (replay.seats[0]!.score = 9)],
  [
    'a fault after its last move',
    (replay) =>
      (replay.seats[1]!.fault = { kind: 'crash', code: 'exception', message: '', afterMoves: 6, forfeit: true }),
  ],
])('playback finds: %s', (message, damage) => {
  const replay = structuredClone(won);
  damage(replay);
  expect(playBack(ticTacToe, replay)).toMatchObject({ ok: false, message: expect.stringContaining(message) });
});

test('playback finds a missing resource, and moves past the cap', () => {
  expect(playBack(sealedBids, { ...forfeited, resources: {} })).toMatchObject({
    message: expect.stringContaining('it lacks the resource prizes'),
  });
  expect(playBack({ ...ticTacToe, maxMoves: () => 4 }, won)).toMatchObject({
    message: expect.stringContaining('it has 5 moves, and a match stops at 4'),
  });
});
