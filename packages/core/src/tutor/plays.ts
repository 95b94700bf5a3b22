// From a player's moves, to the mistakes that would give them.
import type { Game, GameTypes } from '../game.js';
import { plural } from '../words.js';
import { isShownEnough, type Fit } from './fit.js';
import type { Mistake, MistakenPlay, PlayedGame, Turn } from './tutor.js';

/** Each has to show in `shown`, and in at least half of the games that were failed, and no game may rule it out. */
export function fitPlays<T extends GameTypes>(
  { tutor }: Game<T>,
  games: readonly PlayedGame<T>[],
  shown: PlayedGame<T>,
): Fit[] {
  return (tutor?.plays ?? []).flatMap((mistake) => {
    const first = mistake.sightings(shown);
    if (first === 'ruled-out' || first <= 0) return [];
    let [sightings, failed, explained] = [0, 0, 0];
    for (const played of games) {
      const count = played === shown ? first : mistake.sightings(played);
      if (count === 'ruled-out') return [];
      sightings += count;
      failed += Number(!played.passed);
      explained += Number(!played.passed && count > 0);
    }
    if (!isShownEnough(mistake, sightings) || 2 * explained < failed) return [];
    return [
      {
        mistake,
        evidence: `Ludus tested this against your moves in ${plural(games.length, 'game')}, and it fits them all.`,
      },
    ];
  });
}

/**
 * A player that has a rule wrong. `allows` says whether it would take a move for legal. It shows in each illegal move
 * that it allows, and is ruled out by any move, legal or not, that it would never have made.
 */
export function mistakenRule<T extends GameTypes>(
  rule: Mistake & { allows(state: T['state'], move: T['move'], game: PlayedGame<T>): boolean },
): MistakenPlay<T> {
  const { allows, ...mistake } = rule;
  return {
    ...mistake,
    sightings(game) {
      const { fault, turns } = game;
      if (fault?.move !== undefined && !allows(fault.state, fault.move, game)) return 'ruled-out';
      if (!turns.every(({ before, move }) => allows(before, move, game))) return 'ruled-out';
      return fault?.move === undefined ? 0 : 1;
    },
  };
}

/** A mistake that shows in each move refused with one of these codes. `when` has to hold of every refused move. */
export function refusedAs<T extends GameTypes>(
  mistake: Mistake,
  codes: readonly string[],
  when: (state: T['state'], move: T['move'], game: PlayedGame<T>) => boolean = () => true,
): MistakenPlay<T> {
  return {
    ...mistake,
    sightings(game) {
      const { fault } = game;
      if (fault?.move === undefined) return 0;
      return codes.includes(fault.code) && when(fault.state, fault.move, game) ? 1 : 'ruled-out';
    },
  };
}

/** How many of the student's moves have a habit. `has` gives undefined for a move that had no chance to. */
export function countHabit<T extends GameTypes>(
  games: readonly PlayedGame<T>[],
  has: (turn: Turn<T>, seat: number) => boolean | undefined,
): { count: number; of: number; percent: number } {
  const marks = games.flatMap(({ turns, seat }) => turns.flatMap((turn) => has(turn, seat) ?? []));
  const count = marks.filter(Boolean).length;
  return { count, of: marks.length, percent: Math.round((100 * count) / Math.max(1, marks.length)) };
}
