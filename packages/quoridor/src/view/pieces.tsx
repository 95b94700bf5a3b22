import type { JSX } from 'preact';
import { formatSquare } from '../notation.js';
import type { Square, Wall } from '../types.js';
import { LAST, LINES, middleOf, PITCH, pointOf, SQUARES, translate } from './geometry.js';

export const seatStyle = (seat: number): Record<string, string> => ({
  '--quoridor-seat': `var(--seat-${seat})`,
  '--quoridor-on-seat': `var(--on-seat-${seat})`,
});

const SPAN = LAST * PITCH;

/** The frame reaches this far beyond the middles of the outer squares. */
export interface Margins {
  readonly x: number;
  readonly y: number;
}

export const viewBoxOf = ({ x, y }: Margins): string => `${-x} ${-y} ${SPAN + 2 * x} ${SPAN + 2 * y + 8}`;

/** The empty board, and the paints that the pieces use. */
export function Table({ margins: { x, y } }: { margins: Margins }): JSX.Element {
  const frame = { x: -x, width: SPAN + 2 * x, height: SPAN + 2 * y, rx: 26 };
  return (
    <g>
      <defs>
        <linearGradient id="quoridor-sheen" x2="0.5" y2="1">
          <stop stop-color="#fff" stop-opacity=".2" />
          <stop offset=".5" stop-color="#fff" stop-opacity="0" />
          <stop offset="1" stop-opacity=".12" />
        </linearGradient>
        <radialGradient id="quoridor-ball" cx=".35" cy=".28" r=".8">
          <stop stop-color="#fff" stop-opacity=".5" />
          <stop offset=".4" stop-color="#fff" stop-opacity="0" />
          <stop offset="1" stop-opacity=".3" />
        </radialGradient>
        <pattern id="quoridor-grain" width="310" height="47" patternUnits="userSpaceOnUse">
          <path class="quoridor-grain" d="M0 6q80-7 155 0t155 0M0 19q60 5 155 0t155 0M0 26q99 7 155 0t155 0M0 40h310" />
        </pattern>
      </defs>
      <rect {...frame} y={8 - y} fill="#24140b" />
      <rect {...frame} y={-y} class="quoridor-frame" />
      <rect {...frame} y={-y} fill="url(#quoridor-sheen)" />
      <rect class="quoridor-grooves" x={-52} y={-52} width={SPAN + 104} height={SPAN + 106} rx={14} />
      {SQUARES.map((square) => (
        <g key={formatSquare(square)} transform={translate(pointOf(square))} data-square={formatSquare(square)}>
          <rect x={-41} y={-36} width={82} height={82} rx={9} opacity=".45" />
          <Patch class="quoridor-square" />
          <Patch fill="url(#quoridor-sheen)" />
        </g>
      ))}
      <rect {...frame} y={-y} fill="url(#quoridor-grain)" pointer-events="none" />
      {LINES.map((line) => (
        <g key={line} class="quoridor-label">
          <text x={line * PITCH} y={SPAN + 69}>
            {formatSquare({ column: line, row: 0 }).charAt(0)}
          </text>
          <text x={-69} y={SPAN - line * PITCH}>
            {line + 1}
          </text>
        </g>
      ))}
    </g>
  );
}

/** The shape of a square, round the origin or on the given square. */
export function Patch({
  on,
  ...paint
}: {
  on?: Square;
  class?: string;
  fill?: string;
  'data-spot'?: string;
}): JSX.Element {
  const { x, y } = on ? pointOf(on) : { x: 0, y: 0 };
  return <rect x={x - 41} y={y - 41} width={82} height={82} rx={9} {...paint} />;
}

/** Round the origin. */
export function wallShape({ orientation }: Wall): Record<'x' | 'y' | 'width' | 'height' | 'rx', number> {
  const [width, height] = orientation === 'h' ? [186, 22] : [22, 186];
  return { x: -width / 2, y: -height / 2, width, height, rx: 6 };
}

export function WallPiece(props: { wall: Wall; seat?: number | undefined; class?: string }): JSX.Element {
  const { wall, seat } = props;
  const shape = wallShape(wall);
  return (
    <g transform={translate(middleOf(wall))} style={seat === undefined ? {} : seatStyle(seat)}>
      <g class={`quoridor-wall ${props.class ?? ''}`}>
        <rect {...shape} transform="translate(4 8)" opacity=".4" />
        <rect {...shape} class="quoridor-plank" />
        <rect {...shape} fill="url(#quoridor-sheen)" />
        {seat !== undefined && <text class="quoridor-owner">{seat}</text>}
      </g>
    </g>
  );
}

/** Drawn round the origin. */
export function Pawn({ label }: { label: string | number }): JSX.Element {
  return (
    <g class="quoridor-pawn">
      <ellipse cx={4} cy={9} rx={35} ry={33} opacity=".35" />
      <circle r={34} class="quoridor-body" />
      <circle r={34} fill="url(#quoridor-ball)" />
      <circle cy={2} r={25} opacity=".3" />
      <circle cy={-3} r={24} class="quoridor-head" />
      <circle cy={-3} r={24} fill="url(#quoridor-ball)" />
      <text y={-3}>{label}</text>
    </g>
  );
}

export function Cross({ transform }: { transform: string }): JSX.Element {
  return (
    <g transform={transform} class="quoridor-cross">
      <circle r={21} />
      <path d="M-8-8 8 8M8-8-8 8" />
    </g>
  );
}
