import type { QuestionProps } from '@ludus/core';
import type { VNode } from 'preact';
import { formatCell, isOnBoard } from '../notation.js';
import type { Cell, Tile } from '../types.js';
import { framed, moveTo, pathThrough, VIEW_BOX } from './geometry.js';
import { Marks } from './marks.js';
import { Cross, Frame, isFixed, TileArt } from './pieces.js';

/** Twice the length of the longest path. */
const MOST_CELLS_DRAWN = 98;
const DOORS: Readonly<Record<string, string>> = { '-1,0': 'NS', '0,1': 'EW', '1,0': 'SN', '0,-1': 'WE' };

/** Whether the picture shows a corridor between two cells. */
function joined(board: Tile[][], from: Cell, to: Cell): boolean {
  const doors = DOORS[formatCell({ row: to.row - from.row, column: to.column - from.column })];
  return !!doors && [from, to].every(({ row, column }, i) => board[row]?.[column]?.openings.includes(doors.charAt(i)));
}

function captionOf(path: readonly Cell[] | undefined): string {
  if (!path) return 'No answer';
  if (path.length === 0) return 'An empty list: no path';
  const cut = path.length > MOST_CELLS_DRAWN ? `, of which the first ${MOST_CELLS_DRAWN} are drawn` : '';
  return `A path of ${path.length} ${path.length === 1 ? 'cell' : 'cells'}${cut}`;
}

/** An answer to findPath. */
export function Question({ args, answer, marksSpots }: QuestionProps): VNode {
  const [board, start, end] = args as [Tile[][], Cell, Cell];
  const whole = answer as Cell[] | undefined;
  const path = whole?.slice(0, MOST_CELLS_DRAWN) ?? [];
  const steps = path.slice(1).map((to, i) => {
    const from = path[i] ?? to;
    return { from: framed(from), to: framed(to), open: joined(board, from, to) };
  });
  const broken = steps.find(({ open }) => !open);
  const outside = path.find((cell) => !isOnBoard(cell));
  const crossed = broken
    ? { row: (broken.from.row + broken.to.row) / 2, column: (broken.from.column + broken.to.column) / 2 }
    : outside;
  return (
    <figure class="labyrinth-question">
      <svg viewBox={VIEW_BOX} role="img" aria-label={`The maze, from ${formatCell(start)} to ${formatCell(end)}`}>
        <Frame />
        {board.flatMap((line, row) =>
          line.map(({ openings }, column) => (
            <g transform={moveTo({ row, column })}>
              <TileArt tile={{ openings, treasure: null }} fixed={isFixed({ row, column })} />
            </g>
          )),
        )}
        {steps.map(({ from, to, open }) => (
          <path class={open ? 'labyrinth-step' : 'labyrinth-wrong-way'} d={pathThrough([from, to])} />
        ))}
        {path.map((cell, i) => (
          <g class="labyrinth-stop" transform={moveTo(framed(cell))}>
            <circle r="19" />
            <text>{i}</text>
          </g>
        ))}
        {crossed && <Cross cell={crossed} />}
        <Flag cell={start} text="start" y={-38} />
        <Flag cell={end} text="end" y={38} />
        {marksSpots && <Marks />}
      </svg>
      {!marksSpots && <figcaption>{captionOf(whole)}</figcaption>}
    </figure>
  );
}

function Flag({ cell, text, y }: { cell: Cell; text: string; y: number }): VNode {
  return (
    <g class="labyrinth-flag" transform={moveTo(cell)}>
      <circle r="27" />
      <rect x="-42" y={y - 17} width="84" height="34" rx="17" />
      <text y={y}>{text}</text>
    </g>
  );
}
