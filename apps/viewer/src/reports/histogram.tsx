import { plural } from '@ludus/core';
import type { VNode } from 'preact';

const BINS = 10;
const [LEFT, BAR_WIDTH, BAR_HEIGHT, BASE] = [14, 22, 80, 96];

interface Bin {
  readonly index: number;
  readonly count: number;
}

/** Shares of the most that could be had, in tenths. Full marks, and anything above, count in the last. */
export function Histogram({ shares }: { readonly shares: readonly number[] }): VNode {
  const bins = filledBins(shares);
  const tallest = Math.max(...bins.map(({ count }) => count));
  return (
    <svg class="histogram" viewBox="0 0 252 114" role="img" aria-label={bins.map(describe).join('; ')}>
      {bins.map((bin) => (
        <Bar {...bin} tallest={tallest} />
      ))}
      <path d={`M${LEFT} ${BASE}h${BINS * BAR_WIDTH}`} />
      {[0, 50, 100].map((tick) => (
        <text x={LEFT + (tick / 100) * BINS * BAR_WIDTH} y={BASE + 14}>
          {tick}%
        </text>
      ))}
    </svg>
  );
}

function Bar({ index, count, tallest }: Bin & { readonly tallest: number }): VNode {
  const x = LEFT + index * BAR_WIDTH;
  const height = Math.max(1, Math.round((count / tallest) * BAR_HEIGHT));
  return (
    <>
      <rect x={x + 1} y={BASE - height} width={BAR_WIDTH - 2} height={height} rx="2" />
      <text x={x + BAR_WIDTH / 2} y={BASE - height - 4}>
        {count}
      </text>
    </>
  );
}

function filledBins(shares: readonly number[]): Bin[] {
  const places = shares.map((share) => Math.max(0, Math.min(BINS - 1, Math.floor(share * BINS + 1e-9))));
  const bins = Array.from({ length: BINS }, (_, index) => ({
    index,
    count: places.filter((place) => place === index).length,
  }));
  return bins.filter(({ count }) => count > 0);
}

function describe({ index, count }: Bin): string {
  return `${index * 10} to ${index === BINS - 1 ? 100 : index * 10 + 9}%: ${plural(count, 'student')}`;
}
