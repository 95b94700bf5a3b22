import { at } from '@ludus/core';
import { SPARE, stepsApart } from '../maze.js';
import { legalPushes, moveOf } from '../moves.js';
import { moverOf, targetOf, type State } from '../state.js';
import type { Move } from '../types.js';
import { createBot, type Bot } from './bot.js';

/** Further than any two cells are apart. */
const OFF_THE_BOARD = 13;

/** Ends as near its target as it can. Always taking the first of the best moves would go round in circles. */
export function createBasic(): Bot {
  return createBot((state, random) => random.pick(nearestMoves(state)));
}

export function nearestMoves(state: State): Move[] {
  const before = targetOf(state.maze, at(state.pawns, moverOf(state)));
  let nearest = Infinity;
  let moves: Move[] = [];
  for (const push of legalPushes(state)) {
    const target = at(push.entry.tileTo, before);
    for (const end of push.ends) {
      const distance = target === SPARE ? OFF_THE_BOARD : stepsApart(end, target);
      if (distance < nearest) [nearest, moves] = [distance, []];
      if (distance === nearest) moves.push(moveOf(push, end));
    }
  }
  return moves;
}
