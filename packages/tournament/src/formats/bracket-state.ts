// What every format does: put entrants at tables, have the matches played, and count the points.
import { at, createRandom } from '@ludus/core';
import type { Bracket, Fixture, MatchResult, Plan, PlayedMatch, Round, Table } from '../tournament.js';

export type PlayAll = (fixtures: readonly Fixture[]) => Promise<readonly MatchResult[]>;

export interface Seating {
  readonly round: number;
  readonly entrants: readonly string[];
}

export interface Tally {
  points: number;
  score: number;
}

/** A tournament under way. */
export class BracketState {
  readonly rounds: Round[] = [];
  /** Everyone, in an order drawn by lot. It is the first seating, and settles what nothing else can. */
  readonly lots: readonly string[];

  constructor(
    readonly plan: Plan,
    private readonly playAll: PlayAll,
    private readonly onChange?: (bracket: Bracket) => void,
  ) {
    this.lots = createRandom(plan.seed, 'lots').shuffle(plan.entrants.toSorted());
  }

  isIn(entrant: string, round = this.rounds.length): boolean {
    return !this.plan.withdrawals?.some((left) => left.entrant === entrant && left.fromRound <= round);
  }

  byesOf(entrant: string): number {
    return this.rounds.filter(({ byes }) => byes.includes(entrant)).length;
  }

  /** Sets the rounds from `first` on. */
  show(first: number, rounds: readonly Round[]): void {
    this.rounds.splice(first, Infinity, ...rounds);
    this.onChange?.({ rounds: [...this.rounds] });
  }

  /** Plays these deals at each table, with the seats rotated. All the tables of a round get the same deals. */
  async play(seatings: readonly Seating[], firstDeal = 0, deals = this.plan.deals): Promise<PlayedMatch[][]> {
    const fixtures = seatings.map(({ round, entrants }) =>
      Array.from({ length: entrants.length < 2 ? 0 : deals * entrants.length }, (_, index): Fixture => {
        const turn = index % entrants.length;
        const deal = firstDeal + Math.floor(index / entrants.length);
        return {
          seed: `${this.plan.seed}-${round + 1}-${deal + 1}`,
          seats: [...entrants.slice(turn), ...entrants.slice(0, turn)],
        };
      }),
    );
    const all = fixtures.flat();
    const results = all.length === 0 ? [] : await this.playAll(all);
    let next = 0;
    return fixtures.map((own) =>
      own.map((fixture) => {
        const { id, ranks, scores } = at(results, next++);
        return { ...fixture, id, ranks, scores };
      }),
    );
  }
}

/** A match gives a point for each rival beaten, and half for each drawn with. */
export function tally(entrants: readonly string[], matches: readonly PlayedMatch[]): (entrant: string) => Tally {
  const tallies = new Map(entrants.map((entrant) => [entrant, { points: 0, score: 0 }]));
  for (const { seats, ranks, scores } of matches) {
    for (const [seat, entrant] of seats.entries()) {
      const own = tallies.get(entrant);
      if (!own) continue;
      own.points += ranks.reduce((sum, rank) => sum + (Math.sign(rank - at(ranks, seat)) + 1) / 2, -0.5);
      own.score += at(scores, seat);
    }
  }
  return (entrant) => tallies.get(entrant) ?? { points: 0, score: 0 };
}

/** Divides each group of equals further: more `merit` comes first. Equals keep their order. */
export function refine(levels: readonly (readonly string[])[], merit: (entrant: string) => number): string[][] {
  return levels.flatMap((level) => {
    const byMerit = new Map<number, string[]>();
    for (const entrant of level) {
      const value = merit(entrant);
      byMerit.set(value, [...(byMerit.get(value) ?? []), entrant]);
    }
    return [...byMerit].sort(([a], [b]) => b - a).map(([, equals]) => equals);
  });
}

/** The groups of equals that straddle a cut. A cut of 2 lies between second place and third. */
export function tiedAt(levels: readonly (readonly string[])[], cuts: readonly number[]): (readonly string[])[] {
  let above = 0;
  return levels.filter(({ length }) => {
    above += length;
    return cuts.some((cut) => cut > above - length && cut < above);
  });
}

export function unplayed(entrants: readonly string[]): Table {
  return { entrants, matches: [] };
}
