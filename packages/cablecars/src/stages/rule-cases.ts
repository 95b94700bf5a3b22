// Positions that need a rule which generated cases seldom call for.
import { at, type QuestionCase, type RuleCase } from '@ludus/core';
import { cellAt, EMPTY_BOARD, STATIONS, type Board, type Station } from '../board.js';
import { tileOf } from '../tiles.js';
import { completeQuestion, scoreQuestion } from './questions.js';

type Laid = readonly [tile: string, row: number, column: number];

function ask(
  question: (board: Board, station: Station) => QuestionCase,
  station: number,
  ...tiles: Laid[]
): QuestionCase {
  const board = tiles.reduce((laid, [tile, row, column]) => laid.with(cellAt(row, column), tileOf(tile)), EMPTY_BOARD);
  return question(board, at(STATIONS, station - 1));
}

const straight = (...cells: (readonly [number, number])[]): Laid[] => cells.map((cell) => ['SWNE', ...cell]);

/** A straight line to each of the four cells of the power station, so that all are there whichever is asked about. */
const SPOKES = [0, 1, 2].flatMap((i) => straight([i, 3], [3, 7 - i], [7 - i, 4], [4, i]));
const SPOKE_STATIONS = { '3,3': 4, '3,4': 12, '4,4': 20, '4,3': 28 };
/** The two stations of each corner have routes of different lengths. */
const CORNERS = straight(
  [0, 0],
  [0, 1],
  [0, 7],
  [1, 7],
  [7, 7],
  [7, 6],
  [7, 0],
  [6, 0],
  [2, 7],
  [7, 5],
  [5, 0],
  [0, 2],
);
const NOT_BEGUN = 'A route whose first cell is empty is open, and has a length of 0.';

export function routePositions(): RuleCase[] {
  return [
    { title: 'a route that has not begun', rule: NOT_BEGUN, made: ask(completeQuestion, 5, ...SPOKES) },
    { title: 'a route that has not begun', rule: NOT_BEGUN, made: ask(scoreQuestion, 21, ...SPOKES) },
    {
      title: 'a route of one tile',
      rule: 'A route that leaves the board is complete, at any station, even the one that it came from.',
      made: ask(completeQuestion, 7, ['NESW', 0, 6], ...SPOKES),
    },
    ...Object.entries(SPOKE_STATIONS).map(([cell, station]) => ({
      title: `the power station at ${cell}`,
      rule: 'The power station is the four cells 3,3 and 3,4 and 4,3 and 4,4. A route that reaches one is worth double.',
      made: ask(scoreQuestion, station, ...SPOKES),
    })),
    ...[8, 9, 16, 17, 24, 25].map((station) => ({
      title: 'a station at a corner',
      rule: 'Stations 1 to 8 are on the top, 9 to 16 on the right, 17 to 24 on the bottom and 25 to 32 on the left.',
      made: ask(scoreQuestion, station, ...CORNERS),
    })),
  ];
}

const FORCED =
  'If every placement makes a one-tile route, you may make one, on that turn only. The cell must still be on the rim or beside a tile.';

/** NESW is four U-turns, so on an empty board it has to make a one-tile route. */
export function forcedPosition(players: number): RuleCase[] {
  const title = 'a tile that has to make a one-tile route';
  return [{ title, rule: FORCED, players, seat: 0, options: { deck: 'NESW/NESW' } }];
}
