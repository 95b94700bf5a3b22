import type { JSX } from 'preact';
import { formatWall } from '../notation.js';
import { middleOf, SQUARES, translate, WALLS } from './geometry.js';
import { Patch, wallShape } from './pieces.js';
import { spotOf } from './spots.js';

export function Marks(): JSX.Element {
  return (
    <g fill="none">
      {SQUARES.map((square) => (
        <Patch on={square} data-spot={spotOf(square)} />
      ))}
      {WALLS.map((wall) => (
        <rect {...wallShape(wall)} transform={translate(middleOf(wall))} data-spot={formatWall(wall)} />
      ))}
    </g>
  );
}
