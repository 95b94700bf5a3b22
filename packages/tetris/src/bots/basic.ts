import { createBot, type Bot } from './bot.js';
import { best, outcomeOf, type Weights } from './judge.js';
import { drops } from './placements.js';

/** Thiery and Scherrer's BCTS. */
export const WEIGHTS: Weights = {
  landingHeight: -12.63,
  rowsCleared: 0,
  erodedCells: 6.6,
  rowChanges: -9.22,
  columnChanges: -19.77,
  holes: -13.08,
  wells: -10.49,
  holeDepth: -1.61,
  rowsWithHoles: -24.04,
};

/** Takes the straight drop that leaves the best well. */
export const createBasic = (): Bot =>
  createBot(({ rows, current }) => {
    const { form, x } = best(drops(rows, current).map((drop) => outcomeOf(rows, drop, WEIGHTS)));
    return { rotation: form.rotation, column: x };
  });
