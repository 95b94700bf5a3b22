import { at, plural } from '@ludus/core';
import { cellsOf } from './falling.js';
import { HEIGHT, WIDTH } from './notation.js';
import { allPieces } from './pieces.js';
import { scoreOf, type Side, type State } from './state.js';
import { formatRow } from './well.js';

const PANEL_WIDTH = 34;
/** Enough for any piece. A well that overflows further is cut off. */
const TOP = HEIGHT + 7;

export function drawState(state: State): string {
  const tops = state.sides.flatMap(({ rows, falling }) => [
    rows.length,
    ...(falling ? cellsOf(falling) : []).map(({ y }) => y + 1),
  ]);
  const height = Math.min(TOP, Math.max(HEIGHT, ...tops));
  const panels = state.sides.map((side, seat) => [...drawWell(side, height), ...caption(state, side, seat)]);
  const lines = at(panels, 0).map((_, line) =>
    panels
      .map((panel) => at(panel, line).padEnd(PANEL_WIDTH))
      .join('')
      .trimEnd(),
  );
  const legend = `@ falling, # at rest${state.sides.length > 1 ? ', x received' : ''}`;
  return [...lines.filter((line) => line !== ''), `Tick ${state.tick}. ${legend}`].join('\n');
}

function drawWell({ rows, received, falling }: Side, height: number): string[] {
  const cells = falling ? cellsOf(falling) : [];
  const lines = Array.from({ length: height }, (_, y) => {
    const marks = [...formatRow(rows[y] ?? 0, received[y])].map((mark, x) => {
      if (cells.some((cell) => cell.x === x && cell.y === y)) return '@';
      return y >= HEIGHT && mark === '.' ? ' ' : mark;
    });
    const wall = y < HEIGHT ? '|' : ' ';
    return `${String(y).padStart(2)} ${wall}${marks.join(' ')}${wall}`;
  });
  return [...lines.reverse(), `   +${'-'.repeat(2 * WIDTH - 1)}+`, `    ${[...Array(WIDTH).keys()].join(' ')}`];
}

function caption({ sequence }: State, side: Side, seat: number): string[] {
  const name = (id: number): string => `${id} ${at(allPieces(), id).shape}`;
  return [
    `Seat ${seat}: ${plural(side.rowsCleared, 'row')}, score ${scoreOf(side)}`,
    side.falling ? `Piece ${name(side.falling.piece)}` : 'Overflowed',
    side.falling ? `Next  ${name(sequence(side.entered))}` : '',
    side.queue.length > 0 ? `Caution: ${plural(side.queue.length, 'row')} coming` : '',
  ];
}
