import assert from 'node:assert/strict';
import { test } from 'node:test';
import { playMatch, playMove, startGame, unwrap } from '@ludus/core';
import { conformanceChecks } from '@ludus/core/conformance';
import { game } from '../dist/game.js';

// What Ludus needs of every game. Keep these lines, whatever your game becomes.
for (const check of conformanceChecks(game, { variants: [{}, { opening: '0' }, { opening: '3' }] }))
  test(check.name, check.run);

// Conformance cannot know what your rules are meant to be, so test those yourself.
function after(columns) {
  const empty = unwrap(startGame(game, { players: 2, seed: 'test', options: { opening: '0' } }));
  return [...columns].reduce((state, column) => unwrap(playMove(game, state, column)).state, empty);
}

const WINS = { across: '0011223', upright: '0101010', rising: '01122323363', falling: '65544343303' };
for (const [line, columns] of Object.entries(WINS)) {
  test(`four ${line} wins`, () => {
    assert.equal(game.turn(after(columns)), null);
    assert.deepEqual(
      game.standings(after(columns)).map(({ rank }) => rank),
      [1, 2],
    );
  });
}

test('a move is refused for the right reason', () => {
  assert.equal(playMove(game, after('333333'), '3').code, 'column-full');
  assert.equal(playMove(game, after(''), '7').code, 'no-such-column');
});

for (const players of [
  ['basic', 'random'],
  ['strong', 'basic'],
]) {
  test(`${players.join(' beats ')} in most games`, async () => {
    let wins = 0;
    for (let i = 0; i < 6; i++) {
      const { seats } = await playMatch(game, { players, seed: `duel-${i}` });
      if (seats[0].rank < seats[1].rank) wins++;
    }
    assert.ok(wins > 3, `it won only ${wins} of 6`);
  });
}
