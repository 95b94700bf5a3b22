import type { JSX } from 'preact';
import { HEIGHT, WIDTH } from '../notation.js';
import { columnSpot, spotOf } from './spots.js';

export function Marks(): JSX.Element {
  return (
    <g fill="none">
      {Array.from({ length: WIDTH }, (_, x) => (
        <g>
          <rect x={x} y={-HEIGHT} width={1} height={HEIGHT} data-spot={columnSpot(x)} />
          {Array.from({ length: HEIGHT }, (_, y) => (
            <rect x={x} y={-y - 1} width={1} height={1} data-spot={spotOf({ x, y })} />
          ))}
        </g>
      ))}
    </g>
  );
}
