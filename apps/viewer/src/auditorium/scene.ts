// Cuts a tournament down to what an audience may know at one place in the show.
import { plural } from '@ludus/core';
import { pointsIn, rankingOf, type Round, type Table, type Tournament } from '@ludus/tournament';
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

/** Those who take no part in this round, or any after it. */
export function goneBy({ withdrawals }: Tournament, round: number): Set<string> {
  return new Set(withdrawals.filter(({ fromRound }) => fromRound <= round).map(({ entrant }) => entrant));
}

/** `leaving` have withdrawn from the round after this table's. */
export function shownTable(
  { entrants, matches, order, advancing, tieBreak }: Table,
  nameOf: Namer,
  leaving?: ReadonlySet<string>,
): ShownTable {
  if (!order) return { rows: entrants.map((entrant) => ({ name: nameOf(entrant) })) };
  const rows = order.map(({ entrant, points }): Row => {
    const next = leaving?.has(entrant) ? 'withdrawn' : 'through';
    const fate = advancing && (advancing.includes(entrant) ? next : 'out');
    return { name: nameOf(entrant), points, fate };
  });
  if (entrants.length === 1) return { rows, note: 'A walkover: the rival has withdrawn.' };
  return { rows, note: `Points from ${plural(matches.length, 'game')}. ${tieBreak ?? ''}`.trim() };
}

export function sceneAt(tournament: Tournament, place: Place): Pick<Scene, 'rounds' | 'standings' | 'footnote'> {
  if (place.phase === 'podium') return finalScene(tournament);
  const nameOf = namerOf(tournament);
  const present = tournament.rounds[place.round];
  if (!present) return { rounds: [] };

  const tablesSoFar = present.tables.map((table, index) =>
    index < place.shown ? table : { entrants: table.entrants, matches: [] },
  );
  const known = [...tournament.rounds.slice(0, place.round), { ...present, tables: tablesSoFar }];
  const show = (round: Round): ShownRound => {
    const leaving = goneBy(tournament, known.indexOf(round) + 1);
    const tables = round.tables.map((table) => shownTable(table, nameOf, leaving));
    return { title: round.title, tables, byes: round.byes.map(nameOf) };
  };
  if (present.kind === 'elimination') {
    const names = [...goneBy(tournament, place.round + 1)].map(nameOf);
    const footnote = names.length > 0 ? `Withdrawn: ${names.join(', ')}` : undefined;
    return { rounds: known.filter(({ kind }) => kind === 'elimination').map(show), footnote };
  }

  const league = known.filter(({ kind }) => kind === 'league');
  const pointsOf = pointsIn(league);
  const gone = goneBy(tournament, place.round);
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
  const footnote =
    present.kind === 'tie-break'
      ? 'These games only order entrants who are level. They add no points.'
      : 'A game gives a point for a win, and half for a draw. Equals share a place until the last round is over.';
  return { rounds: known.slice(-1).map(show), standings, footnote };
}

function finalScene(tournament: Tournament): Pick<Scene, 'rounds' | 'standings' | 'footnote'> {
  const nameOf = namerOf(tournament);
  const { rule, rivalPoints } = rankingOf(tournament);
  const gone = goneBy(tournament, Infinity);
  const isByPoints = tournament.rounds.every(({ kind }) => kind !== 'elimination');
  const rows = tournament.placings?.map(({ entrant, rank, points }): Row => ({
    ...{ name: nameOf(entrant), rank },
    ...(isByPoints && { points }),
    ...(rivalPoints && { rivalPoints: rivalPoints(entrant) }),
    ...(gone.has(entrant) && { fate: 'withdrawn' }),
  }));
  return { rounds: [], standings: rows && [rows], footnote: rule };
}
