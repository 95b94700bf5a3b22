import { shorten, type QuestionTrait, type Tutor } from '@ludus/core';
import type { Tetris } from '../game-types.js';
import { formatMove, HEIGHT, WIDTH } from '../notation.js';
import { EMPTY_ROW, trimmed } from '../position.js';
import type { Position } from '../types.js';
import { clearingTrackers } from './clearing-trackers.js';
import { countTrackers } from './count-trackers.js';
import { fillingTrackers } from './filling-trackers.js';
import { growthSolvers } from './growth-solvers.js';
import { coach, facts } from './habits.js';
import { plays } from './plays.js';
import { receivedTrackers } from './received-trackers.js';
import { samenessSolvers } from './sameness-solvers.js';
import { seatTrackers } from './seat-trackers.js';
import { textSolvers } from './text-solvers.js';

const MOST_WELLS = 3;
const MOST_ROWS = 3 * HEIGHT;
const PANEL_WIDTH = 18;

const traits: readonly QuestionTrait[] = [
  { question: 'pieces', words: 'is about pieces of more than one square', holds: (size: number) => size > 1 },
  { question: 'pieces', words: 'is about a size at which pieces can bend', holds: (size: number) => size >= 3 },
  { question: 'pieces', words: 'is about a size at which mirror images differ', holds: (size: number) => size >= 4 },
  { question: 'pieces', words: 'is about pieces of more than four squares', holds: (size: number) => size > 4 },
];

/** Side by side, and only as high as the highest square. */
function drawPosition({ wells }: Position): string {
  const shown = wells.slice(0, MOST_WELLS).map((well) => ({ ...well, rows: trimmed(well.rows) }));
  const height = Math.min(MOST_ROWS, Math.max(1, ...shown.map(({ rows }) => rows.length)));
  const line = (text: (well: (typeof shown)[number], seat: number) => string): string =>
    shown
      .map((well, seat) => text(well, seat).padEnd(PANEL_WIDTH))
      .join('')
      .trimEnd();
  const marks = (row = EMPTY_ROW): string => shorten(row.replace(/[^ -~]/g, '?'), WIDTH + 2);
  return [
    line((_, seat) => `Seat ${seat}`),
    ...Array.from({ length: height }, (_, y) =>
      line(({ rows }) => `${String(y).padStart(2)} |${marks(rows[y])}|`),
    ).reverse(),
    line(() => `    ${[...Array(WIDTH).keys()].join('')}`),
    line(({ receivedRows }) => `Received: ${receivedRows}`),
    line(({ rowsCleared }) => `Cleared: ${rowsCleared}`),
  ].join('\n');
}

export const tutor: Tutor<Tetris> = {
  solvers: [...samenessSolvers, ...growthSolvers, ...textSolvers],
  traits,
  trackers: [...fillingTrackers, ...clearingTrackers, ...seatTrackers, ...receivedTrackers, ...countTrackers],
  plays,
  facts,
  coach,
  drawPosition,
  notate(fields) {
    const { x, y, rotation, column } = fields;
    if (Object.keys(fields).length !== 2) return undefined;
    if (typeof x === 'number' && typeof y === 'number') return `(${x},${y})`;
    return typeof rotation === 'number' && typeof column === 'number' ? formatMove({ rotation, column }) : undefined;
  },
};
