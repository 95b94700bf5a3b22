// Where a person is holding their tile, and which way round, before it becomes a move.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { formatMove, parseMove } from '../notation.js';
import type { View } from '../observe.js';
import type { Move } from '../types.js';
import { clamp, keyOf, LAST, PITCH, type Place } from './geometry.js';

const ARROWS: Record<string, readonly [number, number] | undefined> = {
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
};

interface Hold {
  /** How many tiles lay on the board: the next move drops the hold. */
  readonly number: number;
  readonly turns: number;
  readonly place?: Place | undefined;
  readonly byTouch?: boolean;
}

export interface Aiming {
  /** The held tile, as it is turned now. */
  readonly tile: string;
  readonly turns: number;
  /** Where it may go, turned that way. */
  readonly places: readonly Place[];
  readonly move: Move | undefined;
  readonly isLegal: boolean;
  readonly byTouch: boolean;
  readonly rotate: () => void;
  readonly handlers: JSX.SVGAttributes<SVGSVGElement>;
}

function placeUnder(event: JSX.TargetedPointerEvent<SVGSVGElement>): Place | undefined {
  const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(
    event.currentTarget.getScreenCTM()?.inverse(),
  );
  const [row, column] = [Math.floor(y / PITCH + 0.5), Math.floor(x / PITCH + 0.5)];
  return Math.min(row, column) < 0 || Math.max(row, column) > LAST ? undefined : { row, column };
}

/** An illegal move is sent too, so that the page can say what is wrong with it. */
export function useAim(view: View, send: ((text: string) => void) | undefined): Aiming | undefined {
  const [stored, store] = useState<Hold>();
  const hold = stored?.number === view.tiles.length ? stored : { number: view.tiles.length, turns: 0 };
  const { place, turns } = hold;
  const tile = view.ways[turns % view.ways.length];
  if (!send || tile === undefined) return undefined;
  const places = view.legal.flatMap((text) => parseMove(text) ?? []).filter((move) => move.tile === tile);
  const move = place && { ...place, tile };
  const point = (next: Place | undefined, byTouch = false): void => store({ ...hold, place: next, byTouch });
  const rotate = (): void => store({ ...hold, turns: turns + Number(view.ways.length > 1) });
  const handlers: Aiming['handlers'] = {
    onPointerMove(event) {
      const next = placeUnder(event);
      if (event.pointerType !== 'touch' && (next && keyOf(next)) !== (place && keyOf(place))) point(next);
    },
    onPointerLeave(event) {
      if (event.pointerType !== 'touch') point(undefined);
    },
    onPointerUp(event) {
      if (event.button !== 0) return;
      const next = placeUnder(event);
      // A finger cannot hover, so its first tap tries the tile out.
      if (!next || (event.pointerType === 'touch' && keyOf(next) !== (place && keyOf(place)))) point(next, true);
      else send(formatMove({ ...next, tile }));
    },
    onContextMenu(event) {
      event.preventDefault();
      rotate();
    },
    onKeyDown(event) {
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      const arrow = ARROWS[event.key];
      if (arrow && !place) point(places[0] ?? { row: 0, column: 0 });
      else if (arrow && place)
        point({ row: clamp(place.row + arrow[0], 0, LAST), column: clamp(place.column + arrow[1], 0, LAST) });
      else if (event.key.toLowerCase() === 'r') rotate();
      else if (event.key === 'Escape' && place) point(undefined);
      else if (event.key !== 'Enter' && event.key !== ' ') return;
      else if (move) send(formatMove(move));
      event.preventDefault();
    },
  };
  const isLegal = move !== undefined && view.legal.includes(formatMove(move));
  return { tile, turns, places, move, isLegal, byTouch: hold.byTouch ?? false, rotate, handlers };
}
