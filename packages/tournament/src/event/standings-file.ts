import path from 'node:path';
import { writeSheet, writeWhole } from '@ludus/grading';
import type { Tournament } from '../tournament.js';
import type { Setup } from './setup.js';
import { matchesOf, standingsOf, type StandingsRow } from './standings.js';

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
    excluded: setup.excluded.map(({ id, reason }) => ({ player: id, reason })),
  };
  writeWhole(path.join(out, 'standings.json'), `${JSON.stringify(result, null, 2)}\n`);
  const columns = ['rank', 'player', 'name', 'points', 'games', 'rating', 'low', 'high'] as const;
  const rows = standings.map((row) => [...columns.map((column) => row[column]), row.withdrawn ? 'yes' : 'no']);
  // The byte order mark makes Excel read names as UTF-8.
  writeWhole(path.join(out, 'standings.csv'), `\uFEFF${writeSheet([[...columns, 'withdrawn'], ...rows])}`);
  return result;
}
