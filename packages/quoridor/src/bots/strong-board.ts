// The strong bot's private position. Moves are small numbers, made and taken back in place.
import { at, createRandom } from '@ludus/core';
import type { Move, Setup } from '../types.js';
import { DOWN, LEFT, Maze, RIGHT, squareIndex, squareSet, STEPS, UP, wallAt, wallIndex } from './strong-maze.js';
import { WALL_WORDS, WALLS } from './strong-maze.js';

/** Below this a move is the square that the pawn lands on. From here it is a wall, up to PASS. */
export const FIRST_WALL = 81;
export const PASS = FIRST_WALL + WALLS;
export const MOVES = PASS + 1;

const keys = createRandom('position keys');
/** By seat and move. A pawn's key is that of the move to its square. */
const KEYS = Int32Array.from({ length: 4 * MOVES }, () => keys.int(2 ** 32));
const TURN_KEY = keys.int(2 ** 32) | 1;
/** What `undo` needs of one move: the key, the pawn's square, and each seat's distance and path. */
const FRAME = 10;

export function encodeMove(move: Move): number {
  if (move.kind === 'pass') return PASS;
  return move.kind === 'pawn' ? squareIndex(move.to) : FIRST_WALL + wallIndex(move.wall);
}

export function decodeMove(move: number): Move {
  if (move === PASS) return { kind: 'pass' };
  if (move >= FIRST_WALL) return { kind: 'wall', wall: wallAt(move - FIRST_WALL) };
  return { kind: 'pawn', to: { column: move % 9, row: Math.floor(move / 9) } };
}

export function isWall(move: number): boolean {
  return move >= FIRST_WALL && move < PASS;
}

export class Board {
  readonly maze = new Maze();
  readonly players: number;
  readonly maxMoves: number;
  turn = 0;
  played = 0;
  /** The same for the same position, however it was reached. */
  key = 0;
  private readonly pawns: Int32Array;
  private readonly stock: Int32Array;
  private readonly distances = new Int32Array(4);
  private readonly goals: Int32Array[];
  private readonly sideStepPastTwoPawns: boolean;
  private readonly trail: Int32Array;
  /** By seat, the number of its path. That changes only when the pawn moves or a wall cuts the path. */
  private readonly paths = new Int32Array(4);
  /** By path: the walls that would cut it, and whether those have been found yet. */
  private readonly cutters: Int32Array;
  private readonly hasCutters: Uint8Array;

  constructor(setup: Setup) {
    this.players = setup.players;
    this.maxMoves = setup.maxTurns * setup.players;
    this.sideStepPastTwoPawns = setup.sideStepPastTwoPawns;
    this.pawns = Int32Array.from(setup.pawns, squareIndex);
    this.stock = Int32Array.from(setup.wallsLeft);
    this.goals = setup.goals.map((goal) => squareSet(goal.map(squareIndex)));
    this.trail = new Int32Array(FRAME * (this.maxMoves + 1));
    this.hasCutters = new Uint8Array(4 * (this.maxMoves + 2));
    this.cutters = new Int32Array(WALL_WORDS * this.hasCutters.length);
    for (const wall of setup.walls) this.maze.place(wallIndex(wall));
    for (let seat = 0; seat < this.players; seat++) this.measure(seat);
  }

  pawn(seat: number): number {
    return this.pawns[seat] ?? 0;
  }

  goal(seat: number): Int32Array {
    return at(this.goals, seat);
  }

  wallsLeft(seat: number): number {
    return this.stock[seat] ?? 0;
  }

  /** Steps to the goal, with no regard to other pawns. */
  distance(seat: number): number {
    return this.distances[seat] ?? 0;
  }

  /** One word of the set of walls that would close a step of one shortest path. No other wall can make the way longer. */
  cuttersOf(seat: number, word: number): number {
    const path = this.paths[seat] ?? 0;
    if (this.hasCutters[path] === 0) {
      this.hasCutters[path] = 1;
      this.maze.findCutters(this.pawn(seat), this.goal(seat), this.cutters, WALL_WORDS * path);
    }
    return this.cutters[WALL_WORDS * path + word] ?? 0;
  }

