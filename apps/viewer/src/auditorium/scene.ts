// Cuts a tournament down to what an audience may know at one place in the show.
import { plural } from '@ludus/core';
import { pointsIn, type Round, type Table, type Tournament } from '@ludus/tournament';
import type { Phase, Row, Scene, ShownRound, ShownTable } from './wire.js';

export interface Place {
  readonly round: number;
  /** How many of that round's tables have their results shown. */
  readonly shown: number;
  readonly phase: Phase;
  /** The table on the screen, in the phases `game` and `result`. */
  readonly table: number;
}

export type Namer = (entrant: string) => string;

export function namerOf({ entrants }: Tournament): Namer {
  const names = new Map(entrants.map(({ id, name }) => [id, name]));
  return (entrant) => names.get(entrant) ?? 'Unnamed';
}

export function shownTable({ entrants, matches, order, advancing, tieBreak }: Table, nameOf: Namer): ShownTable {
  if (!order) return { rows: entrants.map((entrant) => ({ name: nameOf(entrant) })) };
  const rows = order.map(({ entrant, points }): Row => {
    const fate = advancing && (advancing.includes(entrant) ? 'through' : 'out');
    return { name: nameOf(entrant), points, fate };
  });
  if (entrants.length === 1) return { rows, note: 'A walkover: the rival has withdrawn.' };
  return { rows, note: `Points from ${plural(matches.length, 'game')}. ${tieBreak ?? ''}`.trim() };
}

export function sceneAt(tournament: Tournament, place: Place): Pick<Scene, 'rounds' | 'standings'> {
  const nameOf = namerOf(tournament);
  const { placings } = tournament;
  if (place.phase === 'podium')
    return {
      rounds: [],
      standings: placings && [placings.map(({ entrant, rank }) => ({ name: nameOf(entrant), rank }))],
    };
  const present = tournament.rounds[place.round];
  if (!present) return { rounds: [] };

  const tablesSoFar = present.tables.map((table, index) =>
    index < place.shown ? table : { entrants: table.entrants, matches: [] },
  );
  const known = [...tournament.rounds.slice(0, place.round), { ...present, tables: tablesSoFar }];
  const show = ({ title, tables, byes }: Round): ShownRound => ({
    title,
    tables: tables.map((table) => shownTable(table, nameOf)),
    byes: byes.map(nameOf),
  });
  if (present.kind === 'elimination') return { rounds: known.filter(({ kind }) => kind === 'elimination').map(show) };

  const league = known.filter(({ kind }) => kind === 'league');
  const pointsOf = pointsIn(league);
  const gone = new Set(
    tournament.withdrawals.filter(({ fromRound }) => fromRound <= place.round).map(({ entrant }) => entrant),
  );
  const standings = (league.at(-1)?.groups ?? []).map((group) => {
    const merit = (entrant: string): number => (gone.has(entrant) ? -1 : pointsOf(entrant));
    const sorted = group.toSorted(
      (a, b) => merit(b) - merit(a) || nameOf(a).localeCompare(nameOf(b), 'en', { numeric: true }),
    );
    const merits = sorted.map(merit);
    return sorted.map((entrant): Row => ({
      name: nameOf(entrant),
      points: pointsOf(entrant),
      rank: merits.indexOf(merit(entrant)) + 1,
      fate: gone.has(entrant) ? 'withdrawn' : undefined,
    }));
  });
  return { rounds: known.slice(-1).map(show), standings };
}
