import type { SpotMeaning, Spots } from '@ludus/core';
import { BOARD_SIZE, parseMove, STATION_COUNT } from '../notation.js';
import { keyOf, PLACES } from './geometry.js';

/** From station 1. */
export const STATION_SPOTS = Array.from({ length: STATION_COUNT }, (_, index) => `station ${index + 1}`);

export function spots(): Spots {
  return { rows: BOARD_SIZE, columns: BOARD_SIZE, read };
}

function read(value: unknown, name: string): SpotMeaning | undefined {
  // A station's index, or a count of stations, is not its number.
  if (
    typeof value === 'number' &&
    /^((my|our|own|start|their|rival|opponent|other|open)_)?stations?(_number)?$/.test(name)
  )
    return { spots: STATION_SPOTS.filter((_, index) => index + 1 === value) };
  const move = typeof value === 'string' ? parseMove(value) : undefined;
  return move && { spots: PLACES.map(keyOf).filter((spot) => spot === keyOf(move)) };
}
