// Ways to get the scores wrong on a board that is right.
import { at, type Mistake, type MistakenTracker } from '@ludus/core';
import { NOBODY, STATIONS } from '../board.js';
import type { CableCars } from '../game-types.js';
import type { Position } from '../types.js';
import { COUNTS, rightPoints } from './counts.js';
import { tracking, type Change } from './trackers.js';
import { rightWalk, type Walk, type Walker } from './walk.js';
import { WALK_MISTAKES } from './walkers.js';

interface Scoring {
  readonly walk?: Walker;
  points?(walk: Walk): number;
  /** A seat that does not exist gets nothing. */
  owner?(station: number, change: Change): number | undefined;
  add?(sum: number, points: number): number;
  readonly countsOpen?: boolean;
}

const ownerOf = (station: number, { owners }: Change): number | undefined => owners[station - 1];

function scoring({ walk = rightWalk, points = rightPoints, owner = ownerOf, add, countsOpen }: Scoring) {
  return (change: Change): Partial<Position> | null => {
    const scores = change.right.scores.map(() => 0);
    for (const { number } of STATIONS) {
      const [seat, walked] = [owner(number, change) ?? NOBODY, walk(change.right.board, number)];
      if (!walked) return null;
      const sum = scores[seat];
      if (sum !== undefined && (countsOpen || walked.end !== 'open'))
        scores[seat] = add ? add(sum, points(walked)) : sum + points(walked);
    }
    return { scores };
  };
}

const scored = (mistake: Mistake, ...variants: Scoring[]): MistakenTracker<CableCars>[] =>
  tracking(mistake, ...variants.map(scoring));
const total = (scores: readonly number[]): number => scores.reduce((sum, score) => sum + score, 0);

const OWNER = 'The points go to setup.owners[station - 1], for the station where the route starts.';
const AFRESH = "A seat's score is the sum of its complete routes, so work it out afresh, from 0, each time.";

export const scoreTrackers: readonly MistakenTracker<CableCars>[] = [
  // In the scores, the route of the next station looks the same as the owner of the next station.
  ...WALK_MISTAKES.filter(({ cause }) => cause !== 'station-off-by-one').map(({ walk, ...mistake }) =>
    scored(mistake, { walk }),
  ),
  ...COUNTS.map(({ points, ...mistake }) => scored(mistake, { points })),
  scored(
    {
      cause: 'open-routes-scored',
      title: 'Open routes are scored',
      message:
        'You add routes to the scores that are still open. routeScore gives their length so far, but a route scores nothing until it is complete.',
      traps: ['always-true'],
    },
    { countsOpen: true },
  ),
  scored(
    {
      cause: 'power-station-missed',
      title: 'The power station is taken for empty cells',
      message:
        'You give no points for a route that reaches the power station. Its four cells hold "", like empty cells, so look for them first: such a route is complete, and worth double.',
    },
    { points: (walk) => (walk.end === 'power' ? 0 : rightPoints(walk)) },
  ),
  scored(
    {
      cause: 'owner-off-by-one',
      title: "A route's points go to the owner of the next station",
      message: `You give a route's points to the owner of the station next to it. Stations count from 1, and lists from 0. ${OWNER}`,
    },
    { owner: (station, { owners }) => owners[station] },
    { owner: (station, { owners }) => owners[station % owners.length] },
    { owner: (station, { owners }) => owners[station - 2] },
    { owner: (station, { owners }) => owners.at(station - 2) },
  ),
  scored(
    {
      cause: 'nobody-scores',
      title: 'The stations that nobody owns are scored',
      message:
        'You give a seat the points of a station that nobody owns. An owner of -1 means nobody, so skip that station.',
    },
    ...[-1, 0].map((index) => ({
      owner: (station: number, change: Change) =>
        ownerOf(station, change) === NOBODY ? [...change.right.scores.keys()].at(index) : ownerOf(station, change),
    })),
  ),
  scored(
    {
      cause: 'owners-assumed',
      title: 'The stations are taken to be dealt in turn',
      message: `You deal the stations to the seats in turn, which is right only for two players. ${OWNER}`,
    },
    { owner: (station, { right }) => (station - 1) % right.scores.length },
    { owner: (station) => (station - 1) % 2 },
  ),
  ...[1, STATIONS.length].map((missed) =>
    scored(
      {
        cause: 'station-left-out',
        title: 'The first or last station is left out of the scores',
        message: `You leave station ${missed} out of the scores. The stations go from 1 to 32, both included.`,
      },
      { owner: (station, change) => (station === missed ? NOBODY : ownerOf(station, change)) },
    ),
  ),
  scored(
    {
      cause: 'only-own-score',
      title: "Only the player's own score is kept",
      message:
        "You work out your own score, but leave the other players' at 0. position() needs the score of every seat.",
      isLoose: true,
    },
    { owner: (station, change) => (ownerOf(station, change) === change.seat ? change.seat : NOBODY) },
  ),
  scored(
    {
      cause: 'seat-0-not-scored',
      title: 'Seat 0 is taken for nobody',
      message: 'You give seat 0 no points. An owner of 0 is a seat like any other: only -1 means nobody.',
      needs: 3,
    },
    { owner: (station, change) => ownerOf(station, change) || NOBODY },
  ),
  scored(
    {
      cause: 'score-overwritten',
      title: 'A score is replaced, and not added to',
      message: `You keep the points of only one route for each seat. ${AFRESH}`,
    },
    { add: (_, points) => points },
    { add: (sum, points) => sum || points },
  ),
  tracking(
    {
      cause: 'scores-not-kept',
      title: 'The scores stay at 0',
      message: `Your scores stay at 0 when a route is completed. ${AFRESH}`,
      traps: ['missing-global', 'discarded-result', 'early-return'],
      needs: 3,
    },
    ({ right }) => ({ scores: right.scores.map(() => 0) }),
  ),
  tracking(
    {
      cause: 'routes-scored-again',
      title: 'Complete routes are scored again after every move',
      message: `You add a complete route to its owner's score again after every move. ${AFRESH}`,
      traps: ['kept-collection', 'mutable-default'],
    },
    ({ before, right }) => ({ scores: right.scores.map((score, seat) => score + at(before.scores, seat)) }),
  ),
  tracking(
    {
      cause: 'points-to-mover',
      title: 'Points go to whoever placed the tile',
      message: `You give a route's points to the player who completed it. ${OWNER}`,
    },
    ({ before, right, mover }) => ({
      scores: before.scores.with(mover, at(before.scores, mover) + total(right.scores) - total(before.scores)),
    }),
  ),
].flat();
