import { printable } from '@ludus/grading';
import type { Standings } from '@ludus/tournament';
import { table } from './terminal.js';

export function standingsTable({ standings }: Standings): string {
  const text = table(
    ['Rank', 'Entrant', 'Points', 'Games', 'Rating', '95% interval'],
    standings.map(({ rank, name, withdrawn, points, games, rating, low, high }) => [
      rank,
      `${printable(name)}${withdrawn ? ' (withdrawn)' : ''}`,
      points,
      games,
      rating,
      `${low} to ${high}`,
    ]),
  );
  const staying = standings.filter(({ withdrawn }) => !withdrawn);
  const byPoints = staying.every(({ points }, index) => points <= (staying[index - 1]?.points ?? Infinity));
  return byPoints ? text : `${text}\n\nThe format decides the ranks, so more points need not mean a higher place.`;
}
