import { lineUp } from '../falling.js';
import type { CommandsMove } from '../types.js';
import { createBot, type Bot, type Known } from './bot.js';
import { best, outcomeOf, type Weights } from './judge.js';
import { drops, slides } from './placements.js';

/** El-Ashi's El-Tetris. */
const WEIGHTS: Weights = {
  landingHeight: -4.500159,
  rowsCleared: 3.418127,
  erodedCells: 0,
  rowChanges: -3.217888,
  columnChanges: -9.348695,
  holes: -7.899265,
  wells: -3.385597,
  holeDepth: 0,
  rowsWithHoles: 0,
};
/** Up to this height, only the most promising places are tried with the next piece. */
const CALM_HEIGHT = 7;
const CALM_WIDTH = 10;
/** What a tick costs while an opponent is clearing rows too. */
const TICK_COST = 1;

/** Tries drops and slides of this piece, each with the best drop of the next. */
export function chooseStrong({ rows, current, next, players }: Known): CommandsMove {
  const straight = drops(rows, current).map((drop) => ({
    outcome: outcomeOf(rows, drop, WEIGHTS),
    commands: [...lineUp(drop.form, drop.x), 'drop' as const],
  }));
  const slid = slides(rows, current).map((slide) => ({
    outcome: outcomeOf(rows, slide, WEIGHTS),
    commands: slide.commands,
  }));
  const tried = [...straight, ...slid]
    .sort((a, b) => b.outcome.value - a.outcome.value)
    .slice(0, rows.length <= CALM_HEIGHT ? CALM_WIDTH : undefined)
    .map(({ outcome, commands }) => {
      const reply = best(drops(outcome.rows, next).map((drop) => outcomeOf(outcome.rows, drop, WEIGHTS)));
      return { commands, value: outcome.gain + reply.value - (players > 1 ? TICK_COST * commands.length : 0) };
    });
  return { commands: best(tried).commands };
}

export const createStrong = (): Bot => createBot(chooseStrong);
