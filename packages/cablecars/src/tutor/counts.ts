// Ways to get the points wrong for a route that was followed rightly.
import type { Mistake } from '@ludus/core';
import type { Walk } from './walk.js';

export interface Count extends Mistake {
  points(walk: Walk): number;
}

const times = ({ end }: Walk): number => (end === 'power' ? 2 : 1);
export const rightPoints = (walk: Walk): number => walk.cells.length * times(walk);

const counting = (mistake: Mistake, ...variants: Count['points'][]): Count[] =>
  variants.map((points) => ({ ...mistake, points }));

const DOUBLE = 'A route is worth double if it ends at the power station, and only then.';
const EACH = 'Count 1 each time that the car enters a tile, and nothing else.';

export const COUNTS: readonly Count[] = [
  counting(
    {
      cause: 'crossed-twice',
      title: 'A tile that is crossed twice counts once',
      message: `You count a tile only once when a route crosses it again. ${EACH}`,
    },
    (walk) => new Set(walk.cells).size * times(walk),
  ),
  counting(
    {
      cause: 'not-doubled',
      title: 'A route to the power station is not doubled',
      message:
        'You do not double a route that ends at the power station. It is worth twice its count. The four cells of the power station hold "", like empty cells, so only their row and column tell them apart.',
    },
    ({ cells }) => cells.length,
  ),
  counting(
    {
      cause: 'power-station-counted',
      title: 'The power station is counted as a tile',
      message: 'You count the power station as one more tile. It adds nothing: count the tiles, and then double.',
    },
    (walk) => rightPoints(walk) + (walk.end === 'power' ? 2 : 0),
    (walk) => rightPoints(walk) + (walk.end === 'power' ? 1 : 0),
  ),
  counting(
    {
      cause: 'wrong-bonus',
      title: 'The power station gives another bonus than double',
      message:
        'You give the wrong bonus to a route that ends at the power station. Its whole count is multiplied by 2.',
    },
    ...[(n: number) => n + 1, (n: number) => n + 2, (n: number) => n * n, (n: number) => 4 * n, () => 2].map(
      (bonus) =>
        ({ cells, end }: Walk) =>
          end === 'power' ? bonus(cells.length) : cells.length,
    ),
  ),
  counting(
    {
      cause: 'wrong-routes-doubled',
      title: 'Routes are doubled that miss the power station',
      message: `You double routes that do not end at the power station. ${DOUBLE}`,
      traps: ['always-true'],
    },
    ({ cells, end }) => cells.length * (end === 'open' ? 1 : 2),
    ({ cells, end }) => cells.length * (end === 'station' ? 2 : 1),
    ({ cells, end }) => cells.length * (end === 'station' ? 1 : 2),
    ({ cells }) => cells.length * 2,
  ),
  counting(
    {
      cause: 'one-too-many',
      title: 'A count is always one too high',
      message: `You count one tile too many on every route, before any doubling. ${EACH}`,
    },
    (walk) => (walk.cells.length + 1) * times(walk),
  ),
  counting(
    {
      cause: 'one-too-few',
      title: 'A count is always one too low',
      message: `You count one tile too few on every route, before any doubling. ${EACH} The first tile and the last both count.`,
    },
    (walk) => Math.max(0, walk.cells.length - 1) * times(walk),
    (walk) => (walk.cells.length - 1) * times(walk),
  ),
  counting(
    {
      cause: 'last-tile-not-counted',
      title: 'The last tile of a complete route is not counted',
      message: `You leave out the tile from which a route reaches its end. ${EACH}`,
    },
    (walk) => (walk.cells.length - Number(walk.end !== 'open')) * times(walk),
    (walk) => rightPoints(walk) - Number(walk.end === 'station'),
  ),
  counting(
    {
      cause: 'station-counted',
      title: 'The end of a route is counted as a tile',
      message: `You count one more for the step that ends a complete route. ${EACH}`,
    },
    (walk) => rightPoints(walk) + Number(walk.end === 'station'),
    (walk) => (walk.cells.length + Number(walk.end !== 'open')) * times(walk),
  ),
].flat();

/** These show only in routeScore, since an open route adds nothing to a score. */
export const OPEN_COUNTS: readonly Count[] = [
  counting(
    {
      cause: 'open-route-zero',
      title: 'An open route is given no length',
      message: 'You give no points for a route that is not complete. routeScore has to return its length so far.',
    },
    ...[0, -1].map((none) => (walk: Walk) => (walk.end === 'open' ? none : rightPoints(walk))),
  ),
  counting(
    {
      cause: 'empty-cell-counted',
      title: 'The empty cell is counted as a tile',
      message: `You count the empty cell at which an open route stops. ${EACH}`,
    },
    (walk) => rightPoints(walk) + Number(walk.end === 'open'),
    (walk) => (walk.cells.length + Number(walk.end !== 'station')) * times(walk),
  ),
  counting(
    {
      cause: 'one-tile-followed',
      title: 'A route is followed for only one tile',
      message:
        'You stop after the first tile of a route. Go on until it leaves the board, or reaches the power station or an empty cell.',
      traps: ['early-return'],
    },
    ({ cells }) => Math.min(1, cells.length),
  ),
].flat();
