import { at, plural } from '@ludus/core';
import type { PlayedMatch, Round, Table } from '../tournament.js';
import { refine, tally, tiedAt, unplayed, type BracketState } from './bracket-state.js';

/** After so many further deals, a tie goes to the total score, and then to the lots. */
const EXTRA_DEALS = 3;

/**
 * Tables of `size`, of which the better half goes on, down to a final. Neighbours in `field` meet first. Gives everyone
 * in groups of equals, the winner first.
 */
export async function eliminate(state: BracketState, field: readonly string[], size: 2 | 4): Promise<string[][]> {
  const levels: string[][] = [];
  for (let line = field; ;) {
    levels.unshift(line.filter((entrant) => !state.isIn(entrant)));
    line = line.filter((entrant) => state.isIn(entrant));
    if (line.length < 2) return [[...line], ...levels];

    const isFinal = line.length <= size && state.plan.playerCounts.includes(line.length);
    const { seated, byes, left } = isFinal
      ? { seated: [line], byes: [], left: 1 }
      : seat(state, line, line.length < 4 ? 2 : size);
    const index = state.rounds.length;
    const title = isFinal ? 'Final' : titleOf(index, left / (line.length < 4 ? 2 : size));
    const round: Round = { title, kind: 'elimination', tables: seated.map(unplayed), byes };
    state.show(index, [round]);
    const tables = await decide(state, index, seated, isFinal);
    state.show(index, [{ ...round, tables }]);

    const placed = tables.map(({ order = [] }) => order.map(({ entrant }) => entrant));
    if (isFinal) {
      const finalists = refine([at(placed, 0)], (entrant) => Number(state.isIn(entrant))).flat();
      return [...finalists.map((entrant) => [entrant]), ...levels];
    }
    levels.unshift(placed.flatMap((order) => order.slice(order.length / 2)));
    line = nextLine(tables, byes);
  }
}

function titleOf(index: number, tablesNext: number): string {
  return tablesNext === 1 ? 'Semifinals' : tablesNext === 2 ? 'Quarterfinals' : `Round ${index + 1}`;
}

/** Only as many play as it takes to leave a field that halves evenly down to the final, so there is one round of byes. */
function seat(
  state: BracketState,
  line: readonly string[],
  size: number,
): { seated: string[][]; byes: string[]; left: number } {
  let left = size;
  while (left * 2 < line.length) left *= 2;
  const resting = line.length - 2 * (line.length - left);
  const byes = refine([line], (entrant) => -state.byesOf(entrant))
    .flat()
    .slice(0, resting);
  const playing = line.filter((entrant) => !byes.includes(entrant));
  const seated = Array.from({ length: Math.ceil(playing.length / size) }, (_, table) =>
    playing.slice(table * size, (table + 1) * size),
  );
  return { seated, byes, left };
}

/** Winners sit with runners-up from the far half of the draw, and those who had byes are spread among them. */
function nextLine(tables: readonly Table[], byes: readonly string[]): string[] {
  const across = (index: number): Table => at(tables, (index + Math.floor(tables.length / 2)) % tables.length);
  const through = tables.flatMap(({ advancing = [] }, index) => [
    ...advancing.slice(0, 1),
    ...(across(index).advancing?.slice(1) ?? []),
  ]);
  return [through, byes]
    .flatMap((list) => list.map((entrant, index) => ({ entrant, place: (index + 0.5) / list.length })))
    .sort((a, b) => a.place - b.place)
    .map(({ entrant }) => entrant);
}

async function decide(
  state: BracketState,
  round: number,
  seated: readonly (readonly string[])[],
  isFinal: boolean,
): Promise<Table[]> {
  const played = await state.play(seated.map((entrants) => ({ round, entrants })));
  const tables = seated.map((entrants, index) => ({ round, entrants, matches: at(played, index), extra: 0 }));
  const cutsOf = (entrants: readonly string[]): number[] => (isFinal ? [1, 2, 3] : [entrants.length / 2]);
  const byPoints = (entrants: readonly string[], matches: readonly PlayedMatch[]): string[][] => {
    const of = tally(entrants, matches);
    return refine([entrants], (entrant) => of(entrant).points);
  };

  for (let extra = 0; extra < EXTRA_DEALS; extra++) {
    const level = tables.filter(
      ({ entrants, matches }) => tiedAt(byPoints(entrants, matches), cutsOf(entrants)).length > 0,
    );
    const more = await state.play(level, state.plan.deals + extra, 1);
    for (const [index, table] of level.entries()) {
      table.matches.push(...at(more, index));
      table.extra++;
    }
  }

  return tables.map(({ entrants, matches, extra }) => {
    const of = tally(entrants, matches);
    const levels = byPoints(entrants, matches);
    const byScore = refine(levels, (entrant) => of(entrant).score);
    const order = refine(byScore, (entrant) => -state.lots.indexOf(entrant)).flat();
    const isTied = (equals: readonly string[][]): boolean => tiedAt(equals, cutsOf(entrants)).length > 0;
    const further = plural(extra, 'further deal');
    let tieBreak = extra > 0 ? `Settled by ${further}.` : undefined;
    if (isTied(levels))
      tieBreak = `Still level after ${further}: settled by ${isTied(byScore) ? 'lot' : 'total score'}.`;
    return {
      entrants,
      matches,
      order: order.map((entrant) => ({ entrant, points: of(entrant).points })),
      advancing: order.slice(0, isFinal ? 1 : entrants.length / 2),
      ...(tieBreak && { tieBreak }),
    };
  });
}
