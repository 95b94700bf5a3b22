import { createRandom, stageDefaults, type Stage } from '@ludus/core';
import type { Quoridor } from '../game-types.js';
import { neighborsCase } from './neighbors.js';
import { pathCase } from './shortest-path.js';

const NEIGHBORS_SHARE = 0.4;

/** Stage 1. It asks about `neighbors` first, because `shortestPath` is built on it. */
export const getStartedStage: Stage<Quoridor> = {
  id: 'get-started',
  title: 'Get started',
  goal: 'Find the neighbors of a square, and a shortest path between two squares, on a board with walls.',
  unit: 'answers right',
  defaults: stageDefaults({ cases: 40 }),
  makeCase({ index, seed, settings }) {
    const random = createRandom(seed, 'question');
    const firstPath = Math.round(settings.cases * NEIGHBORS_SHARE);
    return index < firstPath ? neighborsCase(index, random) : pathCase(index - firstPath, random);
  },
};
