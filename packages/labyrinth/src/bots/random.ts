import { legalMoves } from '../moves.js';
import { createBot, type Bot } from './bot.js';

/** Every legal move is as likely as any other. */
export function createRandomBot(): Bot {
  return createBot((state, random) => random.pick(legalMoves(state)));
}
