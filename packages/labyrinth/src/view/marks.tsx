import type { VNode } from 'preact';
import { formatCell, formatShift } from '../notation.js';
import { arrowCell, ARROWS, CELLS, moveTo } from './geometry.js';

export function Marks(): VNode {
  return (
    <g fill="none">
      {CELLS.map((cell) => (
        <rect x="-48" y="-48" width="96" height="96" transform={moveTo(cell)} data-spot={formatCell(cell)} />
      ))}
      {ARROWS.map((shift) => (
        <rect
          x="-32"
          y="-32"
          width="64"
          height="64"
          transform={moveTo(arrowCell(shift))}
          data-spot={formatShift(shift)}
        />
      ))}
    </g>
  );
}
