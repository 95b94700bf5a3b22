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
      'Watch a game that you lost. Who was ahead in the race on each turn, and could your player tell? Did each ' +
      'of your walls gain more than it cost? Was there a turn on which a wall would have done more than a step?',
    options: { opening: 'varied' },
  }),
];
