import { straightDrops } from '../falling.js';
import { createBot } from './bot.js';

export const createRandomBot = () => createBot(({ current }, random) => random.pick(straightDrops(current)));
