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

function addWall(sets: Int32Array, offset: number, wall: number): void {
  const word = offset + (wall >> 5);
  sets[word] = (sets[word] ?? 0) | (1 << wall);
}

function wallsWhere(test: (wall: Wall) => boolean): number[] {
  const set = new Int32Array(WALL_WORDS);
  for (let wall = 0; wall < WALLS; wall++) if (test(wallAt(wall))) addWall(set, 0, wall);
  return [...set];
}

const SQUARES = Array.from({ length: 81 }, (_, square) => square);

/** By square, the set of walls that run along one of its sides. */
export const BESIDE = Int32Array.from(
  SQUARES.flatMap((square) => wallsWhere(({ column, row }) => [0, 1, 9, 10].includes(square - (row * 9 + column)))),
);

/** By wall, a set of walls. `along` and `aside` say how far the other's centre is, in the wall's direction and across it. */
function wallsAround(test: (along: number, aside: number, isParallel: boolean) => boolean): Int32Array {
  const sets = Array.from({ length: WALLS }, (_, index) => {
    const wall = wallAt(index);
    return wallsWhere((other) => {
      const [across, up] = [Math.abs(other.column - wall.column), Math.abs(other.row - wall.row)];
      const isParallel = other.orientation === wall.orientation;
      return wall.orientation === 'h' ? test(across, up, isParallel) : test(up, across, isParallel);
    });
  });
  return Int32Array.from(sets.flat());
}

/** By wall, those that meet it end to end, in an L or in a T. */
const TOUCHING = wallsAround((along, aside, isParallel) =>
  isParallel ? along === 2 && aside === 0 : Math.max(along, aside) === 1,
);

/** By wall, those that cross or overlap it, and itself. */
const CLASHING = wallsAround((along, aside, isParallel) => aside === 0 && along <= (isParallel ? 1 : 0));

export class Maze {
  /** In the order in which they were placed. */
  readonly placed: number[] = [];
  /** The squares from which a step up is open, and then those from which a step right is. */
  private readonly open = new Int32Array(6);
  /** For each number of walls placed: the walls that clash with one of them, and those that touch one. */
  private readonly clashing = new Int32Array(WALL_WORDS * (VERTICAL + 1));
  private readonly touching = new Int32Array(WALL_WORDS * (VERTICAL + 1));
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

  /** One word of the set of walls that neither cross nor overlap another. They may still shut a pawn in. */
  fitting(word: number): number {
    return ~(this.clashing[WALL_WORDS * this.placed.length + word] ?? 0);
  }

  fits(wall: number): boolean {
    return ((this.fitting(wall >> 5) >> wall) & 1) === 1;
  }

  /** One word of the set of walls that meet one that is placed. */
  adjoining(word: number): number {
    return this.touching[WALL_WORDS * this.placed.length + word] ?? 0;
  }

  /** The wall has to fit. */
  place(wall: number): void {
    const { clashing, touching } = this;
    const next = WALL_WORDS * this.placed.push(wall);
    for (let word = 0; word < WALL_WORDS; word++) {
      clashing[next + word] = (clashing[next + word - WALL_WORDS] ?? 0) | (CLASHING[WALL_WORDS * wall + word] ?? 0);
      touching[next + word] = (touching[next + word - WALL_WORDS] ?? 0) | (TOUCHING[WALL_WORDS * wall + word] ?? 0);
    }
    this.toggle(wall);
  }

  liftLast(): void {
    this.toggle(this.placed.pop() ?? 0);
  }

  private toggle(wall: number): void {
    const centre = wall & 63;
    const square = centre + (centre >> 3);
    const offset = wall < VERTICAL ? 0 : 3;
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
    const inA = word === 0 ? bit : 0;
    const inB = word === 1 ? bit : 0;
    const inC = word === 2 ? bit : 0;
    let a = goal[0] ?? 0;
    let b = goal[1] ?? 0;
    let c = goal[2] ?? 0;
    for (let steps = 0; ; steps++) {
      if (((a & inA) | (b & inB) | (c & inC)) !== 0) return steps;
      rings[3 * steps] = a;
      rings[3 * steps + 1] = b;
      rings[3 * steps + 2] = c;
      const nextA = spread(a, up0, right0) | ((b << 18) & up0);
      const nextB = spread(b, up1, right1) | ((c << 18) & up1) | ((a & up0) >>> 18);
      const nextC = spread(c, up2, right2) | ((b & up1) >>> 18);
      if (((nextA ^ a) | (nextB ^ b) | (nextC ^ c)) === 0) return -1;
      a = nextA;
      b = nextB;
      c = nextC;
    }
  }

  /** Writes the set of walls that would close a step of one shortest path. It is the same until one of them is placed. */
  findCutters(start: number, goal: Int32Array, walls: Int32Array, offset: number): void {
    const { open, rings } = this;
    for (let word = 0; word < WALL_WORDS; word++) walls[offset + word] = 0;
    let square = start;
    for (let ring = 3 * (this.distance(start, goal) - 1); ring >= 0; ring -= 3) {
      const row = (square / 9) | 0;
      const column = square - 9 * row;
      const isUp = has(open, 0, square) && has(rings, ring, square + 9);
      if (isUp || (row > 0 && has(open, 0, square - 9) && has(rings, ring, square - 9))) {
        const wall = 8 * (isUp ? row : row - 1) + column;
        if (column < 8) addWall(walls, offset, wall);
        if (column > 0) addWall(walls, offset, wall - 1);
        square += isUp ? 9 : -9;
      } else {
        const isRight = has(open, 3, square) && has(rings, ring, square + 1);
        const wall = VERTICAL + 8 * row + (isRight ? column : column - 1);
        if (row < 8) addWall(walls, offset, wall);
        if (row > 0) addWall(walls, offset, wall - 8);
        square += isRight ? 1 : -1;
      }
    }
  }
}

/** The squares of one word, and those of the same word that are one open step from them. */
function spread(set: number, up: number, right: number): number {
  return (set | ((set & up) << 9) | ((set >>> 9) & up) | ((set & right) << 1) | ((set >>> 1) & right)) & 0x7ffffff;
}
