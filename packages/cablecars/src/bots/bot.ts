import { followingBot, type Player } from '@ludus/core';
import { advance, firstTable, type Table } from '../state.js';
import type { Move, Setup, Update } from '../types.js';

export type Bot = Player<Setup, Move, Update>;

export const createBot = followingBot<Setup, Move, Update, Table>(firstTable, advance);
