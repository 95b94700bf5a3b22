// The board as a graph: squares are joined unless a wall is between them. Nothing here knows about pawns.
import { BOARD_SIZE, type Square, type Wall } from '@ludus/quoridor';

export interface Direction {
  column: number;
  row: number;
}

export const DIRECTIONS: Direction[] = [
  { column: 0, row: 1 },
  { column: 0, row: -1 },
  { column: 1, row: 0 },
  { column: -1, row: 0 },
];

export function add(square: Square, direction: Direction): Square {
  return { column: square.column + direction.column, row: square.row + direction.row };
}

/** A different number for each square. Sets and maps need one, because they cannot tell that two objects are alike. */
function idOf(square: Square): number {
  return square.column * BOARD_SIZE + square.row;
}

export class Board {
  readonly walls: Wall[];
  /** The ids of the squares that have a wall just above them. */
  private closedAbove = new Set<number>();
  /** The ids of the squares that have a wall just to their right. */
  private closedRight = new Set<number>();

  constructor(walls: Wall[]) {
    this.walls = walls;
    for (const wall of walls) {
      if (wall.orientation === 'h') {
        this.closedAbove.add(idOf(wall));
        this.closedAbove.add(idOf({ column: wall.column + 1, row: wall.row }));
      } else {
        this.closedRight.add(idOf(wall));
        this.closedRight.add(idOf({ column: wall.column, row: wall.row + 1 }));
      }
    }
  }

  /** A new board with one more wall. This one stays as it is, so it is safe for trying walls out. */
  withWall(wall: Wall): Board {
    return new Board([...this.walls, wall]);
  }

  /** Whether a step stays on the board and crosses no wall. */
  canStep(from: Square, direction: Direction): boolean {
    const to = add(from, direction);
    if (to.column < 0 || to.column >= BOARD_SIZE || to.row < 0 || to.row >= BOARD_SIZE) return false;
    // A wall is noted on the square below it, or left of it: always the one with the smaller id.
    const closed = direction.column === 0 ? this.closedAbove : this.closedRight;
    return !closed.has(Math.min(idOf(from), idOf(to)));
  }

  neighbors(square: Square): Square[] {
    return DIRECTIONS.filter((direction) => this.canStep(square, direction)).map((direction) => add(square, direction));
  }

  /** Whether a wall would neither cross nor overlap another. */
  hasRoomFor(wall: Wall): boolean {
    return this.walls.every((other) => {
      const columns = Math.abs(wall.column - other.column);
      const rows = Math.abs(wall.row - other.row);
      if (wall.orientation !== other.orientation) return columns > 0 || rows > 0;
      return wall.orientation === 'h' ? rows > 0 || columns > 1 : columns > 0 || rows > 1;
    });
  }

  /** Breadth-first search for the nearest of the ends. Gives an empty list if none can be reached. */
  shortestPath(start: Square, ends: Square[]): Square[] {
    const endIds = new Set(ends.map(idOf));
    const cameFrom = new Map<number, Square | null>([[idOf(start), null]]);
    const queue = [start];
    // The loop also visits the squares that are pushed while it runs, oldest first.
    for (const square of queue) {
      if (endIds.has(idOf(square))) return pathTo(square, cameFrom);
      for (const neighbor of this.neighbors(square)) {
        if (cameFrom.has(idOf(neighbor))) continue;
        cameFrom.set(idOf(neighbor), square);
        queue.push(neighbor);
      }
    }
    return [];
  }

  /** The number of steps to the nearest of the ends, or Infinity if none can be reached. */
  distance(start: Square, ends: Square[]): number {
    const path = this.shortestPath(start, ends);
    return path.length === 0 ? Infinity : path.length - 1;
  }
}

function pathTo(end: Square, cameFrom: Map<number, Square | null>): Square[] {
  const path: Square[] = [];
  for (let square: Square | null = end; square !== null; square = cameFrom.get(idOf(square)) ?? null) path.push(square);
  return path.reverse();
}
