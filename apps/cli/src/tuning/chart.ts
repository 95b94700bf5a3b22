import { html } from '@ludus/viewer';

export interface Chart {
  readonly title: string;
  /** One for each generation. */
  readonly values: readonly number[];
  /** What the starting weights get. */
  readonly baseline: number;
}

const BAR_WIDTH = 40;
const PLOT = { left: 70, right: 690, top: 50, bottom: 340 };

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
  const { left, right, top, bottom } = PLOT;
  const { low, high, step } = rangeOf(chart);
  const values = [chart.baseline, ...chart.values];
  const x = (i: number): number => Math.round(left + ((right - left) * i) / chart.values.length);
  const y = (value: number): number => Math.round(bottom - ((bottom - top) * (value - low)) / (high - low));
  const grid = Array.from({ length: Math.round((high - low) / step) + 1 }, (_, i) => {
    const level = Number((low + i * step).toPrecision(6));
    return `<path d="M${left} ${y(level)}H${right}" stroke="#ddd"/><text x="${left - 8}" y="${y(level) + 4}" text-anchor="end">${level}</text>`;
  });
  const every = Math.ceil(chart.values.length / 12);
  const points = values.map((value, i) => {
    const label = i % every === 0 ? `<text x="${x(i)}" y="${bottom + 20}">${i || 'start'}</text>` : '';
    return `<circle cx="${x(i)}" cy="${y(value)}" r="3.5" fill="#0b62c4"><title>${value.toFixed(1)}</title></circle>${label}`;
  });
  const title = html`${chart.title}`.markup;
  return [
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 720 400" role="img" font-family="sans-serif" font-size="13" text-anchor="middle">',
    `<title>${title}</title><rect width="720" height="400" fill="#fff"/>`,
    `<text x="360" y="28" font-size="16">${title}</text>`,
    ...grid,
    `<path d="M${left} ${y(chart.baseline)}H${right}" stroke="#666" stroke-dasharray="5 4"/>`,
    `<text x="${right}" y="${y(chart.baseline) + 16}" text-anchor="end" fill="#555">starting weights</text>`,
    `<polyline points="${values.map((value, i) => `${x(i)},${y(value)}`).join(' ')}" fill="none" stroke="#0b62c4" stroke-width="2"/>`,
    ...points,
    `<text x="${(left + right) / 2}" y="${bottom + 44}">generation</text>`,
    '</svg>\n',
  ].join('\n');
}
