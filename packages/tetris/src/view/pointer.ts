// A mouse leads the piece, clicks to drop and right-clicks to turn. A finger drags it, taps to turn and flicks to drop.
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { WIDTH, type Command } from '../notation.js';
import type { WellView } from '../observe.js';
import { readPose, sizeOf } from './poses.js';
import { MARGIN } from './well.js';

/** How long commands may take to show in the view. Until then the piece is taken to be where it was sent. */
const ECHO_MS = 250;
const WHEEL_MS = 150;
const FLICK = { rows: 3, ms: 300 };

type WellPointerEvent = JSX.TargetedPointerEvent<SVGSVGElement>;

interface Drag {
  readonly start: { readonly x: number; readonly y: number; readonly time: number };
  x: number;
  y: number;
  moved: boolean;
}

/** In squares, from the left wall and from the top. */
export function placeOf({ currentTarget, clientX, clientY }: JSX.TargetedMouseEvent<SVGSVGElement>): {
  x: number;
  y: number;
} {
  const { left, top, width } = currentTarget.getBoundingClientRect();
  const square = width / (WIDTH + 2 * MARGIN);
  return { x: (clientX - left) / square - MARGIN, y: (clientY - top) / square };
}

export function usePointer(
  well: WellView,
  send: ((command: Command) => void) | undefined,
): JSX.SVGAttributes<SVGSVGElement> | undefined {
  const sent = useRef({ piece: 0, x: 0, time: 0 });
  const wheeled = useRef(0);
  const drag = useRef<Drag | undefined>(undefined);
  if (!send || !well.falling) return undefined;
  const pose = readPose(well.falling);

  const shift = (columns: number): void => {
    for (let step = 0; step < Math.abs(columns); step++) send(columns < 0 ? 'left' : 'right');
  };
  const lead = (event: WellPointerEvent): void => {
    const { width } = sizeOf(pose.shape);
    const x = Math.max(0, Math.min(WIDTH - width, Math.round(placeOf(event).x - width / 2)));
    const isPending = sent.current.piece === well.pieces && event.timeStamp - sent.current.time < ECHO_MS;
    const from = isPending ? sent.current.x : pose.x;
    if (x === from) return;
    shift(x - from);
    sent.current = { piece: well.pieces, x, time: event.timeStamp };
  };

  return {
    onPointerDown(event) {
      if (event.pointerType !== 'mouse') {
        const place = placeOf(event);
        drag.current = { ...place, start: { ...place, time: event.timeStamp }, moved: false };
        event.currentTarget.setPointerCapture(event.pointerId);
      } else if (event.button === 0) {
        lead(event);
        send('drop');
      } else if (event.button === 2) send('cw');
    },
    onPointerMove(event) {
      if (event.pointerType === 'mouse') return lead(event);
      const held = drag.current;
      if (!held) return;
      const { x, y } = placeOf(event);
      const [columns, rows] = [Math.trunc(x - held.x), Math.trunc(y - held.y)];
      if (rows > 0) {
        send('down');
        Object.assign(held, { x, y, moved: true });
      } else if (columns !== 0) {
        shift(columns);
        Object.assign(held, { x: held.x + columns, y, moved: true });
      }
    },
    onPointerUp(event) {
      const held = drag.current;
      drag.current = undefined;
      if (!held) return;
      if (placeOf(event).y - held.start.y > FLICK.rows && event.timeStamp - held.start.time < FLICK.ms) send('drop');
      else if (!held.moved) send('cw');
    },
    onPointerCancel: () => (drag.current = undefined),
    onContextMenu: (event) => event.preventDefault(),
    onWheel(event) {
      event.preventDefault();
      if (event.deltaY === 0 || event.timeStamp - wheeled.current < WHEEL_MS) return;
      wheeled.current = event.timeStamp;
      send(event.deltaY > 0 ? 'cw' : 'ccw');
    },
  };
}
