import { at, plural } from '@ludus/core';
import { html, type Html } from '../html.js';

const BINS = 10;
const [LEFT, BAR_WIDTH, BAR_HEIGHT, BASE] = [14, 22, 80, 96];

export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

export function median(values: readonly number[]): number {
  const sorted = [...values].sort((a, b) => a - b);
  return (at(sorted, (sorted.length - 1) >> 1) + at(sorted, sorted.length >> 1)) / 2;
}

/** Shares of the most that could be had, in tenths. Full marks, and anything above, count in the last. */
export function histogram(shares: readonly number[]): Html {
  const bins = shares.map((share) => Math.max(0, Math.min(BINS - 1, Math.floor(share * BINS + 1e-9))));
  const counts = Array.from({ length: BINS }, (_, bin) => bins.filter((other) => other === bin).length);
  const tallest = Math.max(...counts);
  const filled = [...counts.entries()].filter(([, count]) => count > 0);
  const describe = ([bin, count]: [number, number]): string =>
    `${bin * 10} to ${bin === BINS - 1 ? 100 : bin * 10 + 9}%: ${plural(count, 'student')}`;
  const bars = filled.map(([bin, count]) => {
    const x = LEFT + bin * BAR_WIDTH;
    const height = Math.max(1, Math.round((count / tallest) * BAR_HEIGHT));
    return html`<rect x="${x + 1}" y="${BASE - height}" width="${BAR_WIDTH - 2}" height="${height}" rx="2"></rect>
      <text x="${x + BAR_WIDTH / 2}" y="${BASE - height - 4}">${count}</text>`;
  });
  const ticks = [0, 50, 100].map(
    (tick) => html`<text x="${LEFT + (tick / 100) * BINS * BAR_WIDTH}" y="${BASE + 14}">${tick}%</text>`,
  );
  return html`<svg class="histogram" viewBox="0 0 252 114" role="img" aria-label="${filled.map(describe).join('; ')}">
    ${bars}
    <path d="M${LEFT} ${BASE}h${BINS * BAR_WIDTH}"></path>
    ${ticks}
  </svg>`;
}
