import { lineUp } from '../falling.js';
import type { CommandsMove } from '../types.js';
import type { Rows } from '../well.js';
import { createBot, type Bot, type Known } from './bot.js';
import { best, outcomeOf, type Outcome, type Weights } from './judge.js';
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

/** The pieces of four squares, which stand for whatever comes after the next. */
const LIKELY_PIECES = [0, 1, 2, 3, 4, 5, 6];
/** So many pairs of moves can be tried with all of those, for the nodes of one usual choice. */
const PAIRS = 2;

const dropsOf = (rows: Rows, piece: number): Outcome[] =>
  drops(rows, piece).map((drop) => outcomeOf(rows, drop, WEIGHTS));

/** Tries drops and slides of this piece, each with the best drop of the next. With more nodes, it looks one piece further. */
export function chooseStrong({ rows, current, next, players }: Known, times = 1): CommandsMove {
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
    .slice(0, rows.length <= CALM_HEIGHT ? CALM_WIDTH : undefined);
  const tickCost = players === 1 ? 0 : TICK_COST;
  // Looking further ahead would otherwise favour moves that are slow to make.
  const later = ({ form, x }: Outcome): number => (times === 1 ? 0 : tickCost * lineUp(form, x).length);
  const pairs = tried.flatMap(({ outcome, commands }) => {
    const cost = tickCost * commands.length;
    const replies = dropsOf(outcome.rows, next);
    return (times === 1 ? [best(replies)] : replies).map((reply) => ({
      ...{ commands, reply, gain: outcome.gain + reply.gain - cost - later(reply) },
      value: outcome.gain + reply.value - cost - later(reply),
    }));
  });
  if (times === 1) return { commands: best(pairs).commands };
  const further = pairs
    .sort((a, b) => b.value - a.value)
    .slice(0, PAIRS * times)
    .map(({ commands, reply, gain }) => {
      const total = LIKELY_PIECES.reduce(
        (sum, piece) => sum + Math.max(...dropsOf(reply.rows, piece).map((one) => one.value - later(one))),
        0,
      );
      return { commands, value: gain + total / LIKELY_PIECES.length };
    });
  return { commands: best(further).commands };
}

export const createStrong = (times = 1): Bot => createBot((known) => chooseStrong(known, times));
