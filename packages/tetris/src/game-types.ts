import type { View } from './observe.js';
import type { Options } from './options.js';
import type { State } from './state.js';
import type { Move, Position, Setup, Update } from './types.js';

/** The types that core's `Game` and `Stage` are filled in with. */
export interface Tetris {
  state: State;
  options: Options;
  setup: Setup;
  move: Move;
  update: Update;
  position: Position;
  view: View;
}
