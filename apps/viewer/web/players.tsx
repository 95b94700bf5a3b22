import type { SeatRecord } from '@ludus/core';
import type { VNode } from 'preact';
import type { Frame } from '../src/wire.js';
import { gameView } from './game-view.js';

export function SeatChip({ seat }: { seat: number }): VNode {
  const style = `background: var(--seat-${seat % 8}); color: var(--on-seat-${seat % 8})`;
  return (
    <span class="chip" style={style} role="img" aria-label={`Seat ${seat}`}>
      {seat}
    </span>
  );
}

interface Props {
  readonly names: readonly string[];
  readonly frame: Frame;
}

export function Players({ names, frame }: Props): VNode {
  return (
    <ul class="players" aria-label="Players">
      {names.map((name, seat) => (
        <li aria-current={frame.turn === seat}>
          <SeatChip seat={seat} />
          <span class="name" title={name}>
            {name}
          </span>
          <span class="status">{gameView.status?.(frame.view, seat) ?? frame.scores[seat]}</span>
        </li>
      ))}
    </ul>
  );
}

export function verdict(seats: readonly SeatRecord[]): string {
  const [only] = seats;
  if (only && seats.length === 1) return `Game over, with a score of ${only.score}`;
  const repeats = (name: string): boolean => seats.filter(({ player }) => player === name).length > 1;
  const winners = seats.flatMap(({ player, rank, fault }, seat) =>
    rank === 1 && !fault?.forfeit ? [repeats(player) ? `${player} (seat ${seat})` : player] : [],
  );
  if (winners.length === 0) return 'Game over';
  return winners.length === 1 ? `${winners[0]} wins` : `${new Intl.ListFormat('en-GB').format(winners)} draw`;
}

/** For a match that failed a check, whoever won it. */
export function failedVerdict(seats: readonly SeatRecord[], seat: number): string {
  if (seats.length === 1) return 'This case failed';
  const isWon = seats.every(({ rank }, other) => (rank === 1) === (other === seat));
  return `This case failed${isWon ? ', though the game was won' : `: ${verdict(seats)}`}`;
}
