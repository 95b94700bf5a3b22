import { at } from '@ludus/core';
import {
  cellAt,
  CELLS,
  columnOf,
  CUTS_SHORT,
  EMPTY,
  EMPTY_BOARD,
  isOnRim,
  NEIGHBORS,
  rowOf,
  type Board,
  type Cell,
} from './board.js';
import { FULL_DECK, nameOf, tileNamed, tileOf, waysToLay, type Tile } from './tiles.js';
import type { Move, Setup, Update } from './types.js';

/** All that a player may know. */
export interface Table {
  readonly board: Board;
  /** By seat. A hand is empty after its last turn. */
  readonly hands: readonly (Tile | undefined)[];
  readonly owners: readonly number[];
  readonly rotation: boolean;
  /** The cells that have been played, in order. */
  readonly played: readonly Cell[];
}

export interface State extends Table {
  /** The next to be drawn comes first. */
  readonly pile: readonly Tile[];
}

export function firstTable({ hands, owners, rotation }: Pick<Setup, 'hands' | 'owners' | 'rotation'>): Table {
  return { board: EMPTY_BOARD, hands: hands.map(tileOf), owners, rotation, played: [] };
}

export const moverOf = (table: Table): number => table.played.length % table.hands.length;
export const turnOf = (table: Table): number | null => (table.played.length < FULL_DECK.length ? moverOf(table) : null);

/** The table after a legal move. */
export function advance(table: Table, { move, drawn }: Pick<Update, 'move' | 'drawn'>): Table {
  const cell = cellAt(move.row, move.column);
  return {
    board: table.board.with(cell, tileOf(move.tile)),
    hands: table.hands.with(moverOf(table), tileNamed(drawn)),
    owners: table.owners,
    rotation: table.rotation,
    played: [...table.played, cell],
  };
}

/** The ways in which the tile of the player to move may lie. */
export function waysInHand(table: Table): readonly Tile[] {
  const held = table.hands[moverOf(table)];
  return held === undefined ? [] : waysToLay(held, table.rotation);
}

export function isConnected(board: Board, cell: Cell): boolean {
  return isOnRim(cell) || at(NEIGHBORS, cell).some((next) => at(board, next) >= 0);
}

export function moveOf(tile: Tile, cell: Cell): Move {
  return { tile: nameOf(tile), row: rowOf(cell), column: columnOf(cell) };
}

/** The legal moves. They are `forced` when all make a one-tile route, which is allowed only then. */
export function placements(table: Table): { moves: Move[]; forced: boolean } {
  const { board } = table;
  const cells = CELLS.filter((cell) => board[cell] === EMPTY && isConnected(board, cell));
  const fair: Move[] = [];
  const short: Move[] = [];
  for (const tile of waysInHand(table))
    for (const cell of cells) (CUTS_SHORT[tile * 64 + cell] ? short : fair).push(moveOf(tile, cell));
  return fair.length > 0 ? { moves: fair, forced: false } : { moves: short, forced: short.length > 0 };
}

export const legalMoves = (table: Table): Move[] => placements(table).moves;
