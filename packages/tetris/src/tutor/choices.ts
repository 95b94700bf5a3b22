// A student's moves as rotations and columns, each with what the player could know when it chose.
import { at, type MistakenPlay, type PlayedGame } from '@ludus/core';
import { flightPath, formOf } from '../falling.js';
import type { Tetris } from '../game-types.js';
import type { Side, State } from '../state.js';
import type { DropMove, Move, Update } from '../types.js';
import { landingRow, type Rows } from '../well.js';

export type Play = MistakenPlay<Tetris>;
export type Played = PlayedGame<Tetris>;

export interface Choice extends DropMove {
  readonly state: State;
  readonly seat: number;
  readonly side: Side;
  readonly rows: Rows;
  readonly piece: number;
  readonly isRefused: boolean;
  /** The updates that had come before it. */
  heard(): readonly Update[];
}

export const isRotation = (rotation: number): boolean => rotation >= 0 && rotation <= 3;

/** Worked out once for each game, since every mistake asks. */
export function perGame<Value>(make: (game: Played) => Value): (game: Played) => Value {
  const known = new WeakMap<Played, Value>();
  return (game) => {
    if (!known.has(game)) known.set(game, make(game));
    return known.get(game) as Value;
  };
}

/** Undefined for a slide, which no rotation and column stand for. */
function asDrop(rows: Rows, piece: number, move: Move): DropMove | undefined {
  if (!('commands' in move)) return move;
  const end = flightPath(rows, piece, move.commands).at(-1);
  return end && end.y === landingRow(rows, formOf(end), end.x) ? { rotation: end.rotation, column: end.x } : undefined;
}

/** In order, so a move that was refused is the last. */
export const choicesOf = perGame(({ playback, seat, turns, fault }): Choice[] => {
  const choice = (state: State, move: Move, afterMoves: number, isRefused: boolean): Choice | [] => {
    const side = at(state.sides, seat);
    const piece = state.sequence(side.entered - 1);
    const drop = asDrop(side.rows, piece, move);
    const heard = (): Update[] => playback.steps.slice(0, afterMoves).flatMap(({ updates }) => updates);
    return drop ? { ...drop, state, seat, side, rows: side.rows, piece, isRefused, heard } : [];
  };
  const legal = turns.flatMap(({ before, move, number }) => choice(before, move, number - 1, false));
  if (!fault?.move) return legal;
  const afterMoves = playback.steps.findIndex(({ state }) => state === fault.state) + 1;
  return legal.concat(choice(fault.state, fault.move, afterMoves, true));
});

/** At most so many, spread evenly, with the last among them. */
export function spread<Item>(items: readonly Item[], most: number): readonly Item[] {
  if (items.length <= most) return items;
  return Array.from({ length: most }, (_, i) => at(items, Math.ceil(((i + 1) * items.length) / most) - 1));
}
