// Bradley-Terry ratings. A match of several players counts as a result between every two of them.
import { at } from '@ludus/core';
import { dot, invert, solve, type Network } from './network.js';

const AVERAGE = 1500;
const ELO = 400 / Math.LN10;
/** Before any game, a rating is taken to be normal, with a deviation of 600. This keeps an unbeaten player's finite. */
const PRIOR = (ELO / 600) ** 2;
const Z_95 = 1.959964;
/** Exact intervals take time that grows as the cube of the number of players. */
const MOST_FOR_EXACT = 1000;
/** Multiples of this add up exactly, and so to the same in any order. */
const GRAIN = 2 ** -24;

export interface RatedResult {
  readonly seats: readonly string[];
  /** By seat. Lower is better, and equals have drawn. */
  readonly ranks: readonly number[];
  /** How many matches it counts as. The default is 1. */
  readonly weight?: number;
}

export interface Rating {
  readonly player: string;
  readonly rating: number;
  /** The 95% interval. */
  readonly low: number;
  readonly high: number;
  readonly games: number;
}

interface Pair {
  readonly a: number;
  readonly b: number;
  played: number;
  /** By `a`. */
  won: number;
}

/**
 * Ratings on the Elo scale, best first. They average 1500 and the intervals are of the distance from that average,
 * unless an anchor fixes one player's rating: then they are of the distance from that player. Seats of anyone who is
 * not among `players` are left out.
 */
export function rate(
  players: readonly string[],
  results: Iterable<RatedResult>,
  anchor?: { readonly player: string; readonly rating: number },
): Rating[] {
  const names = [...new Set(players)].sort();
  const fixed = anchor && names.indexOf(anchor.player);
  if (fixed === -1) throw new RangeError(`The anchor ${anchor?.player} is not among the players.`);
  const { pairs, games } = tally(names, results);
  const strengths = fit(names.length, pairs);
  const variances = variancesOf(curvature(pairs, strengths), fixed);
  const origin = anchor ? anchor.rating - ELO * at(strengths, fixed ?? 0) : AVERAGE;
  // Rounding makes players with the same record exactly level.
  const round = (rating: number): number => Math.round(rating * 1000) / 1000;
  return names
    .map((player, i) => {
      const rating = origin + ELO * at(strengths, i);
      const reach = Z_95 * ELO * Math.sqrt(Math.max(0, at(variances, i)));
      return {
        player,
        rating: round(rating),
        low: round(rating - reach),
        high: round(rating + reach),
        games: at(games, i),
      };
    })
    .sort((a, b) => b.rating - a.rating);
}

function tally(names: readonly string[], results: Iterable<RatedResult>): { pairs: Pair[]; games: number[] } {
  const numbers = new Map(names.map((name, i) => [name, i]));
  const games = names.map(() => 0);
  const pairs = new Map<number, Pair>();
  for (const { seats, ranks, weight = 1 } of results) {
    if (!(weight >= 0 && weight < Infinity)) throw new RangeError(`A result cannot have the weight ${weight}.`);
    const seated = seats.map((name) => numbers.get(name) ?? -1);
    // One player's results at a table of n hang together: they vary (n + 1) / 3 times as much as separate games would.
    const share = Math.round((3 * weight) / (seats.length + 1) / GRAIN) * GRAIN;
    for (const [seat, a] of seated.entries()) {
      if (a < 0) continue;
      if (seated.indexOf(a) === seat) games[a] = at(games, a) + 1;
      for (const [other, b] of seated.entries()) {
        if (b <= a || share === 0) continue;
        const key = a * names.length + b;
        const pair = pairs.get(key) ?? { a, b, played: 0, won: 0 };
        pairs.set(key, pair);
        pair.played += share;
        pair.won += (share * (1 + Math.sign(at(ranks, other) - at(ranks, seat)))) / 2;
      }
    }
  }
  return { pairs: [...pairs.values()].sort((x, y) => x.a - y.a || x.b - y.b), games };
}

/** The likeliest strengths, in log-odds, by Newton's method. */
function fit(size: number, pairs: readonly Pair[]): Float64Array {
  let strengths = new Float64Array(size);
  let slope = slopeAt(pairs, strengths);
  for (let round = 0; round < 100; round++) {
    const step = solve(curvature(pairs, strengths), slope);
    if (step.every((change) => Math.abs(change) < 1e-8)) break;
    const steepness = dot(slope, slope);
    const from = strengths;
    // A whole step can overshoot where results are one-sided.
    for (let share = 1; share > 1e-3; share /= 2) {
      strengths = from.map((strength, i) => strength + share * at(step, i));
      slope = slopeAt(pairs, strengths);
      if (dot(slope, slope) < steepness) break;
    }
  }
  return strengths;
}

function chance({ a, b }: Pair, strengths: Float64Array): number {
  return 1 / (1 + Math.exp((strengths[b] as number) - (strengths[a] as number)));
}

function slopeAt(pairs: readonly Pair[], strengths: Float64Array): Float64Array {
  const slope = strengths.map((strength) => -PRIOR * strength);
  for (const pair of pairs) {
    const surprise = pair.won - pair.played * chance(pair, strengths);
    (slope[pair.a] as number) += surprise;
    (slope[pair.b] as number) -= surprise;
  }
  return slope;
}

function curvature(pairs: readonly Pair[], strengths: Float64Array): Network {
  const diagonal = strengths.map(() => PRIOR);
  const links = pairs.map((pair) => {
    const p = chance(pair, strengths);
    const weight = pair.played * p * (1 - p);
    (diagonal[pair.a] as number) += weight;
    (diagonal[pair.b] as number) += weight;
    return { a: pair.a, b: pair.b, weight };
  });
  return { diagonal, links };
}

/** Of each strength less the anchor's, or less the average of those who have played. */
function variancesOf(network: Network, anchor: number | undefined): Float64Array {
  const { diagonal } = network;
  if (diagonal.length > MOST_FOR_EXACT) {
    const own = variancesAmongMany(network);
    return anchor === undefined ? own : own.map((variance, i) => (i === anchor ? 0 : variance + at(own, anchor)));
  }
  const covariance = invert(network);
  if (anchor !== undefined)
    return diagonal.map((_, i) => covariance(i, i) + covariance(anchor, anchor) - 2 * covariance(i, anchor));
  const active = diagonal.filter((value) => value > PRIOR).length;
  return diagonal.map((value, i) => covariance(i, i) - (value > PRIOR ? 1 / (active * PRIOR) : 0));
}

/** Allows for the doubt about each player's rivals, but not for that about the rivals' rivals. */
function variancesAmongMany({ diagonal, links }: Network): Float64Array {
  const precisions = diagonal.slice();
  for (const { a, b, weight } of links) {
    (precisions[a] as number) -= weight ** 2 / at(diagonal, b);
    (precisions[b] as number) -= weight ** 2 / at(diagonal, a);
  }
  return precisions.map((precision) => 1 / Math.max(PRIOR, precision));
}