  /** Where the pawn of the seat to move may land. */
  pawnMoves(): number[] {
    const { maze } = this;
    const from = this.pawn(this.turn);
    const moves: number[] = [];
    for (const step of STEPS) {
      if (!maze.isOpen(from, step)) continue;
      const next = from + step;
      if (this.isFree(next)) {
        moves.push(next);
        continue;
      }
      const openBehind = maze.isOpen(next, step);
      if (openBehind && this.isFree(next + step)) moves.push(next + step);
      else if (!openBehind || this.sideStepPastTwoPawns) {
        for (const side of step === UP || step === DOWN ? [LEFT, RIGHT] : [UP, DOWN]) {
          if (maze.isOpen(next, side) && this.isFree(next + side) && !moves.includes(next + side))
            moves.push(next + side);
        }
      }
    }
    return moves;
  }

  /** Every legal move. */
  moves(): number[] {
    const moves = this.pawnMoves();
    for (let move = FIRST_WALL; move < PASS && this.wallsLeft(this.turn) > 0; move++) {
      if (!this.maze.fits(move - FIRST_WALL) || !this.play(move)) continue;
      this.undo(move);
      moves.push(move);
    }
    return moves.length > 0 ? moves : [PASS];
  }

  /** Plays a legal pawn move or a wall that fits. Gives false, and changes nothing, if the wall shuts a pawn in. */
  play(move: number): boolean {
    const { turn, trail, distances, paths, players } = this;
    const frame = FRAME * this.played;
    const from = this.pawn(turn);
    trail[frame] = this.key;
    trail[frame + 1] = from;
    for (let seat = 0; seat < players; seat++) {
      trail[frame + 2 + seat] = distances[seat] ?? 0;
      trail[frame + 6 + seat] = paths[seat] ?? 0;
    }
    this.turn = turn + 1 === players ? 0 : turn + 1;
    this.played++;
    this.key = (this.key + (this.turn - turn) * TURN_KEY) | 0;
    if (move < FIRST_WALL) {
      this.key = (this.key + (KEYS[turn * MOVES + move] ?? 0) - (KEYS[turn * MOVES + from] ?? 0)) | 0;
      this.pawns[turn] = move;
      this.measure(turn);
    } else if (move < PASS) {
      // It matters how many walls a seat has used, but not which were whose.
      this.key = (this.key + (KEYS[move] ?? 0) + (KEYS[turn * MOVES + PASS] ?? 0)) | 0;
      this.stock[turn] = this.wallsLeft(turn) - 1;
      const wall = move - FIRST_WALL;
      let cut = 0;
      for (let seat = 0; seat < players; seat++) cut |= ((this.cuttersOf(seat, wall >> 5) >> wall) & 1) << seat;
      this.maze.place(wall);
      for (let seat = 0; seat < players; seat++) {
        if ((cut & (1 << seat)) === 0 || this.measure(seat) >= 0) continue;
        this.undo(move);
        return false;
      }
    }
    return true;
  }

  undo(move: number): void {
    const { trail } = this;
    const frame = FRAME * --this.played;
    this.turn = (this.turn === 0 ? this.players : this.turn) - 1;
    this.key = trail[frame] ?? 0;
    this.pawns[this.turn] = trail[frame + 1] ?? 0;
    for (let seat = 0; seat < this.players; seat++) {
      this.distances[seat] = trail[frame + 2 + seat] ?? 0;
      this.paths[seat] = trail[frame + 6 + seat] ?? 0;
    }
    if (!isWall(move)) return;
    this.stock[this.turn] = this.wallsLeft(this.turn) + 1;
    this.maze.liftLast();
  }

  private measure(seat: number): number {
    this.hasCutters[(this.paths[seat] = 4 * this.played + seat)] = 0;
    return (this.distances[seat] = this.maze.distance(this.pawn(seat), this.goal(seat)));
  }

  private isFree(square: number): boolean {
    for (let seat = 0; seat < this.players; seat++) if (this.pawns[seat] === square) return false;
    return true;
  }
}
