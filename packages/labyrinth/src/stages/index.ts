import { legalGamesStage, strategyStage, type Stage } from '@ludus/core';
import type { Labyrinth } from '../game-types.js';
import { aloneStage } from './alone.js';
import { explainCrashes } from './crashes.js';
import { getStartedStage } from './get-started.js';

export const stages: readonly Stage<Labyrinth>[] = [
  getStartedStage,
  aloneStage,
  legalGamesStage<Labyrinth>({
    id: 'with-others',
    goal: 'Play whole games by the rules, from every seat, with two, three and four players.',
    playerCounts: [2, 3, 4],
    cases: 18,
    position: 'optional',
  }),
  strategyStage<Labyrinth>({
    id: 'strategy',
    contest: true,
    advice:
      'Try every shift with every turning of the spare, and end as near your target as you can. Look for the target ' +
      'after the shift, choose at random among equally good moves, and go home once your list is empty.',
  }),
].map(explainCrashes);
