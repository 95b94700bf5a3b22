import { accept, rankScores, type Checked, type Deal, type Standing } from '@ludus/core';
import { spawn, type Falling } from './falling.js';
import { HEIGHT, WIDTH, type Command } from './notation.js';
import type { Options } from './options.js';
import { allPieces } from './pieces.js';
import { createSequence, type Sequence } from './sequence.js';
import type { Setup } from './types.js';
import type { Rows } from './well.js';

const TWO_PLAYER_TICKS = 30_000;

/** What happened when a piece locked. */
export interface Lock {
  readonly tick: number;
  readonly falling: Falling;
  /** The well that it fell into. */
  readonly before: Rows;
  /** The y of each row that it filled, lowest first. */
  readonly cleared: readonly number[];
  readonly sent: Rows;
  readonly received: Rows;
}

/** One player's half of the game. */
export interface Side {
  readonly rows: Rows;
  /** The squares that came from the opponent. Their rows are always the lowest of the well. */
  readonly received: Rows;
  /** The rows that come in at the next lock, bottom first, as they will lie. */
  readonly queue: Rows;
  /** Null once the player has lost. */
  readonly falling: Falling | null;
  /** How many pieces have entered, so also the place in the sequence of the next one. */
  readonly entered: number;
  readonly rowsCleared: number;
  readonly lastLock: Lock | null;
  /** In a match, the move given for the falling piece. `step` does not read it, and clears it at a lock. */
  readonly plan: readonly Command[] | null;
}

export interface State {
  /** How many ticks have been played. */
  readonly tick: number;
  readonly sides: readonly Side[];
  readonly sequence: Sequence;
  /** Either may be Infinity. */
  readonly maxRows: number;
  readonly maxTicks: number;
}

export function start({ players, options, random }: Deal<Options>): Checked<State> {
  const sequence = createSequence(Array.from({ length: 4 }, () => random.int(2 ** 32)).join(), options);
  const side: Side = {
    rows: [],
    received: [],
    queue: [],
    falling: spawn(sequence(0)),
    entered: 1,
    rowsCleared: 0,
    lastLock: null,
    plan: null,
  };
  return accept({
    tick: 0,
    sides: Array<Side>(players).fill(side),
    sequence,
    maxRows: players === 1 ? options.maxRows : Infinity,
    maxTicks: options.maxTicks ?? (players === 1 ? Infinity : TWO_PLAYER_TICKS),
  });
}

export function setupOf({ sequence }: State): Pick<Setup, 'pieces' | 'current' | 'next'> {
  return { pieces: allPieces().map((piece) => ({ ...piece })), current: sequence(0), next: sequence(1) };
}

export function isOver({ tick, sides, maxRows, maxTicks }: State): boolean {
  return tick >= maxTicks || sides.some((side) => side.falling === null || side.rowsCleared >= maxRows);
}

/** The first seat whose piece has no commands yet. */
export function turnOf(state: State): number | null {
  return isOver(state) ? null : state.sides.findIndex((side) => side.plan === null);
}

/** A piece lives for at least one tick, and brings at least four squares that stay unless their row is cleared. */
export function maxMoves({ sides, maxRows, maxTicks }: State): number {
  return Math.min(sides.length * maxTicks, Math.ceil(((maxRows + HEIGHT) * WIDTH) / 4) + 1);
}

export function scoreOf({ entered, rowsCleared }: Side): number {
  return entered + 10 * rowsCleared;
}

/** Of two players the survivor wins, whatever the scores. */
export function standingsOf({ sides }: State): Standing[] {
  return rankScores(
    sides.map(scoreOf),
    sides.map((side) => (side.falling ? 1 : 0)),
  );
}
