import type { SetUpTool } from '@ludus/core';
import { formatCell, parseCell } from '../notation.js';
import type { Tile } from '../types.js';
import { CELLS } from './geometry.js';
import { turned } from './scene.js';

const spots = (): string[] => CELLS.map(formatCell);

/** From a straight piece to a corner, to a T, and back. */
function reshaped(openings: string): string {
  if (openings.length === 3) return 'NS';
  return openings === 'NS' || openings === 'EW' ? 'NE' : 'NES';
}

function tileTool(label: string, hint: string, change: (openings: string) => string): SetUpTool {
  const changed = (board: Tile[][], spot: string): Tile[][] =>
    board.map((tiles, row) =>
      tiles.map((tile, column) =>
        formatCell({ row, column }) === spot ? { ...tile, openings: change(tile.openings) } : tile,
      ),
    );
  return { label, hint, spots, apply: (args, spot) => args.with(0, changed(args[0] as Tile[][], spot)) };
}

function cellTool(index: number, label: string, hint: string): SetUpTool {
  return { label, hint, spots, apply: (args, spot) => args.with(index, parseCell(spot)) };
}

export const setUp = {
  findPath: [
    tileTool('Turn', 'Pick a tile to turn it clockwise.', turned),
    tileTool('Shape', 'Pick a tile to change it: straight, corner or T.', reshaped),
    cellTool(1, 'Start', 'Pick the first cell of the path.'),
    cellTool(2, 'End', 'Pick the last cell of the path.'),
  ],
};
