import { createRandom, type ResourceTexts } from '@ludus/core';
import { dictionaryOf } from '../dictionary.js';
import { listingBot, type Bot } from './bot.js';

/** Ten of the board's words, drawn by lot. It reads the word list itself, and so needs no look-ups. */
export function createRandomBot(resources: ResourceTexts): Bot {
  const { solver } = dictionaryOf(resources);
  return listingBot(({ board, minLength, seed }) => createRandom(seed).shuffle(solver.solve(board, minLength)), 10);
}
