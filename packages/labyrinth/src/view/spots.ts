// A shift's spot is its arrow, named by its notation.
import type { Picture, SpotMeaning, Spots } from '@ludus/core';
import { BOARD_SIZE, formatCell, formatShift, isOnBoard, parseMove } from '../notation.js';
import type { View } from '../observe.js';
import type { Cell, Shift, Tile } from '../types.js';
import { ARROWS, CELLS } from './geometry.js';
import { sceneOf } from './scene.js';

export const SPARE = 'the spare';

export function spots(picture: Picture<View>): Spots {
  const treasures = treasuresIn(picture);
  const shifts = picture.kind === 'match' ? ARROWS.map(formatShift) : [];
  const arrowOf = (value: unknown): string[] =>
    shifts.filter((shift) => shift === (typeof value === 'string' ? value : formatShift(Object(value) as Shift)));

  function read(value: unknown): SpotMeaning | undefined {
    const fields = Object(typeof value === 'string' ? parseMove(value) : value) as Record<string, unknown>;
    if ('shift' in fields && 'to' in fields) {
      const to = Object(fields.to) as Cell;
      return { spots: [...arrowOf(fields.shift), ...(isOnBoard(to) ? [formatCell(to)] : [])] };
    }
    const treasure = treasures.get('openings' in fields ? fields.treasure : value);
    const found = treasure === undefined ? arrowOf(value) : [treasure];
    return found.length > 0 ? { spots: found } : undefined;
  }
  return { rows: BOARD_SIZE, columns: BOARD_SIZE, read };
}

/** The spot of each. A question's picture shows none. */
function treasuresIn(picture: Picture<View>): Map<unknown, string> {
  if (picture.kind === 'question') return new Map();
  const { tiles, spare } = sceneOf(picture.view);
  const placed = CELLS.map((cell): [Tile | undefined, string] => [tiles[cell.row]?.[cell.column], formatCell(cell)]);
  return new Map(
    [...placed, [spare, SPARE] as const].flatMap(([tile, spot]) => (tile?.treasure ? [[tile.treasure, spot]] : [])),
  );
}
