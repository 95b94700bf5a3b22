// The cross-entropy method: try weights drawn around a centre, and move the centre to the best of them.
import { at, createRandom, type Random } from '@ludus/core';

const ELITE_SHARE = 0.25;
/** Added to the spread, less in each generation. Without it the search settles too soon (Szita and Lőrincz, 2006). */
const NOISE = 0.25;

export interface SearchSettings {
  readonly seed: string;
  readonly generations: number;
  readonly population: number;
}

export interface Generation {
  /** From 1. */
  readonly number: number;
  /** The average of the best candidates: the answer so far. */
  readonly weights: readonly number[];
  /** The mean result of all the candidates, and that of the best quarter. */
  readonly mean: number;
  readonly elite: number;
}

/** `judge` gives a result for each candidate, of which higher is better. */
export async function* searchWeights(
  start: readonly number[],
  { seed, generations, population }: SearchSettings,
  judge: (candidates: readonly (readonly number[])[], generation: number) => Promise<readonly number[]>,
): AsyncGenerator<Generation> {
  const random = createRandom(seed, 'tune');
  const typical = mean(start.map(Math.abs)) || 1;
  const scales = start.map((weight) => Math.abs(weight) || typical);
  let [centre, spreads] = [start, scales];
  for (let number = 1; number <= generations; number++) {
    const candidates: number[][] = [];
    // Candidates come in opposite pairs, so that a small population does not lean one way by chance.
    while (candidates.length < population) {
      const offsets = spreads.map((spread) => spread * normal(random));
      for (const sign of [1, -1]) candidates.push(centre.map((weight, i) => tidy(weight + sign * at(offsets, i))));
    }
    candidates.length = population;
    const results = await judge(candidates, number);
    const cut = at(
      [...results].sort((a, b) => b - a),
      Math.max(2, Math.round(population * ELITE_SHARE)) - 1,
    );
    // All who tie at the cut are kept, so that results which say nothing move nothing.
    const best = candidates.filter((_, i) => at(results, i) >= cut);
    const columns = start.map((_, i) => best.map((weights) => at(weights, i)));
    centre = columns.map((column) => tidy(mean(column)));
    spreads = columns.map((column, i) => {
      const variance = mean(column.map((weight) => (weight - mean(column)) ** 2));
      return Math.sqrt(variance + (NOISE * at(scales, i) ** 2) / number);
    });
    yield { number, weights: centre, mean: mean(results), elite: mean(results.filter((result) => result >= cut)) };
  }
}

function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

function normal(random: Random): number {
  return Math.sqrt(-2 * Math.log(1 - random.float())) * Math.cos(2 * Math.PI * random.float());
}

/** Short enough to read, so that the weights which are saved are those which were tried. */
function tidy(weight: number): number {
  return Number(weight.toPrecision(4));
}
