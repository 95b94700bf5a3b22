import { printable } from '@ludus/grading';
import type { Ranking, Standings } from '@ludus/tournament';
import { table } from './terminal.js';

export function standingsTable({ standings }: Standings, { rule, rivalPoints }: Ranking): string {
  const text = table(
    ['Rank', 'Entrant', 'Points', ...(rivalPoints ? ["Rivals' points"] : []), 'Games', 'Rating', '95% interval'],
    standings.map(({ rank, player, name, withdrawn, points, games, rating, low, high }) => [
      rank,
      `${printable(name)}${withdrawn ? ' (withdrawn)' : ''}`,
      points,
      ...(rivalPoints ? [rivalPoints(player)] : []),
      games,
      rating,
      `${low} to ${high}`,
    ]),
  );
  return `${text}\n\n${rule}`;
}
