import { randomBytes } from 'node:crypto';
import { mkdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { mean, median, at, InputError, plural, type OptionText, type Replay } from '@ludus/core';
import { printable, writeWhole } from '@ludus/grading';
import { inOrder, type AnyContestant } from '@ludus/runner';
import { SequentialTest, searchWeights } from '@ludus/tournament';
import { endsAlone, faultsIn, optionsFor, percent, playOn, type Play } from '../duel.js';
import { openPool } from '../pool.js';
import { Progress } from '../progress.js';
import { colors, say, sayJson, table } from '../terminal.js';
import { drawBars, drawSvg } from '../tuning/chart.js';
import { trialOf } from '../tuning/trials.js';
import { openVariants, type Variants } from '../tuning/variants.js';
import { byName, formatWeights } from '../tuning/weights-file.js';
import { buildSettings, conditionsFor, openWorkspace, type RunOptions } from '../workspace.js';

export interface TuneOptions extends RunOptions {
  readonly generations: number;
  readonly population: number;
  readonly deals: number;
  readonly testDeals: number;
  readonly seed?: string;
  readonly out: string;
  readonly write?: boolean;
  readonly set?: OptionText;
}

interface Tuning {
  readonly weights: readonly number[];
  /** One figure for each generation. */
  readonly history: readonly number[];
  /** By unseen deal: the results of the starting weights, and of the new. */
  readonly before: readonly number[];
  readonly after: readonly number[];
}

export async function run(player: string, options: TuneOptions): Promise<number> {
  const { out, seed = randomBytes(4).toString('hex') } = options;
  const workspace = await openWorkspace(options, [player], { needs: 'types' });
  const conditions = conditionsFor(workspace, options);
  const alone = await endsAlone(workspace);
  const gameOptions = await optionsFor(workspace, alone ? 1 : 2, options.set);
  const variants = await openVariants(player, buildSettings(workspace, conditions));
  const { names, file } = variants;
  const files = { weights: path.join(out, 'tuned-weights.json'), chart: path.join(out, 'progress.svg') };
  mkdirSync(out, { recursive: true });

  const forfeits: { count: number; first?: Replay } = { count: 0 };
  const pool = await openPool(options);
  const playOnce = playOn(pool, workspace, conditions, gameOptions);
  const play: Play = async (players, deal) => {
    const replay = await playOnce(players, deal);
    if (replay.seats.some(({ fault }) => fault?.forfeit)) {
      forfeits.count++;
      forfeits.first ??= replay;
    }
    return replay;
  };
  let tuning: Tuning;
  try {
    const own = await variants.build(variants.values);
    await play(alone ? [own] : [own, own], `${seed}-first`);
    if (forfeits.first)
      throw new InputError(`Mend this before you tune the player.\n\n${faultsIn(workspace, forfeits.first)}`);
    const save = (weights: readonly number[]): void => writeWhole(files.weights, formatWeights(names, weights));
    tuning = await tune(variants, { ...options, seed, alone, play, width: pool.capacity, save });
  } finally {
    await pool.close();
  }

  const { weights, history, before, after } = tuning;
  const comparison = new SequentialTest({ error: 0.05, margin: 0 });
  for (const [i, result] of after.entries())
    comparison.add(alone ? (1 + Math.sign(result - at(before, i))) / 2 : result / 100);
  const better = comparison.verdict() === 'stronger';
  const title = alone
    ? 'Mean score, by generation'
    : 'Percentage of the points against the starting weights, by generation';
  const chart = { title, values: history, baseline: mean(before) };
  writeWhole(files.chart, drawSvg(chart));
  const kept = options.write && better ? path.join(out, `old-weights-${Date.now()}.json`) : undefined;
  if (kept !== undefined) {
    writeWhole(kept, readFileSync(file));
    writeWhole(file, formatWeights(names, weights));
  }

  if (options.json) {
    const test = { deals: after.length, share: comparison.share, better, before, after };
    const method = alone ? 'score' : 'self-play';
    const written = kept !== undefined;
    sayJson({ method, seed, weights: byName(names, weights), history, test, forfeits: forfeits.count, written, files });
    return 0;
  }
  if (forfeits.first)
    say(`${plural(forfeits.count, 'game')} had a forfeit. Here is one:`, '', faultsIn(workspace, forfeits.first), '');
  const result = alone
    ? `the median score went from ${median(before)} to ${median(after)}`
    : `the new weights took ${percent(comparison.share)} of the points from the old`;
  const unchanged = after.every((value, i) => value === before[i]);
  say(
    drawBars(chart),
    '',
    table(
      ['weight', 'before', 'after'],
      names.map((name, i) => [printable(name), at(variants.values, i), at(weights, i)]),
    ),
    '',
    `On ${plural(after.length, 'deal')} that the search never saw, ${result}.`,
    colors().bold(
      better ? 'The new weights are better. This is 95% sure.' : 'That does not show that the new weights are better.',
    ),
    ...(better
      ? []
      : [
          unchanged
            ? `They changed no result. Does your player read ${file}?`
            : 'Try more --generations, --deals and --test-deals.',
        ]),
    '',
    `The new weights are in ${files.weights}, and the chart is in ${files.chart}. The seed was ${seed}.`,
    kept === undefined
      ? `${file} is as it was.${better ? ' To use the new weights, copy them into it.' : ''}`
      : `${file} now has the new weights. The old ones are in ${kept}.`,
  );
  return 0;
}

interface Search extends TuneOptions {
  readonly seed: string;
  readonly alone: boolean;
  readonly play: Play;
  /** Players at work at once. */
  readonly width: number;
  /** Called after each generation, so that a search that is interrupted is not lost. */
  save(weights: readonly number[]): void;
}

async function tune(variants: Variants, search: Search): Promise<Tuning> {
  const { seed, alone, generations, population, deals, testDeals, width } = search;
  const trial = trialOf(search.play, alone);
  const progress = new Progress('Tuning');
  const total = generations * deals * (population + (alone ? 0 : 2)) + testDeals * (alone ? 2 : 1);
  let done = 0;
  const seeds = (label: string, count: number): string[] =>
    Array.from({ length: count }, (_, i) => `${seed}-${label}-${i + 1}`);
  const measure = (player: AnyContestant, rival: AnyContestant, dealt: readonly string[]): Promise<number[]> =>
    Promise.all(dealt.map((deal) => trial(player, rival, deal).finally(() => progress.update(++done, total))));

  const start = await variants.build(variants.values);
  let [weights, champion] = [variants.values, start];
  const history: number[] = [];
  // A generation's candidates all get the same deals, so that luck favours none. The next generation gets new ones.
  const judge = async (candidates: readonly (readonly number[])[], generation: number): Promise<number[]> => {
    const dealt = seeds(String(generation), deals);
    const work = async (values: readonly number[]): Promise<number> =>
      mean(await measure(await variants.build(values), champion, dealt));
    const results: number[] = [];
    for await (const result of inOrder(candidates, width * 2, work)) results.push(result);
    return results;
  };
  try {
    for await (const generation of searchWeights(weights, search, judge)) {
      ({ weights } = generation);
      search.save(weights);
      champion = await variants.build(weights);
      history.push(alone ? generation.mean : mean(await measure(champion, start, seeds('chart', deals * 2))));
    }
    const unseen = seeds('test', testDeals);
    const before = alone ? await measure(start, start, unseen) : unseen.map(() => 50);
    return { weights, history, before, after: await measure(champion, start, unseen) };
  } finally {
    progress.clear();
  }
}
