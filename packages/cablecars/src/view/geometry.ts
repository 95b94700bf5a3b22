// The drawing's units: a cell is 100 wide, and the middle of 0,0 is the origin. Sides go clockwise from 0, north.
import { BOARD_SIZE } from '../notation.js';

export interface Place {
  readonly row: number;
  readonly column: number;
}

/** A cell, and the side by which a car enters it. */
export interface Gate extends Place {
  readonly side: number;
}

export const PITCH = 100;
export const LAST = BOARD_SIZE - 1;
export const SIDES = [0, 1, 2, 3];
/** Each side has a track in and a track out, this far to either side of its middle. */
export const LANE = 18;
export const VIEW_BOX = '-146 -146 992 1000';

export const PLACES: readonly Place[] = Array.from({ length: BOARD_SIZE ** 2 }, (_, cell) => ({
  row: Math.floor(cell / BOARD_SIZE),
  column: cell % BOARD_SIZE,
}));

export const clamp = (value: number, low: number, high: number): number => Math.min(high, Math.max(low, value));
export const keyOf = ({ row, column }: Place): string => `${row},${column}`;
export const gateKey = (gate: Gate): string => `${keyOf(gate)},${gate.side}`;

/** Whatever is off the board, however far, is drawn on the frame. */
export function translate({ row, column }: Place): string {
  const near = (line: number): number => clamp(line, -0.9, LAST + 0.9) * PITCH;
  return `translate(${near(column)} ${near(row)})`;
}

/** Lets anything be drawn as if the gate were the north side of a cell round the origin. */
export const facing = (gate: Gate): string => `${translate(gate)} rotate(${gate.side * 90})`;

/** The first gate of a station, which is numbered from 0 here. */
export function gateOf(station: number): Gate {
  const [side, along] = [Math.floor(station / BOARD_SIZE), station % BOARD_SIZE];
  if (side === 0) return { row: 0, column: along, side };
  if (side === 1) return { row: along, column: LAST, side };
  return side === 2 ? { row: LAST, column: LAST - along, side } : { row: LAST - along, column: 0, side };
}

const exitOf = (tile: string, side: number): number => 'NESW'.indexOf(tile.charAt(side));

/** From the north to each side: a U-turn, a wide bend, a straight and a tight bend. */
const CURVES = [
  `M${-LANE}-50v6a${LANE} ${LANE} 0 0 0 ${2 * LANE} 0v-6`,
  `M${-LANE}-50A${50 + LANE} ${50 + LANE} 0 0 0 50 ${LANE}`,
  `M${-LANE}-50v100`,
  `M${-LANE}-50A${50 - LANE} ${50 - LANE} 0 0 1-50 ${-LANE}`,
];

/** The track that enters by a side, drawn as if that side were north. */
export const curveOf = (tile: string, side: number): string => CURVES[(exitOf(tile, side) - side + 4) % 4] ?? '';

export interface Line {
  readonly gates: readonly Gate[];
  /** Where the track runs out. */
  readonly end: Gate;
}

/** The pieces of track that join up from a station, to be painted alike. `tiles` is by `keyOf`. */
export function lineFrom(tiles: ReadonlyMap<string, string>, station: number): Line {
  const gates: Gate[] = [];
  let end = gateOf(station);
  for (let tile = tiles.get(keyOf(end)); tile; tile = tiles.get(keyOf(end))) {
    gates.push(end);
    const exit = exitOf(tile, end.side);
    const [down, right] = [Number(exit === 2) - Number(exit === 0), Number(exit === 1) - Number(exit === 3)];
    end = { row: end.row + down, column: end.column + right, side: exit ^ 2 };
  }
  return { gates, end };
}
