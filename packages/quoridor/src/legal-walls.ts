// Nearly all the cost of listing moves is in the rule that every pawn keeps a path. Two facts spare most searches:
// a wall can shut a pawn in only if it closes a loop of walls and border, and only if it cuts that pawn's present path.
import { ALL_WALLS, CELL_COUNT, HAS_WALL, putWall, RIGHT, stepsClosedBy, UP, type Cell } from './board.js';
import { BOARD_SIZE } from './notation.js';
import { canReach, shortestPath } from './paths.js';
import type { State } from './state.js';
import type { Wall, WallMove } from './types.js';

/** Corners are the 10 by 10 points at which the lines between squares meet. */
const CORNERS = BOARD_SIZE + 1;
const SEPARATE_CORNERS = Uint8Array.from({ length: CORNERS * CORNERS }, (_, corner) => {
  const onBorder = [Math.floor(corner / CORNERS), corner % CORNERS].some((line) => line % BOARD_SIZE === 0);
  return onBorder ? 0 : corner;
});

// Working space, which every call fills before it reads it.
/** A union-find forest of the corners that walls or the border connect. Each points to itself or to a lower one. */
const joinedTo = new Uint8Array(SEPARATE_CORNERS.length);
/** For the step up, and the step right, from each cell: a bit for each seat whose path takes it, either way. */
const usersUp = new Uint8Array(CELL_COUNT);
const usersRight = new Uint8Array(CELL_COUNT);
const trial = new Uint8Array(CELL_COUNT);

/** A place for a wall, with all that can be worked out about it in advance. */
interface Slot {
  readonly move: WallMove;
  /** The wall closes the direction with this bit, from the cell that names it and from one more. */
  readonly bit: number;
  readonly near: Cell;
  readonly far: Cell;
  readonly users: Uint8Array;
  readonly middle: number;
  readonly reach: number;
}

const SLOTS = ALL_WALLS.map((wall): Slot => {
  const [[near], [far]] = stepsClosedBy(wall);
  const [{ bit }, users] = wall.orientation === 'h' ? [UP, usersUp] : [RIGHT, usersRight];
  return { move: { kind: 'wall', wall }, bit, near, far, users, middle: middleOf(wall), reach: reachOf(wall) };
});

/** Every wall that could be placed, in the order of their names, whether or not the mover has one left. */
export function legalWalls(state: State): WallMove[] {
  const { board } = state;
  joinCorners(state);
  let traced = false;
  const moves: WallMove[] = [];
  for (const slot of SLOTS) {
    const near = board[slot.near] ?? 0;
    if (near & HAS_WALL || !(near & (board[slot.far] ?? 0) & slot.bit)) continue;
    if (closesLoop(slot)) {
      if (!traced) tracePaths(state);
      traced = true;
      if (shutsSomeoneIn(state, slot)) continue;
    }
    moves.push(slot.move);
  }
  return moves;
}

function middleOf(wall: Wall): number {
  return (wall.column + 1) * CORNERS + wall.row + 1;
}

/** How far a wall's end corners are from its middle one. */
function reachOf(wall: Wall): number {
  return wall.orientation === 'h' ? CORNERS : 1;
}

function groupOf(corner: number): number {
  let root = corner;
  while (joinedTo[root] !== root) root = joinedTo[root] ?? 0;
  return root;
}

/** Leaves every corner pointing straight to the lowest of its group. */
function joinCorners(state: State): void {
  joinedTo.set(SEPARATE_CORNERS);
  for (const { wall } of state.walls) {
    const middle = middleOf(wall);
    const a = groupOf(middle - reachOf(wall));
    const b = groupOf(middle);
    const c = groupOf(middle + reachOf(wall));
    joinedTo[a] = joinedTo[b] = joinedTo[c] = Math.min(a, b, c);
  }
  for (let corner = 0; corner < joinedTo.length; corner++) joinedTo[corner] = joinedTo[joinedTo[corner] ?? 0] ?? 0;
}

function closesLoop({ middle, reach }: Slot): boolean {
  const a = joinedTo[middle - reach];
  const b = joinedTo[middle];
  const c = joinedTo[middle + reach];
  return a === b || b === c || a === c;
}

function tracePaths(state: State): void {
  usersUp.fill(0);
  usersRight.fill(0);
  state.pawns.forEach((pawn, seat) => {
    let from = pawn.cell;
    for (const to of shortestPath(state.board, pawn.cell, pawn.goal.target)) {
      const users = Math.abs(to - from) === UP.offset ? usersUp : usersRight;
      const lower = Math.min(from, to);
      if (to !== from) users[lower] = (users[lower] ?? 0) | (1 << seat);
      from = to;
    }
  });
}

function shutsSomeoneIn(state: State, { move, near, far, users }: Slot): boolean {
  const cut = (users[near] ?? 0) | (users[far] ?? 0);
  if (cut === 0) return false;
  trial.set(state.board);
  putWall(trial, move.wall);
  return state.pawns.some((pawn, seat) => cut & (1 << seat) && !canReach(trial, pawn.cell, pawn.goal.target));
}
