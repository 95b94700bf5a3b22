// In a game by turns: how a person has turned the piece and where they hold it, before it becomes a move.
import type { BoardInput } from '@ludus/core';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { formatMove, HEIGHT, WIDTH } from '../notation.js';
import type { PoseText, View } from '../observe.js';
import type { DropMove } from '../types.js';
import { placeOf } from './pointer.js';
import { dropped, readPose, sizeOf, turned, writePose } from './poses.js';
import { SKY } from './well.js';

export type AimAction = 'left' | 'right' | 'cw' | 'ccw' | 'drop';

const KEYS: Readonly<Record<string, AimAction | undefined>> = {
  ArrowLeft: 'left',
  ArrowRight: 'right',
  ArrowUp: 'cw',
  z: 'ccw',
  Z: 'ccw',
  ' ': 'drop',
  Enter: 'drop',
};

export interface Aim {
  readonly seat: number;
  readonly move: DropMove;
  readonly held: PoseText;
  readonly landing: PoseText;
  act(action: AimAction): void;
  /** For the well. */
  readonly pointer: JSX.SVGAttributes<SVGSVGElement>;
  onKeyDown(event: KeyboardEvent): void;
}

export function useAim({ turn: seat, wells }: View, input: BoardInput | undefined): Aim | undefined {
  const [stored, store] = useState<{ piece: string; move: DropMove }>();
  const well = wells[seat ?? -1];
  if (seat === null || !well?.falling || !input?.seats.includes(seat)) return undefined;
  const entered = readPose(well.falling);
  const piece = `${seat} ${well.pieces} ${entered.shape}`;
  const move = stored?.piece === piece ? stored.move : { rotation: 0, column: entered.x };
  const shape = turned(entered.shape, move.rotation);
  const { width, height } = sizeOf(shape);
  const landing = dropped(well.rows, shape, move.column);

  const inWell = (rotation: number, column: number): DropMove => ({
    rotation,
    column: Math.max(0, Math.min(WIDTH - sizeOf(turned(entered.shape, rotation)).width, column)),
  });
  const hold = (next: DropMove): void => store({ piece, move: next });
  const send = (next: DropMove): void => input.send(seat, formatMove(next));
  const under = (event: JSX.TargetedMouseEvent<SVGSVGElement>): DropMove =>
    inWell(move.rotation, Math.round(placeOf(event).x - width / 2));
  const act = (action: AimAction): void => {
    if (action === 'drop') send(move);
    else if (action === 'left' || action === 'right')
      hold(inWell(move.rotation, move.column + (action === 'left' ? -1 : 1)));
    else hold(inWell((move.rotation + (action === 'cw' ? 1 : 3)) % 4, move.column + Math.trunc((width - height) / 2)));
  };
  return {
    ...{ seat, move, act },
    held: writePose({ ...landing, y: Math.max(landing.y, Math.min(HEIGHT, HEIGHT + SKY - height)) }),
    landing: writePose(landing),
    pointer: {
      onPointerMove: (event) => event.pointerType !== 'touch' && hold(under(event)),
      onPointerUp(event) {
        if (event.button !== 0) return;
        const next = under(event);
        // A finger has not seen where the piece would land, so a drop takes a second tap.
        if (event.pointerType === 'touch' && next.column !== move.column) hold(next);
        else send(next);
      },
      onContextMenu(event) {
        event.preventDefault();
        act('cw');
      },
    },
    onKeyDown(event) {
      const action = KEYS[event.key];
      if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
      // On a button, Space and Enter press that button.
      if (action === 'drop' && event.target !== event.currentTarget) return;
      event.preventDefault();
      if (action !== 'drop' || !event.repeat) act(action);
    },
  };
}
