// A picture that is narrow enough to stand beside another, of a position that may be wrong in any way.
import { at } from '@ludus/core';
import { formatCell } from '../notation.js';
import { glyphOf, openingsOf, pieceNamed, rotationsOf } from '../tiles.js';
import type { Position, Tile } from '../types.js';

const TREASURES_LISTED = 2;

/** Three letters tell all the treasures apart. */
function drawTile({ openings, treasure }: Tile): string {
  const piece = pieceNamed(openings);
  return `${piece === undefined ? '?' : glyphOf(piece)}${(treasure ?? '').slice(0, 3)}`.padEnd(4);
}

export function drawPosition({ board, spare, pawns, treasures }: Position): string {
  const piece = pieceNamed(spare.openings);
  // However the spare is turned, it is the same tile.
  const unturned = piece === undefined ? spare : { ...spare, openings: openingsOf(at(rotationsOf(piece), 0)) };
  const lists = treasures.map((list, seat) => {
    const more = list.length > TREASURES_LISTED ? ` and ${list.length - TREASURES_LISTED} more` : '';
    return `List ${seat}: ${list.slice(0, TREASURES_LISTED).join(', ') || 'empty'}${more}`;
  });
  return [
    `  ${[...'0123456'].join('    ')}`,
    ...board.map((tiles, row) => `${row} ${tiles.map(drawTile).join(' ')}`),
    `Spare: ${drawTile(unturned)}`,
    `Pawns: ${pawns.map(formatCell).join(' ')}`,
    ...lists,
  ]
    .map((line) => line.trimEnd())
    .join('\n');
}
