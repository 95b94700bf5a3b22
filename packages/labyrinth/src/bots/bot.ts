import { followingBot, type Player } from '@ludus/core';
import { advance, firstState, type State } from '../state.js';
import type { Move, Setup, Update } from '../types.js';

export type Bot = Player<Setup, Move, Update>;

export const createBot = followingBot<Setup, Move, Update, State>(firstState, (state, { move }) =>
  advance(state, move),
);
