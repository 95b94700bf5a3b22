import { formatCell, formatShift, parseCell, sameCell } from '../notation.js';
import type { View } from '../observe.js';
import type { Cell, Shift, Tile } from '../types.js';
import { along, INDEXES, LAST } from './geometry.js';

/** What is on the table: a position of the game, or one half-way through a turn. */
export interface Scene {
  readonly tiles: readonly (readonly Tile[])[];
  readonly spare: Tile;
  readonly pawns: readonly Cell[];
}

export function sceneOf({ board, treasures, spare, pawns }: View): Scene {
  const names = new Map(Object.entries(treasures).map(([name, cell]) => [formatCell(cell), name]));
  const tiles = board.map((line, row) =>
    line.map((openings, column) => ({ openings, treasure: names.get(formatCell({ row, column })) ?? null })),
  );
  return { tiles, spare, pawns: pawns.map(({ cell }) => cell) };
}

/** How far along a shift's line a cell is, or -1. */
export function stepsAlong(shift: Shift, cell: Cell): number {
  return INDEXES.findIndex((steps) => sameCell(along(shift, steps), cell));
}

/** The picture after a push. Where a pawn may then go is for the game to say: see `endsOf`. */
export function pushed({ tiles, spare, pawns }: Scene, shift: Shift, openings: string): Scene {
  const tileAt = (steps: number): Tile => {
    const { row, column } = along(shift, steps);
    return tiles[row]?.[column] ?? { ...spare, openings };
  };
  return {
    tiles: tiles.map((line, row) =>
      line.map((tile, column) => {
        const steps = stepsAlong(shift, { row, column });
        return steps === -1 ? tile : tileAt(steps - 1);
      }),
    ),
    spare: tileAt(LAST),
    pawns: pawns.map((cell) => {
      const steps = stepsAlong(shift, cell);
      return steps === -1 ? cell : along(shift, steps === LAST ? 0 : steps + 1);
    }),
  };
}

/** Empty if the push is not allowed. */
export function endsOf({ legal }: View, shift: Shift, openings: string): Cell[] {
  return (legal[`${formatShift(shift)}-${openings}`] ?? '').split(' ').flatMap((text) => parseCell(text) ?? []);
}

/** After a quarter turn clockwise. */
export function turned(openings: string): string {
  return [...'NESW'].filter((_, side) => openings.includes('WNES'.charAt(side))).join('');
}
