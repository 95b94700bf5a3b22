import { multiplierOf, pointsOf, type Route } from './routes.js';

/** A usual way to get a route's points wrong. */
export interface Miscount {
  readonly code: string;
  readonly hint: string;
  points(route: Route): number;
}

export const MISCOUNTS: readonly Miscount[] = [
  {
    code: 'crossed-twice',
    hint: 'A tile that a route crosses twice counts twice. Count each time the car enters a tile, and keep no set of visited cells.',
    points: (route) => new Set(route.cells).size * multiplierOf(route),
  },
  {
    code: 'not-doubled',
    hint: 'A route that ends at the power station is worth double.',
    points: (route) => route.cells.length,
  },
  {
    code: 'power-station-counted',
    hint: 'The power station is not a tile, so it adds nothing to the count. Count the tiles, and then double.',
    points: (route) => pointsOf(route) + (route.end === 'power' ? 2 : 0),
  },
];
