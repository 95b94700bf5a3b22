import { at } from '@ludus/core';
import type { VNode } from 'preact';
import { dateText } from '../times.js';

export interface RatingPoint {
  readonly at: number;
  readonly rating: number;
  readonly margin: number;
  /** Of the version. */
  readonly number: number;
}

export interface BotRating {
  readonly bot: string;
  readonly rating: number;
}

interface RatingPlotProps {
  readonly points: readonly RatingPoint[];
  readonly bots: readonly BotRating[];
  readonly zone: string;
}

interface Scales {
  x(time: number): number;
  y(rating: number): number;
}

const [WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [520, 250, 44, 60, 18, 28];

/** A line for each version within its 95% band, over the reference bots' levels. */
export function RatingPlot({ points, bots, zone }: RatingPlotProps): VNode {
  const [first, last] = [points[0], points.at(-1)];
  if (!first || !last) return <p class="muted">The plot begins with the first ladder match.</p>;
  const levels = [...points, ...bots].map(({ rating }) => rating);
  const low = levels.reduce((a, b) => Math.min(a, b)) - 120;
  const high = levels.reduce((a, b) => Math.max(a, b)) + 120;
  const x = (time: number): number =>
    Math.round(LEFT + (WIDTH - LEFT - RIGHT) * (last.at === first.at ? 0.5 : (time - first.at) / (last.at - first.at)));
  const y = (rating: number): number =>
    Math.round(TOP + (HEIGHT - TOP - BOTTOM) * Math.min(1, Math.max(0, (high - rating) / (high - low))));
  const step = Math.ceil((high - low) / 500) * 100;
  const ticks: number[] = [];
  for (let tick = Math.ceil(low / step) * step; tick <= high; tick += step) ticks.push(tick);
  const across = (rating: number): string => `M${LEFT} ${y(rating)}H${WIDTH - RIGHT}`;
  const label = `Rating over time: from ${Math.round(first.rating)} to ${Math.round(last.rating)}`;
  return (
    <svg
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      role="img"
      aria-label={label}
      font-size="13"
      fill="var(--muted)"
      style="width: 100%; max-width: 46rem"
    >
      {ticks.map((tick) => (
        <>
          <path d={across(tick)} stroke="var(--line)" />
          <text x={LEFT - 6} y={y(tick) + 4} text-anchor="end">
            {tick}
          </text>
        </>
      ))}
      {bots.map(({ bot, rating }) => (
        <>
          <path d={across(rating)} stroke="var(--muted)" stroke-dasharray="5 4" />
          <text x={WIDTH - RIGHT + 8} y={y(rating) + 4}>
            {bot}
          </text>
        </>
      ))}
      {runsOf(points).map((run) => (
        <VersionLine run={run} x={x} y={y} />
      ))}
      <text x={LEFT} y={HEIGHT - 6}>
        {dateText(first.at, zone)}
      </text>
      <text x={WIDTH - RIGHT} y={HEIGHT - 6} text-anchor="end">
        {dateText(last.at, zone)}
      </text>
    </svg>
  );
}

function VersionLine({ run, x, y }: Scales & { readonly run: readonly RatingPoint[] }): VNode {
  const end = at(run, run.length - 1);
  const path = (points: readonly RatingPoint[], side: number): string =>
    points.map(({ at: time, rating, margin }) => `${x(time)},${y(rating + side * margin)}`).join(' ');
  return (
    <g fill="var(--accent)">
      <polygon points={`${path(run, 1)} ${path(run.toReversed(), -1)}`} opacity="0.14" />
      <polyline points={path(run, 0)} fill="none" stroke="var(--accent)" stroke-width="2.5" stroke-linejoin="round" />
      <circle cx={x(end.at)} cy={y(end.rating)} r="4" />
      <text x={x(end.at)} y={y(end.rating) - 9} text-anchor="end">
        v{end.number}
      </text>
    </g>
  );
}

/** Split wherever another version takes over. */
function runsOf(points: readonly RatingPoint[]): RatingPoint[][] {
  const runs: RatingPoint[][] = [];
  for (const point of points) {
    if (runs.at(-1)?.[0]?.number !== point.number) runs.push([]);
    runs.at(-1)?.push(point);
  }
  return runs;
}
