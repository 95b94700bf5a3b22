import { accept, at, listOf, quote, refuse, type Checked, type Refusal } from '@ludus/core';
import {
  cellAt,
  CELLS,
  columnOf,
  CUTS_SHORT,
  EMPTY,
  formatCell,
  isOnBoard,
  NEIGHBORS,
  POWER,
  rowOf,
  stationCutShort,
  type Cell,
} from './board.js';
import { formatMove, parseMove } from './notation.js';
import { advance, isConnected, moverOf, placements, waysInHand, type State, type Table } from './state.js';
import { exitOf, nameOf, SIDE_NAMES, TILE_RULE, tileNamed, tileOf, waysToLay } from './tiles.js';
import type { Move, Update } from './types.js';

export function play(state: State, move: Move): Checked<{ state: State; updates: Update[] }> {
  const refusal = tileRefusal(state, move.tile) ?? cellRefusal(state, move) ?? routeRefusal(state, move);
  if (refusal) return refusal;
  const update = { seat: moverOf(state), move, text: formatMove(move), drawn: nameOf(state.pile[0]) };
  return accept({ state: { ...advance(state, update), pile: state.pile.slice(1) }, updates: [update] });
}

function tileRefusal(table: Table, name: string): Refusal | undefined {
  const ways = waysInHand(table);
  const tile = tileNamed(name);
  if (tile !== undefined && ways.includes(tile)) return undefined;
  const held = at(ways, 0);
  if (tile === undefined)
    return refuse('no-such-tile', `${quote(name)} is not a tile. You hold ${nameOf(held)}.`, TILE_RULE);
  if (waysToLay(held, true).includes(tile)) {
    const message = `${name} is your tile ${nameOf(held)} turned, but this game is played without turning.`;
    return refuse('no-rotation', message, 'When setup.rotation is false, a tile is placed just as it was drawn.');
  }
  const turns = ways.length > 1 ? `, which can be turned to ${listOf(ways.slice(1).map(nameOf), 'or')}` : '';
  return refuse(
    'wrong-tile',
    `You do not hold ${name}. You hold ${nameOf(held)}${turns}.`,
    'You have to place the tile that you hold. After each of your moves, that is update.drawn.',
  );
}

function cellRefusal({ board, played }: Table, { row, column }: Move): Refusal | undefined {
  const name = `${row},${column}`;
  if (!isOnBoard(row, column))
    return refuse('off-board', `The cell ${name} is off the board.`, 'Rows and columns both go from 0 to 7.');
  const cell = cellAt(row, column);
  if (board[cell] === POWER)
    return refuse(
      'power-station',
      `The cell ${name} is part of the power station.`,
      'No tile may go on 3,3 or 3,4 or 4,3 or 4,4.',
    );
  if (board[cell] !== EMPTY) {
    const message = `The cell ${name} already has the tile ${nameOf(board[cell])}, placed on move ${played.indexOf(cell) + 1}.`;
    return refuse('occupied', message, 'A tile goes on an empty cell. The row comes first, and then the column.');
  }
  if (isConnected(board, cell)) return undefined;
  const rule = 'A tile goes on the rim of the board, or shares a side with a tile that is already there.';
  if (at(NEIGHBORS, cell).some((next) => board[next] === POWER))
    return refuse(
      'only-power-station',
      `The cell ${name} is beside the power station, but that does not count as a tile.`,
      rule,
    );
  const isDiagonal = (other: Cell): boolean =>
    Math.abs(rowOf(other) - row) === 1 && Math.abs(columnOf(other) - column) === 1;
  const diagonal = CELLS.find((other) => at(board, other) >= 0 && isDiagonal(other));
  return diagonal === undefined
    ? refuse('not-connected', `The cell ${name} is not on the rim, and has no tile beside it.`, rule)
    : refuse('only-diagonal', `The cell ${name} touches the tile on ${formatCell(diagonal)} only at a corner.`, rule);
}

function routeRefusal(table: Table, move: Move): Refusal | undefined {
  const [tile, cell] = [tileOf(move.tile), cellAt(move.row, move.column)];
  const station = CUTS_SHORT[tile * 64 + cell] ? stationCutShort(cell, tile) : undefined;
  if (!station) return undefined;
  const { moves, forced } = placements(table);
  if (forced) return undefined;
  const instead = moves.find(({ row, column }) => cellAt(row, column) === cell) ?? at(moves, 0);
  return refuse(
    'one-tile-route',
    `${formatMove(move)} would end the route of station ${station.number} after one tile: its car enters from the ` +
      `${SIDE_NAMES[station.side]} and leaves the board to the ${SIDE_NAMES[exitOf(tile, station.side)]}. ` +
      `You have a move that avoids this, such as ${formatMove(instead)}.`,
    `A one-tile route is allowed only when your tile would make one on every cell that it can go on${table.rotation ? ', however you turn it' : ''}.`,
  );
}

/** Reads a move, and knows the ways in which people mistype one. */
export function readMove(text: string): Checked<Move> {
  const move = parseMove(text);
  if (move) return accept(move);
  const [, tile, row, column] = /^\W*([NESW]{4})\W*(\d)\W*(\d)\W*$/.exec(text.slice(0, 40).toUpperCase()) ?? [];
  const guess = tile === undefined ? '' : ` Did you mean "${tile}-${row},${column}"?`;
  return refuse('bad-notation', `${quote(text)} is not a move.${guess}`);
}
