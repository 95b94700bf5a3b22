import { legalGamesStage, strategyStage, type Stage } from '@ludus/core';
import type { Quoridor } from '../game-types.js';
import { aloneStage } from './alone.js';
import { getStartedStage } from './get-started.js';
import { ruleCases } from './rule-cases.js';

export const stages: readonly Stage<Quoridor>[] = [
  getStartedStage,
  aloneStage,
  legalGamesStage({
    id: 'with-others',
    goal: 'Play whole games by the rules, from every seat, with two players and with four.',
    playerCounts: [2, 4],
    cases: 30,
    position: 'optional',
    options: { opening: 'varied' },
    ruleCases,
  }),
  strategyStage({
    id: 'strategy',
    contest: true,
    advice:
      'Of your legal pawn moves, take the one that leaves you nearest your goal. When your opponent would get home ' +
      'first, try each legal wall, and place the one that adds most to their path and least to yours.',
    options: { opening: 'varied' },
  }),
];
