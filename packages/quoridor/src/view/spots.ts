// A wall's spot is its notation.
import type { SpotMeaning, Spots } from '@ludus/core';
import { BOARD_SIZE, formatSquare, formatWall, isWithin, parseMove } from '../notation.js';
import type { Square, Wall } from '../types.js';

const NOTHING: SpotMeaning = { spots: [] };

export const spotOf = ({ row, column }: Square): string => `${row},${column}`;

export function squareAt(spot: string): Square {
  const [row = 0, column = 0] = spot.split(',').map(Number);
  return { column, row };
}

export function spots(): Spots {
  return {
    rows: BOARD_SIZE,
    columns: BOARD_SIZE,
    isColumnFirst: true,
    records: [['column', 'row', 'orientation']],
    nameOf: (spot) => (spot.includes(',') ? formatSquare(squareAt(spot)) : spot),
    read,
  };
}

function read(value: unknown, name: string): SpotMeaning | undefined {
  const move = typeof value === 'string' ? parseMove(value) : undefined;
  if (move?.kind === 'pawn') return isWithin(move.to, BOARD_SIZE) ? { spots: [spotOf(move.to)] } : NOTHING;
  const fields = Object(move ?? value) as Record<string, unknown>;
  const wall = wallIn(Object(fields.wall ?? fields) as Record<string, unknown>);
  if (wall) return isWithin(wall, BOARD_SIZE - 1) ? { spots: [formatWall(wall)] } : NOTHING;
  // Without its orientation, a wall would be taken for the square that it is named after.
  const isSquare = 'row' in fields || (Array.isArray(value) && value.length === 2 && value.every(Number.isInteger));
  return isSquare && /(^|_)walls?($|_)/.test(name) ? NOTHING : undefined;
}

function wallIn(fields: Record<string, unknown>): Wall | undefined {
  const { column, row } = fields;
  if (typeof column !== 'number' || typeof row !== 'number') return undefined;
  for (const [name, field] of Object.entries(fields)) {
    if (typeof field === 'string' && /^(h|v|horizontal|vertical)$/i.test(field))
      return { column, row, orientation: /^h/i.test(field) ? 'h' : 'v' };
    if (typeof field === 'boolean' && /horizontal|vertical/i.test(name))
      return { column, row, orientation: /horizontal/i.test(name) === field ? 'h' : 'v' };
  }
  return undefined;
}
