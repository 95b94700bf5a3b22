import { cellAt, NOBODY } from '../board.js';
import { isComplete, pointsOf, routesOf, trace, type Route } from '../routes.js';
import { legalMoves, moverOf } from '../state.js';
import { tileOf } from '../tiles.js';
import type { Move } from '../types.js';
import { createBot, type Bot } from './bot.js';

/** The points that a route can still expect to gain while it is open. */
export const OPEN_BONUS = 8;

/** What a good student writes: it looks one move ahead, and values a route by its length and by whether it is open. */
export function createBasic(): Bot {
  return createGreedy((route) => pointsOf(route) + (isComplete(route) ? 0 : OPEN_BONUS));
}

/** Makes the move that adds most to the worth of its own routes, less that of its average rival's. */
function createGreedy(worth: (route: Route) => number): Bot {
  return createBot((table, random) => {
    const board = [...table.board];
    const open = routesOf(board).filter((route) => !isComplete(route));
    const weightOf = (route: Route): number => {
      const owner = table.owners[route.station.number - 1];
      if (owner === NOBODY) return 0;
      return owner === moverOf(table) ? 1 : -1 / (table.hands.length - 1);
    };
    const gainOf = (move: Move): number => {
      const cell = cellAt(move.row, move.column);
      board[cell] = tileOf(move.tile);
      let gain = 0;
      for (const route of open)
        if (route.stop.cell === cell) gain += weightOf(route) * (worth(trace(board, route.station)) - worth(route));
      board[cell] = table.board[cell] as number;
      return gain;
    };
    const rated = legalMoves(table).map((move) => ({ move, gain: gainOf(move) }));
    const most = Math.max(...rated.map(({ gain }) => gain));
    return random.pick(rated.filter(({ gain }) => gain === most)).move;
  });
}
