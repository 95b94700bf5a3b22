// What a finished tournament's page tells, under the teams' pseudonyms.
import { matchesOf, standingsOf, type Tournament } from '@ludus/tournament';
import type { Arena } from '../arena.js';

const MATCHES_A_PAGE = 100;

export type Standing = Omit<ReturnType<typeof standingsOf>[number], 'player'> & { readonly institution: string };

export interface Results {
  readonly standings: readonly Standing[];
  /** One page of them, the latest first. */
  readonly matches: readonly {
    readonly id: string;
    readonly players: readonly string[];
    readonly winners: readonly string[];
  }[];
  readonly nextPage?: number;
}

export function resultsOf({ db }: Arena, id: number, tournament: Tournament, page: number): Results {
  const home = `SELECT name FROM tournament_teams JOIN institutions ON institutions.id = institution_id
    WHERE tournament_id = ? AND team = ?`;
  const standings = standingsOf(tournament).map(({ player, ...row }) => ({
    ...row,
    institution: db.get<{ name: string }>(home, id, Number(player))?.name ?? '',
  }));
  const names = new Map(tournament.entrants.map(({ id, name }) => [id, name]));
  const all = matchesOf(tournament).reverse();
  const matches = all.slice((page - 1) * MATCHES_A_PAGE, page * MATCHES_A_PAGE).map(({ id, seats, ranks }) => {
    const players = seats.map((seat) => names.get(seat) ?? '');
    return { id, players, winners: players.filter((_, seat) => ranks[seat] === 1) };
  });
  return { standings, matches, nextPage: all.length > page * MATCHES_A_PAGE ? page + 1 : undefined };
}
