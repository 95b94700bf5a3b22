// Ways to put a tile where it may not go.
import { at, type Mistake } from '@ludus/core';
import { beyond, cellAt, NOBODY, OUTSIDE, STATIONS, type Station } from '../board.js';
import { legalMoves, type State } from '../state.js';
import { exitOf, SIDE_NAMES, tileOf } from '../tiles.js';
import type { Move } from '../types.js';
import { believing, refusalOf, refused, type Play } from './rule-plays.js';

const CONNECTED = 'A tile has to be on the rim, or share a side with another tile.';

const CELL_RULES: readonly Play[] = [
  refused(
    {
      cause: 'power-station-built-on',
      title: 'Tiles are laid on the power station',
      message:
        'You lay tiles on the power station. Its cells, 3,3 and 3,4 and 4,3 and 4,4, hold "" like empty ones, but take no tile.',
    },
    ['power-station'],
  ),
  refused(
    {
      cause: 'corner-contact',
      title: 'Touching at a corner counts as connected',
      message: `You lay tiles that touch another only at a corner. ${CONNECTED}`,
      needs: 4,
    },
    ['only-diagonal', 'only-power-station'],
    ({ board }, { row, column }) =>
      [-1, 1].some((down) => [-1, 1].some((right) => at(board, cellAt(row + down, column + right)) >= 0)),
  ),
  refused(
    {
      cause: 'power-station-connects',
      title: 'The power station counts as a tile to build beside',
      message: `You lay tiles beside the power station with no tile next to them. ${CONNECTED} The power station is not a tile.`,
      needs: 3,
    },
    ['only-power-station'],
  ),
  refused(
    {
      cause: 'unconnected-tiles',
      title: 'Tiles are laid away from the rim and from other tiles',
      message: `You lay tiles on inner cells that have no tile beside them. ${CONNECTED} A corner is not enough, and the power station is not a tile.`,
      traps: ['string-identity', 'always-true'],
      isLoose: true,
    },
    ['not-connected', 'only-diagonal', 'only-power-station'],
  ),
  refused(
    {
      cause: 'taken-cells-used',
      title: 'Tiles are laid on other tiles',
      message:
        'Your position has the right board, but move() lays a tile on a cell that has one. The cell must be empty.',
      traps: ['string-identity', 'always-true'],
      isLoose: true,
    },
    ['occupied'],
    (_, __, { claim, playback, seat }) => claim !== undefined && !at(playback.replay.seats, seat).drift,
  ),
  refused(
    {
      cause: 'cell-off-board',
      title: 'Tiles are laid off the board',
      message: 'You lay tiles off the board. Rows and columns both go from 0 to 7.',
    },
    ['off-board'],
  ),
  believing(
    {
      cause: 'move-column-first',
      title: 'A move has its row and column swapped',
      message: 'You swap the row and the column in the move that you return. The row comes first.',
      needs: 4,
    },
    (state, move) => !refusalOf(state, { ...move, row: move.column, column: move.row }),
  ),
];

/** The stations whose routes a move ends at once, each with the side by which its car leaves. */
function cutShort({ tile, row, column }: Move): { station: Station; exit: number }[] {
  return STATIONS.filter(({ cell }) => cell === cellAt(row, column))
    .map((station) => ({ station, exit: exitOf(tileOf(tile), station.side) }))
    .filter(({ station, exit }) => beyond(station.cell, exit) === OUTSIDE);
}

const ONE_TILE =
  'No track may both enter and leave by a side on the rim, at any station, unless you have no other move.';

/** Every one-tile route that it makes is of one kind. */
const missing = (mistake: Mistake, isMissed: (station: Station, exit: number, state: State) => boolean): Play =>
  refused(mistake, ['one-tile-route'], (state, move) =>
    cutShort(move).every(({ station, exit }) => isMissed(station, exit, state)),
  );

const ROUTE_RULES: readonly Play[] = [
  refused(
    {
      cause: 'one-tile-routes',
      title: 'One-tile routes are made',
      message: `You make one-tile routes when you have other moves. ${ONE_TILE}`,
      traps: ['string-identity'],
      isLoose: true,
    },
    ['one-tile-route'],
  ),
  missing(
    {
      cause: 'corner-routes-missed',
      title: 'One-tile routes round a corner are missed',
      message: `You avoid U-turns at the rim, but not a track in a corner cell that goes from one rim side to the other. ${ONE_TILE}`,
      needs: 5,
    },
    ({ side }, exit) => exit !== side,
  ),
  missing(
    {
      cause: 'unowned-routes-missed',
      title: 'One-tile routes are made at stations that nobody owns',
      message: `You make one-tile routes at the stations that nobody owns. ${ONE_TILE}`,
      needs: 3,
    },
    ({ number }, _, { owners }) => owners[number - 1] === NOBODY,
  ),
  ...SIDE_NAMES.map((name, edge) =>
    missing(
      {
        cause: `${name}-routes-missed`,
        title: `One-tile routes are made on the ${name} edge`,
        message: `Each one-tile route that you make starts on the ${name} edge of the board. ${ONE_TILE}`,
        needs: 7,
      },
      ({ side, cell }) => side === edge && STATIONS.filter((one) => one.cell === cell).length === 1,
    ),
  ),
  refused(
    {
      cause: 'forced-without-turning',
      title: 'A one-tile route is made that turning would avoid',
      message:
        'You make a one-tile route when your tile fits nowhere else the way that it lies. That is allowed only if it fits nowhere else however you turn it.',
      needs: 3,
    },
    ['one-tile-route'],
    (state, { tile }) => legalMoves(state).every((move) => move.tile !== tile),
  ),
];

export const wrongCells: readonly Play[] = [...CELL_RULES, ...ROUTE_RULES];
