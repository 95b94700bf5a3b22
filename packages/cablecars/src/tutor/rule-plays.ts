// The two ways in which a mistake about the rules is told from a player's moves.
import type { Mistake, MistakenPlay, PlayedGame } from '@ludus/core';
import { mistakenRule, refusedAs } from '@ludus/core/tutor';
import type { CableCars } from '../game-types.js';
import { play } from '../rules.js';
import type { State } from '../state.js';
import type { Move } from '../types.js';

export type Play = MistakenPlay<CableCars>;
export type Played = PlayedGame<CableCars>;
export type Test = (state: State, move: Move, game: Played) => boolean;

export function refusalOf(state: State, move: Move): string | undefined {
  const played = play(state, move);
  return played.ok ? undefined : played.code;
}

export const refused = refusedAs<CableCars>;

export const believing = (mistake: Mistake, allows: Test): Play => mistakenRule<CableCars>({ ...mistake, allows });
