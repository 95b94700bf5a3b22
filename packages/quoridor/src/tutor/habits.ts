// What a weak player does, in figures.
import { at, plural, type Coach, type PlayedGame } from '@ludus/core';
import { countHabit } from '@ludus/core/tutor';
import type { Quoridor } from '../game-types.js';
import { pawnDestinations } from '../moves.js';
import { distance } from '../paths.js';
import { moverOf, stepsToGoal, type State } from '../state.js';

/** Fewer moves than this show no habit. */
const ENOUGH = 10;

const stepsOf = (state: State, seat: number): number => stepsToGoal(state.board, at(state.pawns, seat));

/** How many steps nearer its goal a seat is than its nearest rival. */
function leadOf(state: State, seat: number): number {
  const rivals = state.pawns.flatMap((_, other) => (other === seat ? [] : stepsOf(state, other)));
  return Math.min(...rivals) - stepsOf(state, seat);
}

export const coach: Coach<Quoridor> = {
  scale: 'Steps ahead in the race',
  lead: (state, seat) => (state.pawns.length > 1 ? leadOf(state, seat) : undefined),
};

export function facts(games: readonly PlayedGame<Quoridor>[]): string[] {
  const lost = games.filter(({ passed, fault }) => !passed && !fault);
  const races = lost.filter(({ playback }) => playback.start.pawns.length > 1);
  const away = countHabit(lost, ({ move, before, after }, seat) => {
    if (move.kind !== 'pawn') return undefined;
    const { target } = at(before.pawns, moverOf(before)).goal;
    return pawnDestinations(before).some((cell) => distance(before.board, cell, target) < stepsOf(after, seat));
  });
  const useless = countHabit(races, ({ move, before, after }, seat) =>
    move.kind === 'wall' ? leadOf(after, seat) <= leadOf(before, seat) : undefined,
  );
  const running = countHabit(races, ({ move, before }, seat) =>
    leadOf(before, seat) < 0 && at(before.pawns, seat).wallsLeft > 0 ? move.kind === 'pawn' : undefined,
  );
  return [
    away.of >= ENOUGH &&
      away.percent >= 10 &&
      `In ${plural(lost.length, 'game')} that you failed, ${away.percent}% of your pawn moves were off the shortest way to your goal.`,
    useless.of >= ENOUGH &&
      useless.percent >= 25 &&
      `${useless.percent}% of your walls cost your opponent no more steps than they cost you.`,
    running.of >= ENOUGH &&
      running.percent === 100 &&
      'You never placed a wall while you were behind in the race, though you had some left.',
  ].filter((fact) => fact !== false);
}
