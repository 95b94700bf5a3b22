import path from 'node:path';
import { printable, writeSheet, writeWhole } from '@ludus/grading';
import { matchesOf, standingsOf, type Setup, type StandingsRow, type Tournament } from '@ludus/tournament';
import { table } from '../../../../apps/cli/src/terminal.js';

export interface Standings {
  readonly format: 'ludus-standings';
  readonly version: 1;
  readonly game: string;
  readonly tournament: Setup['format'];
  readonly seed: string;
  readonly matches: number;
  readonly standings: readonly StandingsRow[];
  readonly excluded: readonly { readonly player: string; readonly reason: string }[];
}

export function excludedFrom({ excluded }: Setup): Standings['excluded'] {
  return excluded.map(({ id, reason }) => ({ player: id, reason }));
}

export function writeStandings(out: string, setup: Setup, tournament: Tournament): Standings {
  const standings = standingsOf(tournament);
  const result: Standings = {
    format: 'ludus-standings',
    version: 1,
    game: setup.game,
    tournament: setup.format,
    seed: setup.seed,
    matches: matchesOf(tournament).length,
    standings,
    excluded: excludedFrom(setup),
  };
  writeWhole(path.join(out, 'standings.json'), `${JSON.stringify(result, null, 2)}\n`);
  const columns = ['rank', 'player', 'name', 'points', 'games', 'rating', 'low', 'high'] as const;
  const rows = standings.map((row) => [...columns.map((column) => row[column]), row.withdrawn ? 'yes' : 'no']);
  // The byte order mark makes Excel read names as UTF-8.
  writeWhole(path.join(out, 'standings.csv'), `\uFEFF${writeSheet([[...columns, 'withdrawn'], ...rows])}`);
  return result;
}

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
