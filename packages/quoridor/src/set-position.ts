// A starting position that is written out in the options.
import { accept, plural, quote, refuse, type Checked } from '@ludus/core';
import { cellOf, EMPTY_BOARD, fits, withWall } from './board.js';
import { BOARD_SIZE, formatSquare, formatWall, isWithin, parseMove, sameSquare } from './notation.js';
import { canReach } from './paths.js';
import { goalOf, type Opening } from './state.js';
import type { Square, Wall } from './types.js';

const MOST_WALLS_LEFT = 10;

function readList<Item>(text: string, what: string, read: (item: string) => Item | undefined): Checked<Item[]> {
  const items: Item[] = [];
  for (const piece of text === '-' ? [] : text.split('/')) {
    const item = read(piece.trim());
    if (item === undefined) return refuse('bad-option', `${quote(piece)} is not ${what}.`);
    items.push(item);
  }
  return accept(items);
}

export function readPawns(text: string): Checked<Square[]> {
  return readList(text, 'a square from a1 to i9', (item) => {
    const move = parseMove(item);
    return move?.kind === 'pawn' && isWithin(move.to, BOARD_SIZE) ? move.to : undefined;
  });
}

export function readWalls(text: string): Checked<Wall[]> {
  return readList(text, 'a wall from a1h to h8v', (item) => {
    const move = parseMove(item);
    return move?.kind === 'wall' && isWithin(move.wall, BOARD_SIZE - 1) ? move.wall : undefined;
  });
}

export function readWallsLeft(text: string): Checked<number[]> {
  return readList(text, `a whole number from 0 to ${MOST_WALLS_LEFT}`, (item) =>
    /^\d+$/.test(item) && Number(item) <= MOST_WALLS_LEFT ? Number(item) : undefined,
  );
}

/** Why no game can start so, if there is a reason. */
export function flawIn({ pawns, walls, wallsLeft, wallsToPlace }: Opening, players: number): string | undefined {
  for (const [name, { length }] of Object.entries({ pawns, wallsLeft }))
    if (length !== players) return `Option ${name}: it has ${length}, and this game has ${plural(players, 'player')}.`;
  if (wallsLeft.some((count) => count < wallsToPlace)) return 'Option wallsLeft: it is less than wallsToPlace.';
  let board = EMPTY_BOARD;
  for (const wall of walls) {
    if (!fits(board, wall)) return `Option walls: ${formatWall(wall)} crosses or overlaps another wall.`;
    board = withWall(board, wall);
  }
  for (const [seat, pawn] of pawns.entries()) {
    const { target, name } = goalOf(seat, players);
    if (pawns.slice(0, seat).some((other) => sameSquare(other, pawn)))
      return `Option pawns: two pawns are on ${formatSquare(pawn)}.`;
    if (target[cellOf(pawn)]) return `Option pawns: seat ${seat} would start on its goal, ${name}.`;
    if (!canReach(board, cellOf(pawn), target)) return `Option walls: seat ${seat} would have no path to ${name}.`;
  }
  return undefined;
}
