import { straightDrops } from '../falling.js';
import { createBot, type Bot } from './bot.js';

export const createRandomBot = (): Bot => createBot(({ current }, random) => random.pick(straightDrops(current)));
