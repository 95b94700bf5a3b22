import { BOARD_SIZE } from '../notation.js';
import type { RouteView, View } from '../observe.js';

export const count = (amount: number, noun: string): string => `${amount} ${noun}${amount === 1 ? '' : 's'}`;

/** The routes that scored on the last move. */
export function justCompleted({ tiles, routes }: View): RouteView[] {
  const last = tiles.at(-1);
  if (!last) return [];
  const cell = last.row * BOARD_SIZE + last.column;
  return routes.filter(({ owner, end, cells }) => owner >= 0 && end !== 'open' && cells.includes(cell));
}

export function describe(view: View, names: readonly string[]): string {
  const last = view.tiles.at(-1);
  if (!last) return 'The board is empty.';
  const nameOf = (seat: number): string => names[seat] ?? `Seat ${seat}`;
  const mover = nameOf((view.tiles.length - 1) % view.hands.length);
  const scored = justCompleted(view).map(
    (route) =>
      ` Station ${view.routes.indexOf(route) + 1} scores ${count(route.points, 'point')} for ${nameOf(route.owner)}.`,
  );
  return `${mover} placed ${last.tile} on row ${last.row}, column ${last.column}.${scored.join('')}`;
}
