// Ways to follow a route wrongly.
import { at, type Mistake } from '@ludus/core';
import { SIDES } from '../tiles.js';
import { carOf, isMiddle, STEPS, walker, type Car, type Parts, type Walker } from './walk.js';

export interface WalkMistake extends Mistake {
  readonly walk: Walker;
}

const walking = (mistake: Mistake, ...variants: Parts[]): WalkMistake[] =>
  variants.map((parts) => ({ ...mistake, walk: walker(parts) }));
/** These lose the route on the way, and end almost anywhere, so that two of them can agree by chance. */
const astray = (mistake: Mistake, ...variants: Parts[]): WalkMistake[] =>
  walking({ ...mistake, needs: 3 }, ...variants);

const starting = (change: (car: Car, station: number) => Car): Parts => ({
  start: (station) => change(carOf(station), station),
});
const stepping = (...order: number[]): Parts => ({ steps: order.map((side) => at(STEPS, side)) });
/** The stations along these edges are counted from the other end. */
const mirrored = (...edges: number[]): Parts =>
  starting(([row, column, side]) => {
    if (!edges.includes(side)) return [row, column, side];
    return side % 2 === 0 ? [row, 7 - column, side] : [7 - row, column, side];
  });

const OPPOSITE = 'A car that leaves one tile by the south enters the next from the north.';
const COMPASS = 'North is row - 1, south row + 1, west column - 1 and east column + 1.';
const NAME = "A tile's name gives the exits for a car that enters from N, E, S and W, in that order.";
const EDGES = [
  'Stations 1 to 8 are along the top, from the left: station s enters row 0, column s - 1, from the north.',
  'Stations 9 to 16 are down the right: station s enters row s - 9, column 7, from the east.',
  'Stations 17 to 24 are along the bottom, from the right: station s enters row 7, column 24 - s, from the south.',
  'Stations 25 to 32 are up the left: station s enters row 32 - s, column 0, from the west.',
];

const ASTRAY: readonly WalkMistake[] = [
  astray(
    {
      cause: 'side-not-reversed',
      title: 'A car enters by the side that it left by',
      message: `You let a car enter the next tile by the same side as it left the last. ${OPPOSITE}`,
    },
    { entrance: (exit) => exit },
  ),
  astray(
    {
      cause: 'side-not-updated',
      title: 'The side of entry never changes',
      message: `You let a car enter every tile from the side on which it started. ${OPPOSITE}`,
    },
    { entrance: (_, side) => side },
  ),
  astray(
    {
      cause: 'track-followed-backwards',
      title: 'Tracks are followed backwards',
      message: `You look for the car's side among a tile's letters, and so follow its tracks backwards. ${NAME}`,
    },
    { exit: (tile, side) => tile.indexOf(SIDES.charAt(side)) },
  ),
  astray(
    {
      cause: 'letters-in-other-order',
      title: "A tile's letters are read in another order",
      message: `You read the wrong letter of a tile's name for some sides. ${NAME}`,
    },
    ...['NSEW', 'NSWE', 'NWSE', 'NEWS', 'SWNE', 'ESWN', 'WNES'].map((order): Parts => ({
      exit: (tile, side) => SIDES.indexOf(tile.charAt(order.indexOf(SIDES.charAt(side)))),
    })),
  ),
  astray(
    {
      cause: 'north-south-swapped',
      title: 'North and south are swapped',
      message: `You step down for north and up for south. ${COMPASS}`,
    },
    stepping(2, 1, 0, 3),
  ),
  astray(
    {
      cause: 'east-west-swapped',
      title: 'East and west are swapped',
      message: `You step left for east and right for west. ${COMPASS}`,
    },
    stepping(0, 3, 2, 1),
  ),
  astray(
    {
      cause: 'steps-across',
      title: 'North and south change the column',
      message: `Your steps north and south change the column, and east and west the row. ${COMPASS}`,
    },
    stepping(3, 2, 1, 0),
    stepping(1, 2, 3, 0),
  ),
  astray(
    {
      cause: 'board-read-column-first',
      title: 'Tiles are looked up column first',
      message: 'You look up tiles with the column first. The board is a list of rows, so the row comes first.',
    },
    { tile: (grid, row, column) => grid[column]?.[row] },
  ),
  astray(
    {
      cause: 'station-off-by-one',
      title: 'Stations are counted from 0',
      message: `You start from the station next to the one that is asked for. They count from 1. ${at(EDGES, 0)}`,
    },
    { start: (station) => carOf(station + 1) },
    { start: (station) => carOf(station - 1) },
  ),
  astray(
    {
      cause: 'start-side-wrong',
      title: 'A car enters its first tile by the wrong side',
      message:
        "You start a car on the right cell, but let it enter by the wrong side. It enters by its station's side: from the north along the top, from the east on the right, and so on.",
    },
    starting(([row, column, side]) => [row, column, side ^ 2]),
    starting(([row, column]) => [row, column, 0]),
    starting(([row, column, side]) => [row, column, side % 2 === 1 ? side ^ 2 : side]),
  ),
  astray(
    {
      cause: 'stations-not-clockwise',
      title: 'The bottom and left stations are counted from the wrong end',
      message: `You count the stations of the bottom and of the left from the wrong end. ${EDGES.slice(2).join(' ')}`,
    },
    mirrored(2, 3),
  ),
  ...['top', 'right', 'bottom', 'left'].map((name, edge) =>
    astray(
      {
        cause: `${name}-stations-wrong`,
        title: `The stations on the ${name} start wrongly`,
        message: `You start the cars of the ${name} edge wrongly, and those of the other edges rightly. ${at(EDGES, edge)}`,
      },
      mirrored(edge),
      starting(([row, column, side]) => [row, column, side === edge ? side ^ 2 : side]),
      ...[1, -1].map((by) =>
        starting(([row, column, side]) => {
          if (side !== edge) return [row, column, side];
          return side % 2 === 0 ? [row, column + by, side] : [row + by, column, side];
        }),
      ),
    ),
  ),
].flat();

