import { CELL_COUNT, DOWN, LEFT, RIGHT, UP, type Board, type Cell } from './board.js';

/** The cells at which a search may stop, as a 1 for each. */
export type Target = Readonly<Uint8Array>;

export function targetOf(cells: readonly Cell[]): Target {
  const target = new Uint8Array(CELL_COUNT);
  for (const cell of cells) target[cell] = 1;
  return target;
}

// Searches never overlap, so they share their working space: making it anew would cost more than the search.
const UNSEEN = -1;
const queue = new Int8Array(CELL_COUNT);
const cameFrom = new Int8Array(CELL_COUNT);

function visit(cell: Cell, from: Cell, queued: number): number {
  if (cameFrom[cell] !== UNSEEN) return queued;
  cameFrom[cell] = from;
  queue[queued] = cell;
  return queued + 1;
}

/** Breadth first. Gives the nearest cell of the target, and leaves the way back from it in `cameFrom`. */
function search(board: Board, start: Cell, target: Target): Cell | undefined {
  cameFrom.fill(UNSEEN);
  let queued = visit(start, start, 0);
  for (let next = 0; next < queued; next++) {
    const cell = queue[next] ?? 0;
    if (target[cell]) return cell;
    const open = board[cell] ?? 0;
    if (open & UP.bit) queued = visit(cell + UP.offset, cell, queued);
    if (open & DOWN.bit) queued = visit(cell + DOWN.offset, cell, queued);
    if (open & LEFT.bit) queued = visit(cell + LEFT.offset, cell, queued);
    if (open & RIGHT.bit) queued = visit(cell + RIGHT.offset, cell, queued);
  }
  return undefined;
}

export function canReach(board: Board, start: Cell, target: Target): boolean {
  return search(board, start, target) !== undefined;
}

/** With both ends, or empty if there is none. Pawns are no obstacle. */
export function shortestPath(board: Board, start: Cell, target: Target): Cell[] {
  let cell = search(board, start, target);
  if (cell === undefined) return [];
  const path = [cell];
  while (cell !== start) {
    cell = cameFrom[cell] ?? start;
    path.push(cell);
  }
  return path.reverse();
}

/** In steps, or Infinity if there is no path. */
export function distance(board: Board, start: Cell, target: Target): number {
  const { length } = shortestPath(board, start, target);
  return length === 0 ? Infinity : length - 1;
}
