// The moves that a player had to choose from, and what each would do to the routes.
import { at, type PlayedGame, type Turn } from '@ludus/core';
import { cellAt, NOBODY } from '../board.js';
import type { CableCars } from '../game-types.js';
import { isComplete, routesOf, trace, type Route } from '../routes.js';
import { legalMoves } from '../state.js';
import { tileOf } from '../tiles.js';
import type { Move } from '../types.js';

/** One turn in so many is looked at. */
const STRIDE = 2;

/** What a move does to a route that was waiting at its cell. */
export interface Effect {
  readonly owner: number;
  readonly before: Route;
  readonly after: Route;
}

export interface Choice {
  readonly seat: number;
  /** For each legal move. */
  readonly options: readonly (readonly Effect[])[];
  readonly made: readonly Effect[];
}

const known = new WeakMap<PlayedGame<CableCars>, Choice[]>();

export function choicesOf(game: PlayedGame<CableCars>): Choice[] {
  const choices =
    known.get(game) ?? game.turns.flatMap((turn, i) => (i % STRIDE === 0 ? choiceOf(turn, game.seat) : []));
  known.set(game, choices);
  return choices;
}

function choiceOf({ before: state, move }: Turn<CableCars>, seat: number): Choice {
  const open = routesOf(state.board).filter((route) => !isComplete(route));
  const effectsOf = ({ tile, row, column }: Move): Effect[] => {
    const cell = cellAt(row, column);
    const board = state.board.with(cell, tileOf(tile));
    return open.flatMap((before) => {
      const owner = at(state.owners, before.station.number - 1);
      return before.stop.cell === cell && owner !== NOBODY
        ? { owner, before, after: trace(board, before.station) }
        : [];
    });
  };
  return { seat, options: legalMoves(state).map(effectsOf), made: effectsOf(move) };
}
