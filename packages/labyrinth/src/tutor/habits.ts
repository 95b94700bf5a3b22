// What a weak player does, in figures, and what a player's illegal moves have in common.
import { at, type Coach } from '@ludus/core';
import type { Labyrinth } from '../game-types.js';
import { SPARE } from '../maze.js';
import { legalMoves, moveOf } from '../moves.js';
import { formatMove, formatShift, sameCell } from '../notation.js';
import { entryOf } from '../shifts.js';
import { moverOf, type Pawn, type State } from '../state.js';
import { SIDES } from '../tiles.js';
import type { Move } from '../types.js';
import { choicesOf, isMissed, movedBy, winningPushes, type Played } from './choices.js';

/** Fewer turns than this show no habit. */
const ENOUGH_TURNS = 20;
/** Fewer illegal walks than this may be alike by chance. */
const ENOUGH_WALKS = 4;

export const coach: Coach<Labyrinth> = {
  scale: 'Treasures ahead',
  lead({ pawns, winner }, seat) {
    // Getting home counts as one more.
    const left = pawns.map(({ treasures }, one) => treasures.length - Number(one === winner));
    return pawns.length > 1 ? Math.min(...left.toSpliced(seat, 1)) - at(left, seat) : undefined;
  },
};

export function facts(games: readonly Played[]): string[] {
  return games[0]?.fault ? walkFacts(games) : habits(games.filter(({ passed, fault }) => !passed && !fault));
}

const WALK_TRAITS: readonly [string, (pawn: Pawn, move: Move, state: State) => boolean][] = [
  ['it was your first turn', (_, __, state) => state.movesPlayed < state.pawns.length],
  ['your own shift pushed your pawn off the board', ({ place }, { shift }) => entryOf(shift).line.at(-1) === place],
  ['your own shift moved your pawn', ({ place }, { shift }) => entryOf(shift).line.includes(place)],
  ["another player's shift had moved your pawn since your last turn", ({ rides }) => rides.length > 0],
  [
    'the walk would have been legal with the spare turned another way',
    (_, { shift, to }, state) =>
      legalMoves(state).some((move) => formatShift(move.shift) === formatShift(shift) && sameCell(move.to, to)),
  ],
];

function walkFacts(games: readonly Played[]): string[] {
  const walks = games.flatMap(({ fault }) =>
    fault?.move && ['no-path', 'off-board'].includes(fault.code) ? { move: fault.move, state: fault.state } : [],
  );
  if (walks.length < ENOUGH_WALKS) return [];
  const [words] =
    WALK_TRAITS.find(([, holds]) =>
      walks.every(({ move, state }) => holds(at(state.pawns, moverOf(state)), move, state)),
    ) ?? [];
  return words ? [`In all ${walks.length} of the illegal walks that were looked at, ${words}.`] : [];
}

function habits(lost: readonly Played[]): string[] {
  const choices = lost.flatMap(choicesOf);
  if (choices.length < ENOUGH_TURNS) return [];
  const chances = choices.filter((choice) => winningPushes(choice).length > 0);
  const missed = chances.filter(isMissed);
  const stays = choices.filter(({ made, pawn, end }) => made.entry.pawnTo[pawn.place] === end).length / choices.length;
  const shifts = new Set(choices.map(({ made }) => made.entry)).size;
  return [
    missed.length > 0 &&
      `You had a move that reached your target on ${chances.length} of the turns that were looked at, and played another on ${missed.length} of them.${firstMiss(at(lost, 0))}`,
    choices.every(({ made, state }) => made.sides === (at(state.maze, SPARE) & SIDES)) && 'You never turned the spare.',
    shifts <= 6 && `You used only ${shifts} of the 12 shifts.`,
    stays >= 0.8 && `Your pawn did not walk on ${Math.round(100 * stays)}% of your turns.`,
  ].filter((fact) => fact !== false);
}

function firstMiss(game: Played): string {
  const choice = choicesOf(game).find(isMissed);
  if (!choice) return '';
  const push = at(winningPushes(choice), 0);
  const better = formatMove(moveOf(push, movedBy(push, choice.target)));
  return ` At move ${choice.turn.number} of this game you played ${formatMove(choice.turn.move)}, but ${better} would have reached it.`;
}
