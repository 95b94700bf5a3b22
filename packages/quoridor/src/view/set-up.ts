import type { SetUpTool } from '@ludus/core';
import { formatWall, parseWall } from '../notation.js';
import type { Wall } from '../types.js';
import { SQUARES, WALLS } from './geometry.js';
import { spotOf, squareAt } from './spots.js';

/** Whether two different walls would cross or overlap. */
function clash(a: Wall, b: Wall): boolean {
  const [across, up] = [Math.abs(a.column - b.column), Math.abs(a.row - b.row)];
  if (a.orientation !== b.orientation) return across + up === 0;
  return a.orientation === 'h' ? across === 1 && up === 0 : across === 0 && up === 1;
}

const walls: SetUpTool = {
  label: 'Walls',
  hint: 'Pick a groove to add or remove a wall.',
  spots: ([placed]) => WALLS.filter((wall) => !(placed as Wall[]).some((other) => clash(wall, other))).map(formatWall),
  apply(args, spot) {
    const placed = args[0] as Wall[];
    const others = placed.filter((other) => formatWall(other) !== spot);
    if (others.length < placed.length) return args.with(0, others);
    const wall = parseWall(spot);
    const obstacle = placed.find((other) => clash(wall, other));
    return obstacle ? `There is no room for ${spot} beside ${formatWall(obstacle)}.` : args.with(0, [...placed, wall]);
  },
};

function squareTool(index: number, label: string, hint: string): SetUpTool {
  return { label, hint, spots: () => SQUARES.map(spotOf), apply: (args, spot) => args.with(index, squareAt(spot)) };
}

export const setUp = {
  neighbors: [walls, squareTool(1, 'Square', 'Pick the square to step from.')],
  shortestPath: [
    walls,
    squareTool(1, 'Start', 'Pick the first square of the path.'),
    squareTool(2, 'End', 'Pick the last square of the path.'),
  ],
};
