import { expect, test } from 'vitest';
import { scripted } from '../../test/players.js';
import { ticTacToe, type TicTacToe } from '../../test/tic-tac-toe.js';
import { legalGamesStage, playBack, playMatch, strategyStage, unwrap, type MatchCase, type Stage } from '../index.js';

const caseOf = (stage: Stage<TicTacToe>, index: number): MatchCase<TicTacToe> =>
  stage.makeCase({ index, seed: 's', settings: stage.defaults, resources: {} }) as MatchCase<TicTacToe>;

test('legal games go through every seat of every table', () => {
  const stage = legalGamesStage<TicTacToe>({ goal: '', playerCounts: [2, 3], cases: 6, position: 'optional' });
  const seats = [0, 1, 2, 3, 4, 5]
    .map((index) => caseOf(stage, index))
    .map(({ seat, players }) => `${seat}/${players}`);
  expect(seats.join(' ')).toBe('0/2 1/2 0/3 1/3 2/3 0/2');
});

test.each([
  [0, '012', '34', { passed: true }],
  [1, '012', '34', { passed: false, code: 'lost' }],
  [0, '02378', '1456', { passed: false, code: 'drew' }],
])('the strategy stage alternates seats, and counts only wins (%#)', async (index, crosses, noughts, verdict) => {
  const replay = await playMatch(ticTacToe, { players: [scripted(...crosses), scripted(...noughts)], seed: 's' });
  expect(caseOf(strategyStage({ advice: '' }), index).judge(unwrap(playBack(ticTacToe, replay)))).toMatchObject(
    verdict,
  );
});

test('a shared stage has the id and contest flag that its game gives it, and none of its own', () => {
  const legal = { goal: '', playerCounts: [2], cases: 2, position: 'optional' } as const;
  const given = { id: 'duels', contest: true };
  for (const stage of [legalGamesStage({ ...legal, ...given }), strategyStage({ advice: '', ...given })])
    expect(stage).toMatchObject(given);
  for (const { id, contest } of [legalGamesStage(legal), strategyStage({ advice: '' })])
    expect([id, contest]).toEqual([undefined, undefined]);
});
