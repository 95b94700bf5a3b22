import type { VNode } from 'preact';
import { renderToString } from '#render-to-string';

export interface ProgressChartProps {
  readonly title: string;
  /** One for each generation. */
  readonly values: readonly number[];
  /** What the starting weights get. */
  readonly baseline: number;
  /** The ends of the upright axis, and the distance between its lines. */
  readonly range: { readonly low: number; readonly high: number; readonly step: number };
}

const [LEFT, RIGHT, TOP, BOTTOM] = [70, 690, 50, 340];
const MOST_LABELS = 12;
const INK = '#0b62c4';

/** How tuning went, generation by generation, as the text of an SVG file. */
export function progressChartSvg(chart: ProgressChartProps): string {
  return `${renderToString(<ProgressChart {...chart} />)}\n`;
}

function ProgressChart({ title, values, baseline, range: { low, high, step } }: ProgressChartProps): VNode {
  const points = [baseline, ...values];
  const x = (generation: number): number => Math.round(LEFT + ((RIGHT - LEFT) * generation) / values.length);
  const y = (value: number): number => Math.round(BOTTOM - ((BOTTOM - TOP) * (value - low)) / (high - low));
  const across = (value: number): string => `M${LEFT} ${y(value)}H${RIGHT}`;
  const levels = Array.from({ length: Math.round((high - low) / step) + 1 }, (_, index) =>
    Number((low + index * step).toPrecision(6)),
  );
  const labelEvery = Math.ceil(values.length / MOST_LABELS);
  return (
    <svg
      xmlns="http://www.w3.org/2000/svg"
      viewBox="0 0 720 400"
      role="img"
      font-family="sans-serif"
      font-size="13"
      text-anchor="middle"
    >
      <title>{title}</title>
      <rect width="720" height="400" fill="#fff" />
      <text x="360" y="28" font-size="16">
        {title}
      </text>
      {levels.map((level) => (
        <>
          <path d={across(level)} stroke="#ddd" />
          <text x={LEFT - 8} y={y(level) + 4} text-anchor="end">
            {level}
          </text>
        </>
      ))}
      <path d={across(baseline)} stroke="#666" stroke-dasharray="5 4" />
      <text x={RIGHT} y={y(baseline) + 16} text-anchor="end" fill="#555">
        starting weights
      </text>
      <polyline
        points={points.map((value, generation) => `${x(generation)},${y(value)}`).join(' ')}
        fill="none"
        stroke={INK}
        stroke-width="2"
      />
      {points.map((value, generation) => (
        <>
          <circle cx={x(generation)} cy={y(value)} r="3.5" fill={INK}>
            <title>{value.toFixed(1)}</title>
          </circle>
          {generation % labelEvery === 0 && (
            <text x={x(generation)} y={BOTTOM + 20}>
              {generation || 'start'}
            </text>
          )}
        </>
      ))}
      <text x={(LEFT + RIGHT) / 2} y={BOTTOM + 44}>
        generation
      </text>
    </svg>
  );
}
