import type { View } from './view-types.js';
import type { Options } from './options.js';
import type { State, Table } from './state.js';
import type { Move, Position, Update } from './types.js';

/** The types that core's `Game` and `Stage` are filled in with. */
export interface Boggle {
  state: State;
  options: Options;
  setup: Table & { seat: number; players: number; seed: number };
  move: Move;
  update: Update;
  position: Position;
  view: View;
}
