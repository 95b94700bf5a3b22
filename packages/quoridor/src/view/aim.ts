// What a person is pointing at, by mouse, finger or keys, before it becomes a move.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { formatMove } from '../notation.js';
import type { PawnMove, Square, WallMove } from '../types.js';
import { clamp, LAST, MIDDLE, squareNear, wallNear } from './geometry.js';

export type Aim = PawnMove | WallMove;

export interface Turn {
  /** Changes with every move, which drops the aim. */
  readonly number: number;
  readonly pawn: Square;
  readonly hasWalls: boolean;
  readonly legal: readonly string[];
  send(text: string): void;
}

const GROOVE_REACH = 24;
const ARROWS: Record<string, readonly [number, number] | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

const placeOf = (aim: Aim): Square => (aim.kind === 'pawn' ? aim.to : aim.wall);

function shifted(aim: Aim, [right, up]: readonly [number, number]): Aim {
  const last = aim.kind === 'pawn' ? LAST : LAST - 1;
  const { column, row } = placeOf(aim);
  const to = { column: clamp(column + right, 0, last), row: clamp(row + up, 0, last) };
  return aim.kind === 'pawn' ? { kind: 'pawn', to } : { kind: 'wall', wall: { ...aim.wall, ...to } };
}

/** From the pawn to a flat wall, to an upright one, and back. */
function switched(aim: Aim, pawn: Square): Aim {
  if (aim.kind === 'pawn') return shifted({ kind: 'wall', wall: { ...aim.to, orientation: 'h' } }, [0, 0]);
  if (aim.wall.orientation === 'v') return { kind: 'pawn', to: pawn };
  return { kind: 'wall', wall: { ...aim.wall, orientation: 'v' } };
}

function aimUnder(event: JSX.TargetedPointerEvent<SVGSVGElement>, turn: Turn): Aim | undefined {
  const point = new DOMPoint(event.clientX, event.clientY).matrixTransform(
    event.currentTarget.getScreenCTM()?.inverse(),
  );
  if (Math.max(Math.abs(point.x - MIDDLE), Math.abs(point.y - MIDDLE)) > MIDDLE + 52) return undefined;
  const step: Aim = { kind: 'pawn', to: squareNear(point) };
  const { wall, distance } = wallNear(point);
  const reach = turn.legal.includes(formatMove(step)) ? GROOVE_REACH / 2 : GROOVE_REACH;
  return turn.hasWalls && distance <= reach ? { kind: 'wall', wall } : step;
}

interface Aiming {
  readonly aim?: Aim | undefined;
  readonly byTouch?: boolean;
  readonly handlers?: JSX.SVGAttributes<SVGSVGElement>;
}

/** An illegal move is sent too, so that the page can say what is wrong with it. */
export function useAim(turn: Turn | undefined): Aiming {
  const [held, hold] = useState<{ aim: Aim | undefined; number: number; byTouch: boolean }>();
  if (!turn) return {};
  const aim = held?.number === turn.number ? held.aim : undefined;
  const point = (next: Aim | undefined, byTouch = false): void => {
    hold({ aim: next, number: turn.number, byTouch });
  };
  const handlers: Aiming['handlers'] = {
    onPointerMove(event) {
      if (event.pointerType !== 'touch') point(aimUnder(event, turn));
    },
    onPointerLeave(event) {
      if (event.pointerType !== 'touch') point(undefined);
    },
    onPointerUp(event) {
      if (event.button !== 0) return;
      const next = aimUnder(event, turn);
      const text = next && formatMove(next);
      // A finger hides the groove that it touches, so a wall takes a second tap.
      const isFirstTap = event.pointerType === 'touch' && next?.kind === 'wall' && text !== (aim && formatMove(aim));
      if (isFirstTap || text === undefined) point(next, true);
      else turn.send(text);
    },
    onKeyDown(event) {
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      const from = aim ?? { kind: 'pawn', to: turn.pawn };
      const arrow = ARROWS[event.key];
      if (arrow) point(shifted(from, arrow));
      else if (event.key.toLowerCase() === 'w' && turn.hasWalls) point(switched(from, turn.pawn));
      else if (event.key === 'Escape' && aim) point(undefined);
      else if (event.key !== 'Enter' && event.key !== ' ') return;
      else if (aim) turn.send(formatMove(aim));
      event.preventDefault();
    },
  };
  return { aim, byTouch: held?.byTouch ?? false, handlers };
}
