import { formatCell, formatShift } from '../notation.js';
import type { View } from '../observe.js';

export function describe({ lastMove, winner, turn }: View, names: readonly string[]): string {
  if (!lastMove) return 'The maze is laid out, and nobody has moved yet.';
  const { seat, move, path, collected } = lastMove;
  const walk = `${path.length > 1 ? 'walked to' : 'stayed on'} ${formatCell(move.to)}`;
  const find = collected ? `, collecting the ${collected}` : '';
  const end = winner !== null ? ' That is home, and wins the game.' : turn === null ? ' The rounds have run out.' : '';
  return `${names[seat] ?? `Seat ${seat}`} pushed the spare in at ${formatShift(move.shift)} and ${walk}${find}.${end}`;
}

export function status({ pawns }: View, seat: number): string {
  const { collected = [], treasures = [] } = pawns[seat] ?? {};
  return `${collected.length} of ${collected.length + treasures.length} found`;
}
