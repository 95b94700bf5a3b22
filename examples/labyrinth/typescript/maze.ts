// The board: finding paths through it, and shifting it.
import { BOARD_SIZE, sameCell, type Cell, type Shift, type Tile } from '@ludus/labyrinth';

const LAST = BOARD_SIZE - 1;

/** A step leaves one tile by its `exit`, and comes into the next by its `entrance`. */
const STEPS = [
  { exit: 'N', entrance: 'S', down: -1, right: 0 },
  { exit: 'E', entrance: 'W', down: 0, right: 1 },
  { exit: 'S', entrance: 'N', down: 1, right: 0 },
  { exit: 'W', entrance: 'E', down: 0, right: -1 },
];

/** A cell that a search has found, and the one from which it got there. */
export interface Visit {
  cell: Cell;
  previous: Visit | null;
}

function neighbors(board: Tile[][], { row, column }: Cell): Cell[] {
  const found: Cell[] = [];
  for (const { exit, entrance, down, right } of STEPS) {
    const next = { row: row + down, column: column + right };
    if (next.row < 0 || next.row > LAST || next.column < 0 || next.column > LAST) continue;
    if (board[row][column].openings.includes(exit) && board[next.row][next.column].openings.includes(entrance)) {
      found.push(next);
    }
  }
  return found;
}

/** Every cell that can be reached from `start`, by breadth-first search. */
export function explore(board: Tile[][], start: Cell): Visit[] {
  const visits: Visit[] = [{ cell: start, previous: null }];
  // The list is our queue too: the loop also goes through what is added on the way.
  for (const visit of visits) {
    for (const cell of neighbors(board, visit.cell)) {
      if (!visits.some((other) => sameCell(other.cell, cell))) visits.push({ cell, previous: visit });
    }
  }
  return visits;
}

/** The seven cells that a shift moves, starting where the spare goes in. */
export function lineOf({ side, index }: Shift): Cell[] {
  const line: Cell[] = [];
  for (let i = 0; i <= LAST; i++) {
    line.push(side === 'top' || side === 'bottom' ? { row: i, column: index } : { row: index, column: i });
  }
  return side === 'top' || side === 'left' ? line : line.reverse();
}

/** Pushes a tile in along a line of a copy of the board. The tile that falls out is the new spare. */
export function pushIn(board: Tile[][], line: Cell[], tile: Tile): { board: Tile[][]; spare: Tile } {
  const copy = board.map((row) => [...row]);
  let moving = tile;
  for (const { row, column } of line) {
    copy[row][column] = moving;
    moving = board[row][column];
  }
  return { board: copy, spare: moving };
}

/** Where a pawn is after a line has moved. From the last cell it wraps round to the first. */
export function carry(pawn: Cell, line: Cell[]): Cell {
  const i = line.findIndex((cell) => sameCell(cell, pawn));
  return i === -1 ? pawn : line[(i + 1) % BOARD_SIZE];
}

/** Null if the treasure is on the spare. */
export function findTreasure(board: Tile[][], treasure: string): Cell | null {
  for (let row = 0; row <= LAST; row++) {
    const column = board[row].findIndex((tile) => tile.treasure === treasure);
    if (column !== -1) return { row, column };
  }
  return null;
}
