import { at, plural } from '@ludus/core';
import { cellAt, EMPTY, LINES, NOBODY, POWER, stationAt, type Board, type Cell } from './board.js';
import { isComplete, totals } from './routes.js';
import type { State } from './state.js';
import { exitOf, nameOf } from './tiles.js';

const ARROWS = '↑→↓←';
const WIDTH = 6;
const MARGIN = ' '.repeat(9);

export const ARROW_KEY = 'The arrow on each side of a tile shows which way a car that enters there leaves.';

/** Stations are labelled with their owners if those are given, and the marked cells get a star. */
export function drawBoard(board: Board, marked: readonly Cell[], owners: readonly number[] = []): string {
  const label = (cell: Cell, side: number): string => {
    const number = stationAt(cell, side)?.number ?? 0;
    const owner = owners[number - 1] ?? NOBODY;
    return owner === NOBODY ? `#${number}` : `#${number}:${owner}`;
  };
  const across = (text: (column: number) => string): string =>
    `${MARGIN} ${LINES.map((column) => ` ${text(column)}`.padEnd(WIDTH)).join(' ')}`;
  const rule = (left: string, middle: string, right: string): string =>
    MARGIN + left + LINES.map(() => '─'.repeat(WIDTH)).join(middle) + right;

  const rows = LINES.map((row) => {
    const faces = LINES.map((column) => faceOf(at(board, cellAt(row, column)), marked.includes(cellAt(row, column))));
    const strip = (line: number): string => `│${faces.map((face) => face[line]).join('│')}│`;
    const middle = `${row} ${label(cellAt(row, 0), 3).padStart(6)} ${strip(1)} ${label(cellAt(row, 7), 1)}`;
    return [MARGIN + strip(0), middle, MARGIN + strip(2)].join('\n');
  });
  return [
    across((column) => ` ${column}`),
    across((column) => label(cellAt(0, column), 0)),
    rule('┌', '┬', '┐'),
    rows.join(`\n${rule('├', '┼', '┤')}\n`),
    rule('└', '┴', '┘'),
    across((column) => label(cellAt(7, column), 2)),
  ]
    .map((line) => line.trimEnd())
    .join('\n');
}

function faceOf(tile: number, isMarked: boolean): string[] {
  if (tile === EMPTY) return Array<string>(3).fill(' '.repeat(WIDTH));
  if (tile === POWER) return ['░░░░░░', 'POWER░', '░░░░░░'];
  const [north, east, south, west] = [0, 1, 2, 3].map((side) => ARROWS.charAt(exitOf(tile, side)));
  return [`${isMarked ? '*' : ' '} ${north}   `, `${west}${nameOf(tile)}${east}`, `   ${south}  `];
}

export function drawState(state: State): string {
  const open = totals(state, (route) => (isComplete(route) ? 0 : 1));
  const seats = totals(state).map((score, seat) => {
    const holds = nameOf(state.hands[seat]) || 'no tile';
    return `Seat ${seat}: ${plural(score, 'point')}, ${plural(at(open, seat), 'open route')}, holds ${holds}`;
  });
  return [
    drawBoard(state.board, state.played.slice(-1), state.owners),
    ARROW_KEY,
    `#1:${state.owners[0]} is station 1, owned by seat ${state.owners[0]}. * marks the newest tile. The pile has ${plural(state.pile.length, 'tile')}.`,
    ...seats,
  ].join('\n');
}
