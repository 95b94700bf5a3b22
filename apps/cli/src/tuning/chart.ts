import { progressChartSvg } from '@ludus/viewer';

export interface Chart {
  readonly title: string;
  /** One for each generation. */
  readonly values: readonly number[];
  /** What the starting weights get. */
  readonly baseline: number;
}

const BAR_WIDTH = 40;

function rangeOf({ values, baseline }: Chart): { low: number; high: number; step: number } {
  const [least, most] = [Math.min(0, baseline, ...values), Math.max(1, baseline, ...values)];
  const power = 10 ** Math.floor(Math.log10((most - least) / 5));
  const step = power * ([1, 2, 5].find((times) => (most - least) / (times * power) <= 6) ?? 10);
  return { low: Math.floor(least / step) * step, high: Math.ceil(most / step) * step, step };
}

/** A bar for the starting weights, and one for each generation. */
export function drawBars(chart: Chart): string {
  const { low, high } = rangeOf(chart);
  const bars = [chart.baseline, ...chart.values].map((value, i) => {
    const bar = '█'.repeat(Math.round((BAR_WIDTH * (value - low)) / (high - low)));
    return `${String(i || 'start').padStart(5)} │${bar} ${value.toFixed(1)}`;
  });
  return [chart.title, ...bars].join('\n');
}

export function drawSvg(chart: Chart): string {
  return progressChartSvg({ ...chart, range: rangeOf(chart) });
}
