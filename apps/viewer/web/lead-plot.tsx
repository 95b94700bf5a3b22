// How a game stood for the student after each move. A click goes to that move.
import type { Review } from '@ludus/core/tutor';
import type { VNode } from 'preact';
import type { Playhead } from './playhead.js';

const [WIDTH, HEIGHT, MARGIN] = [300, 64, 5];

export function LeadPlot({ review: { scale, curve, turn }, head }: { review: Review; head: Playhead }): VNode {
  const [least, most] = [curve.reduce((a, b) => Math.min(a, b), -1), curve.reduce((a, b) => Math.max(a, b), 1)];
  const last = Math.max(1, curve.length - 1);
  const x = (moves: number): number => MARGIN + ((WIDTH - 2 * MARGIN) * moves) / last;
  const y = (lead = 0): number => MARGIN + ((HEIGHT - 2 * MARGIN) * (most - lead)) / (most - least);
  const line = curve.map((lead, moves) => `${x(moves).toFixed(1)},${y(lead).toFixed(1)}`).join(' ');
  const seek = ({ currentTarget, clientX }: MouseEvent): void => {
    const { left, width } = (currentTarget as SVGElement).getBoundingClientRect();
    head.seek(Math.round(((((clientX - left) / width) * WIDTH - MARGIN) * last) / (WIDTH - 2 * MARGIN)));
  };
  const label = `${scale}, from ${curve[0]} at the start to ${curve.at(-1)} at the end.`;
  return (
    <figure class="lead-plot">
      <figcaption>
        <span>
          {scale}: <b>{curve[head.index]}</b>
        </span>
        {turn && (
          <button class="jump" onClick={() => head.seek(turn.number - 1)}>
            Move {turn.number}
          </button>
        )}
      </figcaption>
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={label} onClick={seek}>
        <rect class="behind" y={y(0)} width={WIDTH} height={HEIGHT - y(0)} />
        <polyline points={line} />
        <line x1={x(head.index)} x2={x(head.index)} y2={HEIGHT} />
        {turn && <circle cx={x(turn.number)} cy={y(curve[turn.number])} r={4} />}
      </svg>
    </figure>
  );
}
