import { at } from '@ludus/core';
import { formatMove } from './notation.js';
import { pointsOf, routesOf, totals, type Route } from './routes.js';
import { moveOf, placements, turnOf, waysInHand, type State } from './state.js';
import { nameOf } from './tiles.js';
import type { Move } from './types.js';

/** Everything but the order of the pile is public, so every viewer is given the same. */
export interface View {
  /** In the order in which they were placed, so by seat `index % players`. */
  tiles: Move[];
  /** By seat; "" for an empty hand. */
  hands: string[];
  scores: number[];
  pileSize: number;
  turn: number | null;
  /** By station, from station 1. */
  routes: RouteView[];
  /** How the tile of the player to move may lie, each a clockwise quarter turn on from the last. */
  ways: string[];
  /** In the notation. */
  legal: string[];
  /** Whether one-tile routes are allowed on this turn. */
  forced: boolean;
}

export interface RouteView {
  /** A seat, or -1. */
  owner: number;
  /** Each is `row * 8 + column`. */
  cells: readonly number[];
  end: Route['end'];
  /** Where the car stands: a cell, and one of its sides, from 0 (north) clockwise. */
  stop: Route['stop'];
  /** For an open route, its length so far. */
  points: number;
}

export function observe(state: State): View {
  const { moves, forced } = placements(state);
  return {
    tiles: state.played.map((cell) => moveOf(at(state.board, cell), cell)),
    hands: state.hands.map(nameOf),
    scores: totals(state),
    pileSize: state.pile.length,
    turn: turnOf(state),
    routes: routesOf(state.board).map((route, i) => {
      const { cells, end, stop } = route;
      return { owner: at(state.owners, i), cells, end, stop, points: pointsOf(route) };
    }),
    ways: waysInHand(state).map(nameOf),
    legal: moves.map(formatMove),
    forced,
  };
}
