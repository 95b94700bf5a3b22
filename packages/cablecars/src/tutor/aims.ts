// Legal moves that are chosen for a wrong reason.
import type { Mistake } from '@ludus/core';
import { OPEN_BONUS } from '../bots/basic.js';
import { isComplete, pointsOf, scoreOf, type Route } from '../routes.js';
import { choicesOf, type Choice, type Effect } from './choices.js';
import type { Play } from './rule-plays.js';

interface Aim {
  worth(route: Route): number;
  weight(owner: number, seat: number): number;
}

const withBonus = (bonus: number) => (route: Route) => pointsOf(route) + (isComplete(route) ? 0 : bonus);
const versus = (rival: number) => (owner: number, seat: number) => (owner === seat ? 1 : rival);

const SOUND: Aim = { worth: withBonus(OPEN_BONUS), weight: versus(-1) };
/** What students take an open route to be worth, beyond its length. */
const HOPEFUL = [1, 2, 3, 4, 5, 6, 8, 10, 20].map(withBonus);
const ANY_WORTH = [scoreOf, pointsOf, ...HOPEFUL];

function isBest({ seat, options, made }: Choice, { worth, weight }: Aim): boolean {
  const gainOf = (effects: readonly Effect[]): number =>
    effects.reduce((sum, { owner, before, after }) => sum + weight(owner, seat) * (worth(after) - worth(before)), 0);
  const gain = gainOf(made);
  return options.every((effects) => gainOf(effects) <= gain);
}

/** Each of its moves is a best one by its aim. It shows where that is not also a best one by a sound aim. */
function aiming(mistake: Mistake, worths: readonly Aim['worth'][], ...weights: Aim['weight'][]): Play[] {
  const aims = weights.flatMap((weight) => worths.map((worth) => ({ worth, weight })));
  return aims.map((aim) => ({
    ...mistake,
    needs: 10,
    sightings(game) {
      if (game.fault || game.playback.start.hands.length !== 2) return 0;
      const choices = choicesOf(game);
      if (!choices.every((choice) => isBest(choice, aim))) return 'ruled-out';
      return choices.filter((choice) => !isBest(choice, SOUND)).length;
    },
  }));
}

const OWN = 'A route is yours if setup.owners[station - 1] is setup.seat.';

export const aims: readonly Play[] = [
  aiming(
    {
      cause: 'points-grabbed',
      title: 'It finishes its own routes early, for the points',
      message:
        'You grab points: you complete your own routes as soon as you can, while they are still short. A complete route can never grow, so the points that a move scores now are not all that it is worth.',
    },
    [scoreOf],
    versus(-1),
    versus(0),
  ),
  aiming(
    {
      cause: 'open-same-as-complete',
      title: 'An open route is valued like a complete one',
      message:
        'You judge a route by its points so far, whether it is open or complete. So you do not mind ending a route of your own, though only an open one can still grow.',
    },
    [pointsOf],
    versus(-1),
    versus(0),
  ),
  aiming(
    {
      cause: 'completing-rewarded',
      title: 'It gives itself a bonus for ending its own routes',
      message:
        "You prefer to complete your own routes, and to leave your opponent's open. A complete route can never grow, so that ends yours while they are short.",
    },
    [-2, -5, -8, -10].map(withBonus),
    versus(-1),
  ),
  aiming(
    {
      cause: 'rival-routes-ignored',
      title: "The opponent's routes are ignored",
      message:
        "You choose each move by your own routes alone. A tile changes your opponent's routes too, and it is the difference between the scores that wins.",
    },
    HOPEFUL,
    versus(0),
  ),
  aiming(
    {
      cause: 'all-routes-counted',
      title: "The opponent's routes count as its own",
      message: `You help your opponent's routes as much as your own. ${OWN}`,
      traps: ['always-true'],
    },
    ANY_WORTH,
    versus(1),
  ),
  aiming(
    {
      cause: 'worst-move-chosen',
      title: 'It chooses the move that is best for the opponent',
      message: `You always choose the move that is best for your opponent, as if your ratings had the wrong sign. The best move is the one that does most for your own routes. ${OWN}`,
    },
    // A player that only keeps its points down is keeping its routes open, which is a fair plan.
    HOPEFUL,
    (owner, seat) => (owner === seat ? -1 : 1),
    (owner, seat) => (owner === seat ? -1 : 0),
    (owner, seat) => (owner === seat ? 0 : 1),
  ),
  aiming(
    {
      cause: 'seat-assumed',
      title: 'It plays for the same seat in every game',
      message: `You play for the routes of the same seat, whichever seat you have. ${OWN}`,
    },
    ANY_WORTH,
    ...[0, 1].flatMap((assumed) => [-1, 0].map((rival) => (owner: number) => versus(rival)(owner, assumed))),
  ),
].flat();
