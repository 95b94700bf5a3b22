// A long game sends thousands of views, so whatever changes with every piece is one short string.
import { at } from '@ludus/core';
import { flightPath, formOf, formsOf, type Falling } from './falling.js';
import { scoreOf, turnOf, type Lock, type State } from './state.js';
import { formatRow, type Rows } from './well.js';

/** "shape x y": a shape such as "###/.#." (top row first), then the column and row of its lower left corner. */
export type PoseText = string;

/** Rows of ten marks, bottom first, joined by "/". "." is empty, "#" filled, and "x" came from the opponent. */
export type RowsText = string;

export interface LockView {
  /** The tick on which it locked. */
  readonly tick: number;
  /**
   * "age pose" as it spawned and after each tick on which it moved or locked, joined by ",". The age is in ticks. The
   * last pose is where it locked, and the way down from the one before is the tail of a drop.
   */
  readonly path: string;
  /** The y of each row that it filled, before any was removed. */
  readonly cleared: readonly number[];
  /** How many of those went to the opponent. */
  readonly sent: number;
  /** How many rows then came in at the bottom. */
  readonly received: number;
}

export interface WellView {
  readonly rows: RowsText;
  /** The rows that will come in at the next lock: "Caution". */
  readonly queue: RowsText;
  /** Null once the well has overflowed. */
  readonly falling: PoseText | null;
  /** The shape of the next piece. */
  readonly next: string;
  readonly pieces: number;
  readonly rowsCleared: number;
  readonly score: number;
  /** A move locks at most one piece in each well. It did so here if `pieces` or `falling` has changed. */
  readonly lastLock: LockView | null;
}

export interface View {
  readonly tick: number;
  readonly turn: number | null;
  readonly wells: readonly WellView[];
}

export function observe(state: State): View {
  const wells = state.sides.map((side): WellView => ({
    rows: rowsText(side.rows, side.received),
    queue: rowsText(side.queue, side.queue),
    falling: side.falling && poseText(side.falling),
    next: at(formsOf(state.sequence(side.entered)), 0).shape,
    pieces: side.entered,
    rowsCleared: side.rowsCleared,
    score: scoreOf(side),
    lastLock: side.lastLock && lockView(side.lastLock),
  }));
  return { tick: state.tick, turn: turnOf(state), wells };
}

function rowsText(rows: Rows, received: Rows): RowsText {
  return rows.map((row, y) => formatRow(row, received[y])).join('/');
}

function poseText(falling: Omit<Falling, 'commands'>): PoseText {
  return `${formOf(falling).shape} ${falling.x} ${falling.y}`;
}

function lockView({ tick, falling, before, cleared, sent, received }: Lock): LockView {
  const poses = flightPath(before, falling.piece, falling.commands).map(poseText);
  const path = poses.flatMap((pose, age) =>
    pose !== poses[age - 1] || age === poses.length - 1 ? [`${age} ${pose}`] : [],
  );
  return { tick, path: path.join(), cleared, sent: sent.length, received: received.length };
}