const POWER_CELLS = 'It is the four cells 3,3 and 3,4 and 4,3 and 4,4.';
const within =
  (lowest: number, highest: number) =>
  (row: number, column: number): boolean =>
    Math.min(row, column) >= lowest && Math.max(row, column) <= highest;

export const WALK_MISTAKES: readonly WalkMistake[] = [
  ASTRAY,
  walking(
    {
      cause: 'power-station-misplaced',
      title: 'The power station is in the wrong place',
      message: `You have the wrong cells for the power station. ${POWER_CELLS}`,
    },
    ...[within(3, 3), within(4, 4), within(4, 5), within(3, 5), within(2, 4)].map((isPower) => ({ isPower })),
    { isPower: (row, column) => isMiddle(row) && row === column },
    { isPower: (row, column) => isMiddle(row) || isMiddle(column) },
    { isPower: (row, column) => row === 3 || (row === 4 && column === 3) || column === 4 },
  ),
  walking(
    {
      cause: 'edge-off-by-one',
      title: 'The rim counts as off the board',
      message:
        'You end a route as soon as it is on an outer row or column. Those are on the board: a route has left it only at row or column -1 or 8.',
    },
    ...[within(0, 6), within(1, 7)].map((isInside) => ({ isInside })),
  ),
  walking(
    {
      cause: 'negative-index',
      title: 'Row or column -1 is used',
      message:
        'You go on to row -1 or column -1, which reads a tile from the far side of the board. A route ends when it leaves by the top or the left, too.',
    },
    { isInside: within(-Infinity, 7) },
  ),
  walking(
    {
      cause: 'stopped-at-repeat',
      title: 'A route stops at a tile that it has crossed',
      message:
        'You stop when a route comes back to a tile that it has crossed. It goes on, by another track, and that tile counts again. A route from a station cannot loop.',
    },
    { stopsAtRepeat: 'open' },
    { stopsAtRepeat: 'station' },
  ),
].flat();
