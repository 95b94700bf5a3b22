import { legalGamesStage, strategyStage, type Stage } from '@ludus/core';
import type { Labyrinth } from '../game-types.js';
import { aloneStage } from './alone.js';
import { explainCrashes } from './crashes.js';
import { getStartedStage } from './get-started.js';
import { tablePositions } from './rule-cases.js';

export const stages: readonly Stage<Labyrinth>[] = [
  getStartedStage,
  aloneStage,
  legalGamesStage<Labyrinth>({
    id: 'with-others',
    goal: 'Play whole games by the rules, from every seat, with two, three and four players.',
    playerCounts: [2, 3, 4],
    cases: 18,
    position: 'optional',
    ruleCases: tablePositions,
  }),
  strategyStage<Labyrinth>({
    id: 'strategy',
    contest: true,
    advice:
      'Watch a game that you lost, and stop at each turn on which you collected nothing. Was there a move that ' +
      'reached your target? If not, did you wait in a useful place? Does your player ever repeat itself?',
  }),
].map(explainCrashes);
