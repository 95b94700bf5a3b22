import type { View } from '../observe.js';

export const count = (amount: number, noun: string): string => `${amount} ${noun}${amount === 1 ? '' : 's'}`;

export function describe({ lastMove, pawns, winner }: View, names: readonly string[]): string {
  if (!lastMove) return 'The pawns are on their starting squares.';
  const { seat, move, text } = lastMove;
  const name = names[seat] ?? `Seat ${seat}`;
  if (move.kind === 'pass') return `${name} passed.`;
  if (move.kind === 'pawn') return `${name} moved to ${text}${winner === seat ? ' and reached the goal' : ''}.`;
  return `${name} placed the wall ${text}, and has ${count(pawns[seat]?.wallsLeft ?? 0, 'wall')} left.`;
}
