// The walls of the strong bot's private board. A square is row * 9 + column. A set of squares is three words of 27
// bits, three rows to a word, so that one step of a path search moves a whole frontier at once.
import type { Square, Wall } from '../types.js';

export const UP = 9;
export const DOWN = -9;
export const RIGHT = 1;
export const LEFT = -1;
export const STEPS = [UP, DOWN, RIGHT, LEFT];

/** A wall is row * 8 + column, plus VERTICAL if it stands upright. */
export const WALLS = 128;
const VERTICAL = 64;
/** A set of walls is four words of 32 bits. */
export const WALL_WORDS = 4;

const WORD_OF = Uint8Array.from({ length: 81 }, (_, square) => square / 27);
const BIT_OF = Int32Array.from({ length: 81 }, (_, square) => 1 << (square % 27));

export function squareIndex({ column, row }: Square): number {
  return row * 9 + column;
}

export function wallIndex({ column, row, orientation }: Wall): number {
  return row * 8 + column + (orientation === 'v' ? VERTICAL : 0);
}

export function wallAt(wall: number): Wall {
  return { column: wall & 7, row: (wall >> 3) & 7, orientation: wall < VERTICAL ? 'h' : 'v' };
}

export function squareSet(squares: readonly number[]): Int32Array {
  const set = new Int32Array(3);
  for (const square of squares) flip(set, 0, square);
  return set;
}

function flip(sets: Int32Array, offset: number, square: number): void {
  const word = offset + (WORD_OF[square] ?? 0);
  sets[word] = (sets[word] ?? 0) ^ (BIT_OF[square] ?? 0);
}

function has(sets: Int32Array, offset: number, square: number): boolean {
  return ((sets[offset + (WORD_OF[square] ?? 0)] ?? 0) & (BIT_OF[square] ?? 0)) !== 0;
}

function addWall(set: Int32Array, wall: number): void {
  set[wall >> 5] = (set[wall >> 5] ?? 0) | (1 << wall);
}

function wallsWhere(test: (wall: Wall) => boolean): number[] {
  const set = new Int32Array(WALL_WORDS);
  for (let wall = 0; wall < WALLS; wall++) if (test(wallAt(wall))) addWall(set, wall);
  return [...set];
}

const SQUARES = Array.from({ length: 81 }, (_, square) => square);

/** By square, the set of walls that run along one of its sides. */
export const BESIDE = Int32Array.from(
  SQUARES.flatMap((square) => wallsWhere(({ column, row }) => [0, 1, 9, 10].includes(square - (row * 9 + column)))),
);

/** By wall, those that meet it end to end, in an L or in a T. */
export const TOUCHING = Int32Array.from(
  Array.from({ length: WALLS }, (_, index) => {
    const wall = wallAt(index);
    return wallsWhere((other) => {
      const [across, up] = [Math.abs(other.column - wall.column), Math.abs(other.row - wall.row)];
      if (other.orientation !== wall.orientation) return Math.max(across, up) === 1;
      return wall.orientation === 'h' ? across === 2 && up === 0 : across === 0 && up === 2;
    });
  }).flat(),
);

export class Maze {
  /** The squares from which a step up is open, and then those from which a step right is. */
  private readonly open = new Int32Array(6);
  private readonly centres = new Uint8Array(64);
  /** From the last search: the squares within 0, 1, 2... steps of the goal. */
  private readonly rings = new Int32Array(3 * 83);

  constructor() {
    this.open.set(squareSet(SQUARES.filter((square) => square < 72)));
    this.open.set(squareSet(SQUARES.filter((square) => square % 9 < 8)), 3);
  }

  isOpen(square: number, step: number): boolean {
    const lower = step > 0 ? square : square + step;
    return lower >= 0 && has(this.open, step === UP || step === DOWN ? 0 : 3, lower);
  }

  /** Whether a wall neither crosses nor overlaps another. It may still shut a pawn in. */
  fits(wall: number): boolean {
    const centre = wall & 63;
    if (this.centres[centre] !== 0) return false;
    const square = centre + (centre >> 3);
    return wall < VERTICAL
      ? has(this.open, 0, square) && has(this.open, 0, square + RIGHT)
      : has(this.open, 3, square) && has(this.open, 3, square + UP);
  }

  /** Places a wall that fits, or lifts one that is there. */
  toggle(wall: number): void {
    const centre = wall & 63;
    const square = centre + (centre >> 3);
    const offset = wall < VERTICAL ? 0 : 3;
    this.centres[centre] = (this.centres[centre] ?? 0) ^ 1;
    flip(this.open, offset, square);
    flip(this.open, offset, square + (wall < VERTICAL ? RIGHT : UP));
  }

  /** Steps from a square to the nearest of a set, or -1 if there is no way. */
  distance(square: number, goal: Int32Array): number {
    const { open, rings } = this;
    const up0 = open[0] ?? 0;
    const up1 = open[1] ?? 0;
    const up2 = open[2] ?? 0;
    const right0 = open[3] ?? 0;
    const right1 = open[4] ?? 0;
    const right2 = open[5] ?? 0;
    const word = WORD_OF[square] ?? 0;
    const bit = BIT_OF[square] ?? 0;
    let a = goal[0] ?? 0;
    let b = goal[1] ?? 0;
    let c = goal[2] ?? 0;
    for (let steps = 0; ; steps++) {
      if (((word === 0 ? a : word === 1 ? b : c) & bit) !== 0) return steps;
      rings[3 * steps] = a;
      rings[3 * steps + 1] = b;
      rings[3 * steps + 2] = c;
      const nextA = spread(a, up0, right0) | ((b << 18) & up0);
      const nextB = spread(b, up1, right1) | ((c << 18) & up1) | ((a & up0) >>> 18);
      const nextC = spread(c, up2, right2) | ((b & up1) >>> 18);
      if (nextA === a && nextB === b && nextC === c) return -1;
      a = nextA;
      b = nextB;
      c = nextC;
    }
  }

  /** Adds the walls that would close a step of one shortest path. No other wall can make the way longer. */
  addCutters(start: number, goal: Int32Array, walls: Int32Array): void {
    const { open, rings } = this;
    let square = start;
    for (let ring = 3 * (this.distance(start, goal) - 1); ring >= 0; ring -= 3) {
      const row = (square / 9) | 0;
      const column = square - 9 * row;
      const isUp = has(open, 0, square) && has(rings, ring, square + 9);
      if (isUp || (row > 0 && has(open, 0, square - 9) && has(rings, ring, square - 9))) {
        const wall = 8 * (isUp ? row : row - 1) + column;
        if (column < 8) addWall(walls, wall);
        if (column > 0) addWall(walls, wall - 1);
        square += isUp ? 9 : -9;
      } else {
        const isRight = has(open, 3, square) && has(rings, ring, square + 1);
        const wall = VERTICAL + 8 * row + (isRight ? column : column - 1);
        if (row < 8) addWall(walls, wall);
        if (row > 0) addWall(walls, wall - 8);
        square += isRight ? 1 : -1;
      }
    }
  }
}

/** The squares of one word, and those of the same word that are one open step from them. */
function spread(set: number, up: number, right: number): number {
  return (set | ((set & up) << 9) | ((set >>> 9) & up) | ((set & right) << 1) | ((set >>> 1) & right)) & 0x7ffffff;
}
