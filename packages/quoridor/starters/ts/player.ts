// Your Quoridor player. Start with the handout for stage 1, and test your work with: ludus check --stage 1
import type { Move, Position, Setup, Square, Update, Wall } from '@ludus/quoridor';

// ---- Stage 1 ----

/** The squares that are one step from `square`, with no wall in between, in any order. */
export function neighbors(walls: Wall[], square: Square): Square[] {
  throw new Error('Not written yet');
}

/** A shortest path from `start` to `end`, with both included. An empty list if there is no path. */
export function shortestPath(walls: Wall[], start: Square, end: Square): Square[] {
  throw new Error('Not written yet');
}

// ---- Stages 2, 3 and 4 ----

// What you remember from one call to the next. You will need more: the walls, for a start.
let seat: number;
let pawns: Square[];
let goal: Square[];
let turnsTaken = 0;
let anyWalls = false;

/** Called once, before the first move. */
export function init(setup: Setup): void {
  seat = setup.seat;
  pawns = setup.pawns;
  goal = setup.goals[seat];
  anyWalls = setup.walls.length > 0;
}

/** Called on your turn. Return a move, or its text, such as 'e2' or 'e3h'. */
export function move(): Move | string {
  // To show you a move, this takes up to three steps toward the middle of the goal line.
  // It stops as soon as there is a wall on the board, or a pawn in its way. Replace it in stage 2.
  turnsTaken += 1;
  if (turnsTaken <= 3 && !anyWalls) {
    const here = pawns[seat];
    const columns = goal[4].column - here.column;
    const rows = goal[4].row - here.row;
    let to = { column: here.column + Math.sign(columns), row: here.row };
    if (Math.abs(rows) > Math.abs(columns)) {
      to = { column: here.column, row: here.row + Math.sign(rows) };
    }
    if (!pawns.some((pawn) => pawn.column === to.column && pawn.row === to.row)) {
      return { kind: 'pawn', to };
    }
  }
  throw new Error('Not written yet');
}

/** Called after every move, yours included. So change what you remember here, and not in move(). */
export function update(update: Update): void {
  if (update.move.kind === 'pawn') {
    pawns[update.seat] = update.move.to;
  } else if (update.move.kind === 'wall') {
    anyWalls = true;
  }
  // Stage 2: when the kind is 'wall', remember update.move.wall, and that update.seat has one wall fewer.
}

/** Optional. Return { pawns, walls, wallsLeft }, and the checker tells you the first move that you got wrong. */
export function position(): Position | null {
  return null;
}
