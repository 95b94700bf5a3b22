import { at, rankScores, type Standing } from '@ludus/core';
import { mazeOf, placeOf, placeOfTreasure, type Maze, type Place } from './maze.js';
import { entryOf, shifted, type Entry } from './shifts.js';
import { sidesOf, treasureOf } from './tiles.js';
import type { Move, Setup } from './types.js';

export type Opening = Omit<Setup, 'seat' | 'players' | 'seed'>;

/** A shift's moving of a pawn. */
export interface Ride {
  /** From 1. */
  readonly moveNumber: number;
  readonly entry: Entry;
  readonly from: Place;
  readonly to: Place;
  readonly wrapped: boolean;
}

export interface Pawn {
  readonly place: Place;
  readonly home: Place;
  /** Still to collect, in order. */
  readonly treasures: readonly string[];
  /** Since it last walked. They explain why it is not where its player thinks. */
  readonly rides: readonly Ride[];
}

export interface LastMove {
  readonly seat: number;
  readonly move: Move;
  /** Where the walk began, after the shift. */
  readonly walkedFrom: Place;
  readonly collected: string | null;
}

export interface State {
  readonly opening: Opening;
  readonly maze: Maze;
  readonly pawns: readonly Pawn[];
  readonly lastEntry: Entry | null;
  readonly lastMove: LastMove | null;
  readonly movesPlayed: number;
  /** The seat that got home. Null also when the rounds ran out. */
  readonly winner: number | null;
}

export function firstState(opening: Opening): State {
  return {
    opening,
    maze: mazeOf(opening.board, opening.spare),
    pawns: opening.pawns.map((cell, seat) => ({
      place: placeOf(cell),
      home: placeOf(at(opening.homes, seat)),
      treasures: at(opening.treasures, seat),
      rides: [],
    })),
    lastEntry: opening.lastShift && entryOf(opening.lastShift),
    lastMove: null,
    movesPlayed: 0,
    winner: null,
  };
}

export function maxMoves(state: State): number {
  return state.opening.maxRounds * state.pawns.length;
}

export function moverOf(state: State): number {
  return state.movesPlayed % state.pawns.length;
}

export function turnOf(state: State): number | null {
  return state.winner !== null || state.movesPlayed >= maxMoves(state) ? null : moverOf(state);
}

/** Where a pawn's next treasure is, or its home once it has collected `ahead` more and none is left. */
export function targetOf(maze: Maze, pawn: Pawn, ahead = 0): Place {
  const treasure = pawn.treasures[ahead];
  return treasure === undefined ? pawn.home : placeOfTreasure(maze, treasure);
}

/** The first half of a turn. It is still the same player's move. */
export function afterShift(state: State, entry: Entry, sides: number): State {
  const pawns = state.pawns.map((pawn): Pawn => {
    const [from, to] = [pawn.place, at(entry.pawnTo, pawn.place)];
    if (to === from) return pawn;
    const ride = { moveNumber: state.movesPlayed + 1, entry, from, to, wrapped: to === entry.line[0] };
    return { ...pawn, place: to, rides: [...pawn.rides, ride] };
  });
  return { ...state, maze: shifted(state.maze, entry, sides), pawns, lastEntry: entry };
}

/** Plays a move that is known to be legal. */
export function advance(state: State, move: Move): State {
  const seat = moverOf(state);
  const next = afterShift(state, entryOf(move.shift), sidesOf(move.openings));
  const { place: walkedFrom, home, treasures } = at(next.pawns, seat);
  const place = placeOf(move.to);
  const found = treasureOf(at(next.maze, place));
  const collected = found === treasures[0] ? found : null;
  return {
    ...next,
    pawns: next.pawns.with(seat, { place, home, treasures: collected ? treasures.slice(1) : treasures, rides: [] }),
    lastMove: { seat, move, walkedFrom, collected },
    movesPlayed: state.movesPlayed + 1,
    winner: treasures.length === 0 && place === home ? seat : null,
  };
}

/** The score is the number of treasures collected. Getting home beats having them all. */
export function standingsOf({ pawns, opening, winner }: State): Standing[] {
  const scores = pawns.map(({ treasures }, seat) => at(opening.treasures, seat).length - treasures.length);
  const merits = scores.map((score, seat) => (seat === winner ? score + 1 : score));
  return rankScores(scores, merits);
}
