import { legalMoves } from '../state.js';
import { createBot, type Bot } from './bot.js';

/** Every legal move is as likely as any other. */
export function createRandomBot(): Bot {
  return createBot((table, random) => random.pick(legalMoves(table)));
}
