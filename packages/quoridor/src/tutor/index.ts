import type { Tutor } from '@ludus/core';
import { drawBoard, type Mark } from '../draw.js';
import type { Quoridor } from '../game-types.js';
import { BOARD_SIZE, formatSquare, formatWall, isWithin } from '../notation.js';
import { pathQuestion } from '../stages/shortest-path.js';
import { coach, facts } from './habits.js';
import { plays } from './plays.js';
import { solvers, traits } from './solvers.js';
import { trackers } from './trackers.js';

const CORNER = { column: 0, row: 0 };

export const tutor: Tutor<Quoridor> = {
  solvers,
  traits,
  trackers,
  plays,
  facts,
  coach,
  workProbe: () => ({
    small: pathQuestion([], CORNER, { column: 3, row: 3 }),
    large: pathQuestion([], CORNER, { column: BOARD_SIZE - 1, row: BOARD_SIZE - 1 }),
    steps: 4 * BOARD_SIZE ** 2,
    mistake: {
      cause: 'squares-searched-again',
      title: 'The search visits squares again and again',
      message:
        'Your search looks at the same squares again and again, though the board has only 81. Mark a square as soon as you first reach it, and never add a marked one to your queue.',
      traps: ['late-marking', 'never-marked', 'key-without-equals', 'object-identity'],
    },
  }),
  drawPosition: ({ pawns, walls, wallsLeft }) =>
    [
      drawBoard(
        walls.filter((wall) => isWithin(wall, BOARD_SIZE - 1)),
        pawns.map((square, seat): Mark => [square, String(seat % 10)]),
      ),
      `Pawns: ${pawns.map(formatSquare).join(' ')}`,
      `Walls left: ${wallsLeft.join(' ')}`,
    ].join('\n'),
  notate({ column, row, orientation, ...rest }) {
    if (typeof column !== 'number' || typeof row !== 'number' || Object.keys(rest).length > 0) return undefined;
    if (!isWithin({ column, row }, BOARD_SIZE)) return undefined;
    if (orientation === undefined) return formatSquare({ column, row });
    return orientation === 'h' || orientation === 'v' ? formatWall({ column, row, orientation }) : undefined;
  },
};
