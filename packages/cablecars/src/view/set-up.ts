import type { SetUpTool } from '@ludus/core';
import { keyOf, PLACES, SIDES } from './geometry.js';
import { STATION_SPOTS } from './spots.js';

const LETTERS = 'NESW';
const POWER_STATION = ['3,3', '3,4', '4,3', '4,4'];

function ordersOf(letters: string): string[] {
  if (letters === '') return [''];
  return [...letters].flatMap((first) => ordersOf(letters.replace(first, '')).map((rest) => first + rest));
}

/** After a quarter turn clockwise. */
function turned(tile: string): string {
  return SIDES.map((side) => LETTERS.charAt((LETTERS.indexOf(tile.charAt((side + 3) % 4)) + 1) % 4)).join('');
}

function changed(args: readonly unknown[], spot: string, change: (tile: string) => string): readonly unknown[] {
  const board = args[0] as string[][];
  return args.with(
    0,
    board.map((tiles, row) => tiles.map((tile, column) => (keyOf({ row, column }) === spot ? change(tile) : tile))),
  );
}

const cells = (): string[] => PLACES.map(keyOf);
const isEmpty = ([board]: readonly unknown[], spot: string): boolean =>
  !(board as string[][]).flat()[cells().indexOf(spot)];

const tools: readonly SetUpTool[] = [
  {
    label: 'Station',
    hint: 'Pick the station where the route starts.',
    spots: () => STATION_SPOTS,
    apply: (args, spot) => args.with(1, STATION_SPOTS.indexOf(spot) + 1),
  },
  {
    label: 'Lay',
    hint: 'Choose a tile, and pick a cell for it.',
    // The straight crossing comes first, since it makes the longest routes.
    choices: [
      'SWNE',
      ...ordersOf(LETTERS)
        .filter((tile) => tile !== 'SWNE')
        .sort(),
    ],
    spots: cells,
    apply: (args, spot, tile) =>
      POWER_STATION.includes(spot) ? `${spot} is the power station.` : changed(args, spot, () => tile),
  },
  {
    label: 'Turn',
    hint: 'Pick a tile to turn it clockwise.',
    spots: cells,
    apply(args, spot) {
      if (isEmpty(args, spot)) return `There is no tile on ${spot}.`;
      const next = changed(args, spot, turned);
      return JSON.stringify(next) === JSON.stringify(args) ? 'That tile is the same every way round.' : next;
    },
  },
  {
    label: 'Remove',
    hint: 'Pick a tile to take it away.',
    spots: cells,
    apply: (args, spot) => (isEmpty(args, spot) ? `There is no tile on ${spot}.` : changed(args, spot, () => '')),
  },
];

export const setUp = { routeComplete: tools, routeScore: tools };
