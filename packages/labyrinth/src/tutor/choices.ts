// The moves that a player had to choose from.
import { at, type Mistake, type MistakenPlay, type PlayedGame, type Turn } from '@ludus/core';
import type { Labyrinth } from '../game-types.js';
import { placeOf, type Place } from '../maze.js';
import { legalPushes, type Push } from '../moves.js';
import { entryOf } from '../shifts.js';
import { moverOf, targetOf, type Pawn, type State } from '../state.js';
import { sidesOf } from '../tiles.js';

export type Play = MistakenPlay<Labyrinth>;
export type Played = PlayedGame<Labyrinth>;

/** Of a long game, so many of the first turns are looked at, and so many of the last. */
const FIRST_TURNS = 15;
const LAST_TURNS = 15;

export interface Choice {
  readonly turn: Turn<Labyrinth>;
  readonly state: State;
  readonly pawn: Pawn;
  /** Where the target is before the shift. */
  readonly target: Place;
  readonly pushes: readonly Push[];
  /** The push that was made, and where the walk ended. */
  readonly made: Push;
  readonly end: Place;
}

const known = new WeakMap<Played, Choice[]>();

export function choicesOf(game: Played): Choice[] {
  const { turns } = game;
  const choices =
    known.get(game) ?? turns.filter((_, i) => i < FIRST_TURNS || i >= turns.length - LAST_TURNS).map(choiceOf);
  known.set(game, choices);
  return choices;
}

function choiceOf(turn: Turn<Labyrinth>): Choice {
  const { before: state, move } = turn;
  const [pawn, pushes] = [at(state.pawns, moverOf(state)), legalPushes(state)];
  const [entry, sides] = [entryOf(move.shift), sidesOf(move.openings)];
  const made = at(
    pushes,
    pushes.findIndex((push) => push.entry === entry && push.sides === sides),
  );
  return { turn, state, pawn, target: targetOf(state.maze, pawn), pushes, made, end: placeOf(move.to) };
}

/** Where a push takes the tile that is on this place. */
export const movedBy = ({ entry }: Push, place: Place): Place => at(entry.tileTo, place);

export const isReached = ({ made, end, target }: Choice): boolean => end === movedBy(made, target);

/** The pushes after which the pawn can walk to its target. */
export const winningPushes = ({ pushes, target }: Choice): Push[] =>
  pushes.filter((push) => push.ends.includes(movedBy(push, target)));

export const isMissed = (choice: Choice): boolean => !isReached(choice) && winningPushes(choice).length > 0;

/** `shows` says whether a turn shows the mistake, or rules it out. No aim explains a move that is illegal. */
export function aim(mistake: Mistake, shows: (choice: Choice) => boolean | 'ruled-out'): Play {
  return {
    needs: 8,
    ...mistake,
    sightings(game) {
      if (game.fault) return 0;
      const marks = choicesOf(game).map(shows);
      return marks.includes('ruled-out') ? 'ruled-out' : marks.filter(Boolean).length;
    },
  };
}
