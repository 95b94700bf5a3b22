import { legalGamesStage, PASS, stageDefaults, strategyStage, type Stage } from '@ludus/core';
import type { CableCars } from '../game-types.js';
import { placements } from '../state.js';
import { getStartedStage } from './get-started.js';
import { forcedPosition } from './rule-cases.js';

const FORCED = 'On this turn every placement makes a one-tile route. When that happens, one-tile routes are allowed.';

/** Stage 2. Its last game starts with the one tile that has to make a one-tile route on an empty board. */
const aloneStage: Stage<CableCars> = {
  id: 'alone',
  title: 'Alone',
  goal: 'Place all 60 tiles by the rules.',
  unit: 'boards filled',
  defaults: stageDefaults({ cases: 20 }),
  makeCase: ({ index, settings }) => ({
    kind: 'match',
    players: 1,
    seat: 0,
    ...(index === settings.cases - 1 && { options: { deck: settings.options.deck ?? 'NESW' } }),
    position: 'optional',
    judge: () => PASS,
    explainFault: ({ end }) => (placements(end).forced ? FORCED : undefined),
  }),
  ruleCases: () => forcedPosition(1),
};

export const stages: readonly Stage<CableCars>[] = [
  getStartedStage,
  aloneStage,
  legalGamesStage({
    id: 'with-others',
    goal: 'Play whole games by the rules, from every seat with 2 to 6 players, and keep the score.',
    playerCounts: [2, 3, 4, 5, 6],
    cases: 20,
    position: 'required',
    ruleCases: () => forcedPosition(3),
  }),
  strategyStage({
    id: 'strategy',
    contest: true,
    advice:
      'Watch a game that you lost. Who completed your routes, and how long were they then? Ask what a route is ' +
      'worth while it is still open, and what each of your tiles does to the routes of the other player.',
  }),
];
