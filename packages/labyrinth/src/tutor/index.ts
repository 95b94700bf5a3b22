import type { Tutor } from '@ludus/core';
import type { Labyrinth } from '../game-types.js';
import { SPARE } from '../maze.js';
import { formatCell, formatShift, parseShift } from '../notation.js';
import { drawnQuestion } from '../stages/rule-cases.js';
import { aims } from './aims.js';
import { drawPosition } from './draw-position.js';
import { coach, facts } from './habits.js';
import { illegalMoves } from './illegal-moves.js';
import { solvers } from './solvers.js';
import { trackers } from './trackers.js';
import { traits } from './traits.js';

/** Full of loops, so that a search which marks nothing has many ways to go. */
const LOOPS = '┌┬┬┬┬┬┐/├┴┤├┴┤│/├┬┴┴┬┴┤/├┴┬┬┴┬┤/├┬┴┴┬┴┤/├┴┬┬┴┬┤/└─┴┴─┴┘';

export const tutor: Tutor<Labyrinth> = {
  solvers,
  traits,
  trackers,
  plays: [...illegalMoves, ...aims],
  facts,
  coach,
  workProbe: () => ({
    small: drawnQuestion(LOOPS, '0,0', '2,2'),
    large: drawnQuestion(LOOPS, '0,0', '6,6'),
    // To look through a list of the cells that have been seen is sound enough on a board of this size.
    steps: 2 * SPARE ** 2,
    mistake: {
      cause: 'cells-searched-again',
      title: 'The search visits cells again and again',
      message:
        'Your search looks at the same cells again and again, though the board has only 49. Mark a cell as soon as you first reach it, and never add a marked one to your queue.',
      traps: ['late-marking', 'never-marked', 'key-without-equals', 'object-identity'],
    },
  }),
  drawPosition,
  notate({ row, column, side, index, ...rest }) {
    if (Object.keys(rest).length > 0) return undefined;
    if (typeof row === 'number' && typeof column === 'number')
      return side === undefined && index === undefined ? formatCell({ row, column }) : undefined;
    const isShift = typeof side === 'string' && typeof index === 'number' && row === undefined && column === undefined;
    const shift = isShift ? parseShift(`${side}${index}`) : undefined;
    return shift && shift.side === side ? formatShift(shift) : undefined;
  },
};
