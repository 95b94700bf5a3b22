import { createRandom } from '@ludus/core';
import { expect, test } from 'vitest';
import { cellAt, EMPTY_BOARD, POWER } from '../board.js';
import { routesOf } from '../routes.js';
import { FULL_DECK, nameOf } from '../tiles.js';
import { keyOf, lineFrom, PLACES } from './geometry.js';

test('the track that is painted from a station is the route that the rules score', () => {
  for (let seed = 0; seed < 50; seed++) {
    const random = createRandom(seed);
    const board = EMPTY_BOARD.map((cell) => (cell === POWER || random.int(50) > seed ? cell : random.pick(FULL_DECK)));
    const tiles = new Map(PLACES.map((place, cell) => [keyOf(place), nameOf(board[cell])]));
    routesOf(board).forEach((route, station) => {
      const { gates, end } = lineFrom(tiles, station);
      expect(gates.map(({ row, column }) => cellAt(row, column))).toEqual(route.cells);
      if (route.end !== 'station') expect({ cell: cellAt(end.row, end.column), side: end.side }).toEqual(route.stop);
    });
  }
});
