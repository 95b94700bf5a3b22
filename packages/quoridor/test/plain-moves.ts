// The rules as they are written, with a search for every wall. The fast generator is held to this one, and timed
// against it, so it shares no code with it, and is plain without being wasteful: flat arrays, and searches that stop early.
import type { Move, Position, Square } from '../src/types.js';

const STEPS = [
  [0, 1],
  [0, -1],
  [-1, 0],
  [1, 0],
] as const;

export function plainMoves(position: Position, seat: number, sideStepPastTwoPawns: boolean): Move[] {
  const { pawns, walls, wallsLeft } = position;
  const closedUp = new Uint8Array(81);
  const closedRight = new Uint8Array(81);
  const mark = (column: number, row: number, orientation: string, closed: number): void => {
    const cell = column * 9 + row;
    if (orientation === 'h') closedUp[cell] = closedUp[cell + 9] = closed;
    else closedRight[cell] = closedRight[cell + 1] = closed;
  };
  for (const wall of walls) mark(wall.column, wall.row, wall.orientation, 1);

  const moves: Move[] = [];
  const isOpen = ({ column, row }: Square, dx: number, dy: number): boolean => {
    if (column + dx < 0 || column + dx > 8 || row + dy < 0 || row + dy > 8) return false;
    return !(dx === 0 ? closedUp : closedRight)[(column + Math.min(dx, 0)) * 9 + row + Math.min(dy, 0)];
  };
  const isFree = (square: Square): boolean => !pawns.some((p) => p.column === square.column && p.row === square.row);
  const offer = (to: Square): void => {
    const listed = moves.some((m) => m.kind === 'pawn' && m.to.column === to.column && m.to.row === to.row);
    if (isFree(to) && !listed) moves.push({ kind: 'pawn', to });
  };
  const from = pawns[seat]!;
  for (const [dx, dy] of STEPS) {
    if (!isOpen(from, dx, dy)) continue;
    const a = { column: from.column + dx, row: from.row + dy };
    const b = { column: a.column + dx, row: a.row + dy };
    if (isFree(a)) offer(a);
    else if (isOpen(a, dx, dy) && isFree(b)) offer(b);
    else if (!isOpen(a, dx, dy) || sideStepPastTwoPawns) {
      if (isOpen(a, dy, dx)) offer({ column: a.column + dy, row: a.row + dx });
      if (isOpen(a, -dy, -dx)) offer({ column: a.column - dy, row: a.row - dx });
    }
  }

  for (let column = 0; column < 8 && wallsLeft[seat]! > 0; column++) {
    for (let row = 0; row < 8; row++) {
      if (walls.some((wall) => wall.column === column && wall.row === row)) continue;
      const cell = column * 9 + row;
      for (const orientation of ['h', 'v'] as const) {
        if (orientation === 'h' ? closedUp[cell] || closedUp[cell + 9] : closedRight[cell] || closedRight[cell + 1])
          continue;
        mark(column, row, orientation, 1);
        if (pawns.every((pawn, i) => reachesGoal(closedUp, closedRight, pawn, (i * 4) / pawns.length)))
          moves.push({ kind: 'wall', wall: { column, row, orientation } });
        mark(column, row, orientation, 0);
      }
    }
  }
  return moves.length > 0 ? moves : [{ kind: 'pass' }];
}

const seen = new Uint8Array(81);
const queue = new Uint8Array(81);

function visit(cell: number, queued: number): number {
  if (seen[cell]) return queued;
  seen[cell] = 1;
  queue[queued] = cell;
  return queued + 1;
}

/** `side` is where the pawn started: 0 at the bottom, and then clockwise. */
function reachesGoal(closedUp: Uint8Array, closedRight: Uint8Array, pawn: Square, side: number): boolean {
  seen.fill(0);
  let queued = visit(pawn.column * 9 + pawn.row, 0);
  for (let next = 0; next < queued; next++) {
    const cell = queue[next]!;
    const row = cell % 9;
    const column = (cell - row) / 9;
    if ((side % 2 === 0 ? row : column) === (side < 2 ? 8 : 0)) return true;
    if (row < 8 && !closedUp[cell]) queued = visit(cell + 1, queued);
    if (row > 0 && !closedUp[cell - 1]) queued = visit(cell - 1, queued);
    if (column < 8 && !closedRight[cell]) queued = visit(cell + 9, queued);
    if (column > 0 && !closedRight[cell - 9]) queued = visit(cell - 9, queued);
  }
  return false;
}
