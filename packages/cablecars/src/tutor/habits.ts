// What a weak player does, in figures, and what a player's faults have in common.
import { at, mean, type Coach } from '@ludus/core';
import { countHabit } from '@ludus/core/tutor';
import { cellAt, isOnBoard, STATIONS } from '../board.js';
import { OPEN_BONUS } from '../bots/basic.js';
import type { CableCars } from '../game-types.js';
import { isComplete, pointsOf, totals } from '../routes.js';
import { legalMoves, moverOf, type State } from '../state.js';
import { nameOf } from '../tiles.js';
import type { Move } from '../types.js';
import { choicesOf, type Effect } from './choices.js';
import type { Played } from './rule-plays.js';

/** Fewer moves than this show no habit. */
const ENOUGH_MOVES = 20;
/** Fewer illegal moves than this may be alike by chance. */
const ENOUGH_FAULTS = 4;

const [TILES, LAST_TILES] = [60, 20];

export const coach: Coach<CableCars> = {
  scale: 'Expected lead in points',
  lead(state, seat) {
    // An open route has less to gain as the board fills.
    const bonus = OPEN_BONUS * Math.min(1, (TILES - state.played.length) / LAST_TILES);
    const worths = totals(state, (route) => pointsOf(route) + (isComplete(route) ? 0 : bonus));
    return worths.length > 1 ? at(worths, seat) - Math.max(...worths.toSpliced(seat, 1)) : undefined;
  },
};

export function facts(games: readonly Played[]): string[] {
  return games[0]?.fault ? faultFacts(games) : habits(games.filter(({ passed, fault }) => !passed && !fault));
}

const FAULT_TRAITS: readonly [string, (state: State, move: Move) => boolean][] = [
  ['was your first move', ({ played, hands }) => played.length < hands.length],
  ['was your second move', ({ played, hands }) => Math.floor(played.length / hands.length) === 1],
  [
    'was in a corner',
    (_, { row, column }) =>
      isOnBoard(row, column) && STATIONS.filter(({ cell }) => cell === cellAt(row, column)).length > 1,
  ],
  ['came in the last five moves of the game', ({ played }) => played.length >= 55],
];

function faultFacts(games: readonly Played[]): string[] {
  const faults = games.flatMap(({ fault }) => (fault?.move ? { state: fault.state, move: fault.move } : []));
  if (faults.length < ENOUGH_FAULTS) return [];
  return FAULT_TRAITS.filter(([, holds]) => faults.every(({ state, move }) => holds(state, move))).map(
    ([words]) => `Each of the ${faults.length} illegal moves that were looked at ${words}.`,
  );
}

function habits(lost: readonly Played[]): string[] {
  const choices = lost.flatMap(choicesOf);
  if (choices.length < ENOUGH_MOVES) return [];
  const ended = (effects: readonly Effect[], isOwn: boolean, seat: number): Effect[] =>
    effects.filter(({ owner, after }) => isComplete(after) && (owner === seat) === isOwn);
  const needless = choices.flatMap(({ made, options, seat }) =>
    options.some((effects) => ended(effects, true, seat).length === 0) ? [ended(made, true, seat)] : [],
  );
  const own = needless.filter((routes) => routes.length > 0);
  const chances = choices.filter(({ options, seat }) => options.some((one) => ended(one, false, seat).length > 0));
  const taken = chances.filter(({ made, seat }) => ended(made, false, seat).length > 0);
  const first = countHabit(lost, ({ before, move }) =>
    legalMoves(before).every(({ row, column }) => cellAt(row, column) >= cellAt(move.row, move.column)),
  );
  const turned = countHabit(lost, ({ before, move }) =>
    before.rotation ? move.tile !== nameOf(before.hands[moverOf(before)]) : undefined,
  );
  const percent = (count: number, of: number): number => Math.round((100 * count) / Math.max(1, of));
  return [
    first.percent >= 90 &&
      `In the games that you did not win, ${first.percent}% of your moves were on the first cell that was allowed, reading from the top left.`,
    percent(own.length, needless.length) >= 15 &&
      `On ${percent(own.length, needless.length)}% of the turns when you did not have to, you ended a route of your own, for ${Math.round(mean(own.flat().map(({ after }) => pointsOf(after))))} points on average.`,
    chances.length >= ENOUGH_MOVES &&
      percent(taken.length, chances.length) <= 40 &&
      `You ended a route of your opponent's on ${percent(taken.length, chances.length)}% of the turns when you could have.`,
    turned.of >= ENOUGH_MOVES && turned.count === 0 && 'You never turned a tile.',
  ].filter((fact) => fact !== false);
}
