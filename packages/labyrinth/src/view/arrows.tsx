import type { VNode } from 'preact';
import { formatShift } from '../notation.js';
import type { Shift } from '../types.js';
import { ARROWS, arrowCell, HEADINGS, moveTo } from './geometry.js';

export function sameShift(a: Shift, b: Shift | null | undefined): boolean {
  return !!b && formatShift(a) === formatShift(b);
}

export function Arrow({ shift, kind }: { shift: Shift; kind: 'idle' | 'open' | 'used' | 'banned' }): VNode {
  return (
    <g class={`labyrinth-arrow labyrinth-${kind}`}>
      <path transform={`rotate(${HEADINGS[shift.side].degrees})`} d="M-25-19h50v16l-25 25-25-25z" />
      {kind === 'banned' ? <path d="M-7-7l14 14m0-14l-14 14" /> : <text>{shift.index}</text>}
    </g>
  );
}

/** All twelve, with the one that was just used and the one that may not be. */
export function Arrows({ used, banned }: { used: Shift | undefined; banned: Shift | null }): VNode {
  return (
    <g aria-hidden="true">
      {ARROWS.map((shift) => (
        <g transform={moveTo(arrowCell(shift))}>
          <Arrow shift={shift} kind={sameShift(shift, banned) ? 'banned' : sameShift(shift, used) ? 'used' : 'idle'} />
        </g>
      ))}
    </g>
  );
}
